// One region is audited on a small continent and on a large one, from reading the tiles to the hotspots.
import { AUDIT_TASKS, auditFear, auditSettingsOf, reachOfAudit } from '@drover/core/internal/analysis/audit'
import { inlineWorkers } from '@drover/core/internal/analysis/tasks'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { Pipeline } from '@drover/core/internal/pipeline'
import { parseTuning } from '@drover/core/internal/runtime/tuning'
import { projectOf } from '@drover/core/internal/testing'
import { bakeContinent, TILE_YARDS } from './continent.ts'
import { bestOf, timeMs, type Figure } from './figure.ts'

const SIDES = { small: 3, large: 16 }
/** About the mesa of the second tile along each axis. */
const REGION = [300, 300, 460, 460].map((yards) => TILE_YARDS + yards)
const tuning = parseTuning({ fear: { profile: 'azerothcore' } })

export async function benchServer(): Promise<Figure[]> {
  const continentOf = await bakeContinent()
  const [small, large] = [continentOf(SIDES.small), continentOf(SIDES.large)]
  const megabytes = { small: 0, large: 0 }
  const ms = await bestOf(2, {
    small: () => timeMs(async () => (megabytes.small = await auditRegion(small))),
    large: () => timeMs(async () => (megabytes.large = await auditRegion(large))),
  })
  return [
    { name: 'Audit of a region 160 yd square on 9 server tiles, one worker', value: ms.small, unit: 'ms' },
    { name: 'The same on 256 tiles', value: ms.large, unit: 'ms' },
    { name: 'Time on 256 tiles against 9', value: ms.large / ms.small, unit: '×', atMost: 1.25 },
    {
      name: 'Navmesh loaded from 256 tiles against 9',
      value: megabytes.large / megabytes.small,
      unit: '×',
      atMost: 1,
    },
  ]
}

/** Gives the megabytes of navmesh that were loaded. */
async function auditRegion(files: Record<string, Buffer>): Promise<number> {
  const [file, ...tiles] = Object.keys(files)
  const project = projectOf({
    world: { worldUnitsPerYard: 1, axes: 'wow' },
    maps: [],
    navmesh: { file, tiles },
  })
  const settings = auditSettingsOf(project, { region: REGION })
  const pipeline = new Pipeline({ read: (path) => Promise.resolve(files[path]), bakers: inlineBakers })
  return pipeline.withLevelNear(project, reachOfAudit(project, tuning, settings), {}, async (level) => {
    const { hotspots } = await auditFear(level, tuning, settings, { workers: inlineWorkers(AUDIT_TASKS, 1) })
    if (!hotspots.some(({ kind }) => kind === 'no-way-back'))
      throw new Error("The audit missed the mesa's cliff.")
    return level.navmesh.data.tiles.reduce((sum, { length }) => sum + length, 0) / 1e6
  })
}
