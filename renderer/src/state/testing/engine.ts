// Stands in for `state/engine.ts`.
import { vi } from 'vitest'

const frame = { worldUnitsPerYard: 1, axes: 'y-up', origin: [0, 0, 0] }
const answering = (answer) => vi.fn(async () => structuredClone(answer))

export const api = {
  geometry: answering({ geometry: { frame, vertices: [0, 0, 0], indices: [] }, notes: [] }),
  estimate: answering({ timeMs: 100 }),
  bake: answering([{ id: 'default', stats: { polygons: 10 }, tiles: [] }]),
  run: answering({ statistics: {}, expectations: [], problems: [] }),
  validate: answering([]),
  starterScenario: answering('{}'),
  compareTunings: answering({}),
  searchTunings: answering({ winner: { values: { 'fear.retryMs': 400 } } }),
  hunt: answering({}),
  examineFault: answering(undefined),
  fatesOf: answering([]),
}

export const engine = () => ({ call: (work) => work(api) })
export const stopEngine = vi.fn()
export const engineFor = () => engine()
export const callApart = (_, work) => work(api)
