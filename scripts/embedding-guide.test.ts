// cli/examples.maps.test.ts runs the examples. Code that is copied from them therefore works.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const inCheckout = (path) => new URL(`../${path}`, import.meta.url)
const read = (path) => readFileSync(inCheckout(path), 'utf8')
const unindented = (code) => `\n${code}`.replaceAll(/^ +/gm, '')

const examples = ['examples/headless', 'examples/dungeon/src'].flatMap((folder) =>
  readdirSync(inCheckout(folder))
    .filter((name) => name.endsWith('.ts'))
    .map((name) => unindented(read(`${folder}/${name}`))),
)

test.each(['docs/embedding.md', 'docs/recording-a-game.md', 'docs/live-link.md', 'core/README.md'])(
  'the code in %s is whole lines of an example',
  (page) => {
    const blocks = [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code)
    expect(blocks).not.toEqual([])
    expect(blocks.filter((code) => !examples.some((file) => file.includes(unindented(code))))).toEqual([])
  },
)
