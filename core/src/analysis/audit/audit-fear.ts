import type { Level, ServerName } from '../../runtime/navigation/index.ts'
import type { FearSettings } from '../../runtime/tuning/index.ts'
import type { Frame } from '../../space/index.ts'
import { withTaskPool, type TaskOptions, type TaskPool, type TaskWorkers } from '../tasks/index.ts'
import type { Excess } from './excess.ts'
import { findHotspots, type Hotspot } from './hotspots.ts'
import { byKind, FAULT_KINDS, type FaultKind } from './kinds.ts'
import { bordersOf, regionOf } from './region.ts'
import type { AuditSettings } from './settings.ts'
import { sampleNavMesh, type Sampling } from './spots.ts'
import type { AUDIT_TASKS, SpotResult } from './tasks.ts'
import { Trials, type FearTuning } from './trials.ts'

/** Plain data, which crosses threads. */
export interface FearAudit {
  readonly settings: AuditSettings
  readonly fear: FearSettings
  readonly frame: Frame
  readonly sampling: Sampling
  /** The edges of the navmesh, six numbers a line, in the local frame. */
  readonly borders: Float32Array
  /** Whose tiles these are. */
  readonly server: ServerName | undefined
  /** Set if the victim walks back on an opened navmesh, where steeper ground is a cliff. */
  readonly playerSlopeDegrees: number | undefined
  /** Those that this level can have. */
  readonly kinds: readonly FaultKind[]
  readonly islands: number
  /** How many fears were cast, and how many legs they drew. */
  readonly samples: number
  readonly decisions: number
  /** For each spot, how much worse it is than flat ground: in milliseconds frozen, or else as a share of fears. */
  readonly heat: Readonly<Record<FaultKind, Float32Array>>
  /** The gravest kind first, and within a kind the worst. */
  readonly hotspots: readonly Hotspot[]
}

/** Large enough that messages cost little, and small enough that workers finish together. */
const FEARS_IN_BATCH = 128

/** Casts fears all over the navmesh. The workers must serve `AUDIT_TASKS`; how many there are changes nothing. */
export function auditFear(
  level: Level,
  tuning: FearTuning,
  settings: AuditSettings,
  { workers, ...options }: TaskOptions & { readonly workers: TaskWorkers },
): Promise<FearAudit> {
  return withTaskPool(workers, level, (pool: TaskPool<typeof AUDIT_TASKS>) =>
    auditOnPool(pool, level, tuning, settings, options),
  )
}

/** As `auditFear`, on workers that already hold the level. */
export async function auditOnPool(
  pool: TaskPool<typeof AUDIT_TASKS>,
  level: Level,
  { fear, actors }: FearTuning,
  settings: AuditSettings,
  { signal, onProgress }: TaskOptions = {},
): Promise<FearAudit> {
  const [tuning, navmesh, { frame }] = [{ fear, actors }, level.navmeshes.get(settings.agent)!, level]
  const region = regionOf(settings, level.markup, frame)
  const sampling = sampleNavMesh(navmesh, settings.spacingYards, region)
  const { spots } = sampling
  const fearsAtSpot = settings.bearings * settings.seeds
  const size = Math.ceil(FEARS_IN_BATCH / fearsAtSpot)
  const batches = Array.from({ length: Math.ceil(spots.length / size) }, (_, batch) => {
    const first = batch * size
    return {
      tuning,
      settings,
      first,
      positions: spots.slice(first, first + size).map((spot) => spot.position),
    }
  })
  const results: SpotResult[] = (
    await pool.run('auditSpots', batches, {
      signal,
      onProgress: ({ done }) =>
        onProgress?.({ done: Math.min(done * size, spots.length), total: spots.length }),
    })
  ).flat()

  const excesses = byKind((kind): Excess[] => results.map(({ excess }) => excess[kind]))
  const context = { sampling, frame, trials: new Trials(level, tuning, settings) }
  return {
    settings,
    fear,
    frame,
    sampling,
    borders: bordersOf(navmesh, region),
    server: navmesh.server?.rules.name,
    playerSlopeDegrees: level.navmeshes.get(settings.victimAgent)!.data.player?.slopeDegrees,
    kinds: FAULT_KINDS.filter((kind) => kind !== 'into-magma' || navmesh.server),
    islands: new Set(spots.map(({ island }) => island)).size,
    samples: spots.length * fearsAtSpot,
    decisions: results.reduce((total, { decisions }) => total + decisions, 0),
    heat: byKind((kind) => Float32Array.from(excesses[kind], ({ mean, flatMean }) => mean - flatMean)),
    hotspots: FAULT_KINDS.flatMap((kind) => findHotspots(kind, excesses[kind], context)),
  }
}
