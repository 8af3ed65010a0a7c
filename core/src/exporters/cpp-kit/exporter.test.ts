import { describe, expect, it } from 'vitest'
import { DroverError } from '../../problems/index.ts'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { cppKitExporter } from './exporter.ts'

const HEADER = 'include/drover/arbiter.hpp'
const CONFS = ['drover.conf', 'azerothcore/conf/drover.conf.dist']

/** Exports into `folder`, and gives the files that were warned of. */
async function exportInto(folder, kiting = 155) {
  const warned = []
  const readBeside = async (name) => (name in folder ? Buffer.from(folder[name]) : undefined)
  const files = await cppKitExporter.export({
    fileName: 'drover.conf',
    existing: await readBeside('drover.conf'),
    readBeside,
    project: { world: { axes: 'wow', worldUnitsPerYard: 2 } },
    tuning: () => parseTuning({ priorities: { KITING: kiting } }),
    bake: () => Promise.reject(new DroverError({ code: 'no-map', message: 'There is no map.', remedy: '' })),
    onWarning: ({ file }) => warned.push(file),
  })
  for (const [name, contents] of Object.entries(files)) folder[name] = Buffer.from(contents).toString()
  return warned
}

const FRESH = {}
const firstWarnings = await exportInto(FRESH)

it('writes the headers, the conf, the example and a module that is whole', () => {
  for (const name of [HEADER, ...CONFS, 'example/main.cpp', 'README.md', 'azerothcore/src/DroverScripts.cpp'])
    expect(FRESH[name]).toMatch(/drover/i)
  expect(FRESH['azerothcore/src/drover/arbiter.hpp']).toBe(FRESH[HEADER])
  expect(Object.keys(FRESH).filter((name) => name.startsWith('tests/'))).toEqual([])
})

it("without a level, puts the example at the origin in the project's units, and says so", () => {
  expect(FRESH['example/stage.hpp']).toMatch(/Axes::Wow, 2\}[^]*kCentre\{0, 0, 0\}[^]*kRight\{0, 40, 0\}/)
  expect(firstWarnings).toEqual(['example/stage.hpp'])
})

describe('exporting again', () => {
  it('retunes without a word, whatever git did to the line ends', async () => {
    const folder = Object.fromEntries(
      Object.entries(FRESH).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]),
    )
    folder['drover.conf'] += '# Mine.\r\nMotd = "Hello"\r\n'
    expect(await exportInto(folder, 165)).toEqual([])
    for (const name of CONFS) expect(folder[name]).toContain('KITING = 165')
    expect(folder['drover.conf']).toContain('# Mine.\r\nMotd')
    expect(Object.keys(folder)).toEqual(Object.keys(FRESH))
  })

  it('replaces what an older release wrote, and leaves what the user did, each time', async () => {
    const folder = { ...FRESH, 'README.md': 'Mine.' }
    // An older release's header is any that the manifest vouches for.
    const manifest = JSON.parse(folder['drover-kit.json'])
    manifest.digests[HEADER] = manifest.digests['example/main.cpp']
    Object.assign(folder, {
      [HEADER]: FRESH['example/main.cpp'],
      'drover-kit.json': JSON.stringify(manifest),
    })

    for (const kiting of [156, 157]) expect(await exportInto(folder, kiting)).toEqual(['README.md'])
    expect([folder['README.md'], folder[HEADER]]).toEqual(['Mine.', FRESH[HEADER]])
  })

  it("takes whatever differs for the user's, once the manifest is spoilt", async () => {
    const folder = { ...FRESH, [HEADER]: '// Mine.', 'drover-kit.json': '<<<<<<<' }
    expect(await exportInto(folder)).toEqual([HEADER])
    expect(folder[HEADER]).toBe('// Mine.')
  })

  it('keeps a copy of a conf whose values were edited, and never over an earlier copy', async () => {
    const folder = { ...FRESH }
    for (const mode of ['observe', 'off']) {
      folder['drover.conf'] = folder['drover.conf'].replace('"enforce"', mode)
      expect(await exportInto(folder, 165)).toEqual(['drover.conf'])
    }
    expect(folder['drover.conf']).toContain('Mode = "enforce"')
    expect(folder['drover.edited.conf']).toContain('Mode = observe')
    expect(folder['drover.edited-2.conf']).toContain('Mode = off')
  })
})
