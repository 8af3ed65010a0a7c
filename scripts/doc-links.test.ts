import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const ROOT = new URL('..', import.meta.url)
const PAGES = readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md'))
  .map((path) => `docs/${path}`)

/** As GitHub names them. */
const anchorsOf = (url: URL) =>
  [...readFileSync(url, 'utf8').matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading!
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  )

test.each(['README.md', ...PAGES])('every link in %s leads to a file and a heading', (page) => {
  const url = new URL(page, ROOT)
  const links = [...readFileSync(url, 'utf8').matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link)
  const isBroken = (target: URL) =>
    !existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash))
  expect(links.filter((link) => isBroken(new URL(link!, url)))).toEqual([])
})
