import { beforeEach, expect, it, vi } from 'vitest'
import { applyImport } from './apply-import.ts'
import { readMapSource } from './read-source.ts'
import { reimportSource, watchSource } from './sources.ts'

const { readings, watchSources } = vi.hoisted(() => ({ readings: new Map(), watchSources: vi.fn() }))
const previewOf = (fileName) => ({ fileName, mesh: {}, files: { [fileName]: new Uint8Array() } })

vi.mock('../../../state/engine.ts', () => {
  const previewMap = (path) => new Promise((resolve) => readings.set(path, () => resolve(previewOf(path))))
  return { spawnEngine: () => ({ call: (work) => work({ previewMap }), terminate() {} }) }
})
vi.mock('../../../state/documents/index.ts', () => ({
  documents: {},
  projectOf: () => ({ maps: [{ file: 'maps/a.obj' }, { file: 'maps/b.obj' }] }),
}))
vi.mock('../../../state/host/index.ts', () => ({ host: { watchSources } }))
vi.mock('../../../state/notices.ts', () => ({ notify() {} }))
vi.mock('../../../state/session.ts', () => ({ session: { watch() {} } }))
vi.mock('./apply-import.ts', () => ({ applyImport: vi.fn(), requireSoundProject() {} }))

const settle = () => new Promise((resolve) => setTimeout(resolve))
const watched = () => watchSources.mock.lastCall[0].map(({ folder, fileName }) => `${folder}/${fileName}`)

async function startReimport() {
  reimportSource(0)
  await settle()
}

async function finishReading(...paths) {
  for (const path of paths) readings.get(path)()
  await settle()
}

beforeEach(async () => {
  vi.clearAllMocks()
  await watchSource('art', previewOf('a.obj'), 0)
  await watchSource('art', previewOf('b.obj'), 1)
})

it.each(['before', 'after'])(
  "a re-import that starts %s the user's own import runs beside it",
  async (when) => {
    if (when === 'before') await startReimport()
    const own = readMapSource('c.obj', vi.fn())
    if (when === 'after') await startReimport()
    await finishReading('a.obj', 'c.obj')
    expect((await own).status).toBe('done')
    expect(applyImport).toHaveBeenCalledOnce()
  },
)

it('a source keeps its index, by which a change is reported', async () => {
  await startReimport()
  await finishReading('a.obj')
  expect(watched()).toEqual(['art/a.obj', 'art/b.obj'])
})

it('a re-import gives way to a map that the user imported in its place meanwhile', async () => {
  await startReimport()
  await watchSource('other', previewOf('a.obj'), 0)
  await finishReading('a.obj')
  expect(applyImport).not.toHaveBeenCalled()
  expect(watched()).toContain('other/a.obj')
})
