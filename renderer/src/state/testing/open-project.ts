// The real graph of derived values, over an engine that answers at once.
import { vi } from 'vitest'
import { documents } from '../documents/index.ts'
import { opening } from '../results/geometry.ts'
import { session } from '../session.ts'
import { view } from '../view.ts'

export const SCENARIO =
  '{ "formatVersion": 1, "durationMs": 1000, "actors": [{ "id": "a", "kind": "bot", "position": [0, 0, 0] }] }'

const FILES = {
  'drover.json':
    '{ "formatVersion": 1, "world": { "worldUnitsPerYard": 1, "axes": "y-up" }, "maps": [{ "file": "a.obj" }] }',
  'tuning.json': '{ "formatVersion": 1 }',
  'variants/old.json': '{ "formatVersion": 1 }',
  'scenarios/a.json': SCENARIO,
  'scenarios/b.json': SCENARIO,
}

/** Lets all that is due within `ms` run. */
export const settle = (ms = 10) => vi.advanceTimersByTimeAsync(ms)

export async function openTestProject(changes = {}) {
  vi.useFakeTimers()
  vi.resetAllMocks()
  documents.load({}, {})
  session.set({ project: { id: (session.project?.id ?? 0) + 1, name: 'test', folder: undefined } })
  opening.set({ bake: true })
  const files = Object.fromEntries(Object.entries({ ...FILES, ...changes }).filter(([, text]) => text))
  documents.load(files, files)
  view.set({ scenarioName: 'a' })
  await settle()
}
