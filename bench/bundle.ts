import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build, type Rolldown } from 'vite'
import { inCheckout } from './checkout.ts'
import type { Figure } from './figure.ts'

/** Each gets a chunk of its own, to be weighed. What is left is Drover's JavaScript. */
const LIBRARIES = [
  { name: 'schemas', test: /node_modules.(zod|jsonc-parser)/, title: 'zod and jsonc-parser' },
  { name: 'recast', test: /node_modules.@?recast-navigation/, title: 'Recast, with its WebAssembly' },
  { name: 'rapier', test: /node_modules.@dimforge/, title: 'Rapier, fetched only for physics' },
]

/** What a browser downloads for `@drover/core/crowd`, when Vite bundles all of its exports. */
export async function benchBundle(): Promise<Figure[]> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(inCheckout('core/src/crowd.ts')),
        preserveEntrySignatures: 'allow-extension',
        output: { codeSplitting: { groups: LIBRARIES.map(({ name, test }) => ({ name, test })) } },
      },
    },
  })) as Rolldown.RolldownOutput
  const chunks = output.filter((file) => file.type === 'chunk')

  function weigh(title: string, isPart: (name: string) => boolean): Figure[] {
    const codes = chunks.filter(({ name }) => isPart(name)).map(({ code }) => Buffer.from(code))
    const kilobytes = (files: Buffer[]): number => files.reduce((sum, { length }) => sum + length, 0) / 1000
    return [
      { name: `${title}, minified`, value: kilobytes(codes), unit: 'kB' },
      { name: `${title}, gzipped`, value: kilobytes(codes.map((code) => gzipSync(code))), unit: 'kB' },
    ]
  }

  return [
    ...weigh('The crowd entry without physics', (name) => name !== 'rapier'),
    ...weigh("Drover's JavaScript", (name) => !LIBRARIES.some((library) => library.name === name)),
    ...LIBRARIES.flatMap((library) => weigh(library.title, (name) => name === library.name)),
  ]
}
