import { DroverError } from '../../problems/index.ts'
import { PROJECT_FILE } from '../../project/index.ts'
import { drawsFor } from '../../random/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Scenario } from '../../simulation/scenario/index.ts'
import { withTaskPool, type TaskPool, type TaskWorkers } from '../tasks/index.ts'
import type { Aim } from './encounters/encounter.ts'
import { Diagnostician } from './faults/diagnosis.ts'
import { Ledger, type Fault } from './faults/ledger.ts'
import { readGame, requireFit, type Game, type HuntInput } from './game.ts'
import { CoverageMeter, pairsOf, type Coverage } from './ground/coverage.ts'
import { Ground } from './ground/ground.ts'
import { steerToUnseen } from './steering.ts'
import type { HUNT_TASKS, Terms } from './tasks.ts'

export const HUNT_RUNS = 1000
export const MOST_HUNT_RUNS = 10_000_000

export interface HuntOptions {
  /** They must serve `HUNT_TASKS`. How many there are changes nothing. */
  readonly workers: TaskWorkers
  readonly runs?: number | undefined
  readonly seed?: number | undefined
  /** Only every `of`th run, starting with the `index`th. The first shard's index is 1. */
  readonly shard?: { readonly index: number; readonly of: number } | undefined
  /** Passing jitter is a fault too, and not only sustained jitter. */
  readonly isStrict?: boolean | undefined
  /** An abort ends the hunt at once, and it resolves with what it has. */
  readonly signal?: AbortSignal | undefined
  /** Hears the report so far: after each round of runs, and when a fault has been shrunk or diagnosed. */
  readonly onReport?: ((report: HuntReport) => void | Promise<void>) | undefined
  /** For the benchmark, which holds steering against chance, and times runs without what follows a find. */
  readonly steering?: typeof steerToUnseen
  readonly examines?: boolean
}

/** Plain data, which crosses threads. */
export interface HuntReport {
  readonly seed: number
  /** Those that have been played, of this shard's. */
  readonly runs: number
  readonly plannedRuns: number
  /** Every run has been played, and every fault examined. */
  readonly isComplete: boolean
  readonly coverage: Coverage
  /** How many runs had passing jitter, unless the hunt is strict, and it is among the faults. */
  readonly wobbles: number
  /** Worst first. */
  readonly faults: readonly Fault[]
}

/**
 * Steering learns from the first runs alone, a round at a time, and every shard plays those. So all shards agree on
 * what each run is, and between them they play exactly the runs of the whole.
 */
const SCOUTING = { runs: 128, inRound: 32 }
const RUNS_IN_TASK = 2
/** Enough that few workers stand idle at the end of a round. */
const TASKS_IN_ROUND_PER_WORKER = 12
/** One run in this many varies a scenario of the project's. */
const VARIATION_EVERY = 5
const LEAST_PLACE_YARDS = 15
const CELLS_IN_PLACE = 4

/** Plays encounters all over the level, and hands back each fault as the smallest scenario that shows it. */
export function hunt(input: HuntInput, options: HuntOptions): Promise<HuntReport> {
  const game = readGame(input.documents)
  return input.withLevel(game.project, (level) => {
    requireFit(level, game, input)
    return withTaskPool(options.workers, level, (pool: TaskPool<typeof HUNT_TASKS>) =>
      huntOnPool(input, game, level, pool, options),
    )
  })
}

async function huntOnPool(
  input: HuntInput,
  game: Game,
  level: Level,
  pool: TaskPool<typeof HUNT_TASKS>,
  options: HuntOptions,
): Promise<HuntReport> {
  const { runs = HUNT_RUNS, seed = 1, shard = { index: 1, of: 1 }, isStrict = false, signal } = options
  const { steering: steer = steerToUnseen, examines = true, workers, onReport } = options
  const ground = groundOf(level, game)
  const terms = termsOf(game, ground, isStrict)
  const { cellYards, placeYards } = terms
  const pairs = pairsOf(Object.keys(game.tuning.priorities))
  const models = game.scenarios.filter(({ scenario }) => !isDemonstration(scenario)).map(({ draft }) => draft)
  const [steering, meter, ledger] = [
    steer(ground, pairs),
    new CoverageMeter(ground, pairs),
    new Ledger(placeYards),
  ]
  const diagnostician = new Diagnostician({ input, game, level, ground, terms, pool, signal })

  const isOwn = (run: number): boolean => run % shard.of === shard.index - 1
  const plannedRuns = Math.floor((runs + shard.of - shard.index) / shard.of)
  let [played, wobbles] = [0, 0]
  const report = (isComplete = false): HuntReport => ({
    seed,
    runs: played,
    plannedRuns,
    isComplete,
    coverage: meter.read(),
    wobbles,
    faults: ledger.faults(),
  })

  function aimOf(run: number): Aim {
    const draw = drawsFor(seed, 'aim', run)
    const turn = (run + 1) / VARIATION_EVERY
    const model = Number.isInteger(turn) ? models[(turn - 1) % models.length] : undefined
    const basis = model ? { model } : { place: steering.nextPlace(draw), cellYards }
    return { seed, run, pair: steering.nextPair(draw), basis }
  }

  async function playRound(first: number, end: number): Promise<void> {
    const aims = Array.from({ length: end - first }, (_, offset) => aimOf(first + offset)).filter(
      ({ run }) => run < SCOUTING.runs || isOwn(run),
    )
    const tasks = Array.from({ length: Math.ceil(aims.length / RUNS_IN_TASK) }, (_, task) => ({
      terms,
      aims: aims.slice(task * RUNS_IN_TASK, (task + 1) * RUNS_IN_TASK),
    }))
    for (const outcome of (await pool.run('playEncounters', tasks, { signal })).flat()) {
      if (outcome.run < SCOUTING.runs) steering.learn(outcome.tracks)
      if (!isOwn(outcome.run)) continue
      played++
      wobbles += Number(outcome.hasWobble)
      meter.add(outcome.tracks)
      ledger.add(outcome)
    }
    await onReport?.(report())
  }

  async function examineNewFaults(): Promise<void> {
    const entries = ledger.entries.filter(({ diagnosis }) => !diagnosis)
    const inputs = entries.map(({ found }) => ({ terms, witness: found }))
    const shrunk = await pool.run('shrinkFault', inputs, { signal })
    entries.forEach((entry, index) => (entry.shrunk = shrunk[index]!))
    if (entries.length > 0) await onReport?.(report())
    for (const entry of entries) {
      entry.diagnosis = await diagnostician.diagnose({ found: entry.found, shrunk: entry.shrunk! })
      await onReport?.(report())
    }
  }

  try {
    const laterRound = workers.size * TASKS_IN_ROUND_PER_WORKER * RUNS_IN_TASK * shard.of
    for (let first = 0; first < runs;) {
      const end = Math.min(runs, first + (first < SCOUTING.runs ? SCOUTING.inRound : laterRound))
      await playRound(first, end)
      if (examines) await examineNewFaults()
      first = end
    }
    return report(true)
  } catch (error) {
    if (signal?.aborted) return report()
    throw error
  }
}

export function termsOf({ tuning }: Game, { cellYards }: Ground, isStrict: boolean): Terms {
  return { tuning, isStrict, cellYards, placeYards: Math.max(LEAST_PLACE_YARDS, CELLS_IN_PLACE * cellYards) }
}

export function groundOf(level: Level, { project, scenarios }: Game): Ground {
  const ground = new Ground(
    level,
    project,
    scenarios.map(({ scenario }) => scenario),
  )
  if (ground.places.length > 0) return ground
  throw new DroverError({
    code: 'no-ground',
    file: PROJECT_FILE,
    path: ['zones'],
    message: 'All the ground that can be reached lies in keep-out zones, so there is nowhere to hunt.',
    remedy: 'Make the zones smaller, or put a spawn outside them.',
  })
}

/** A scenario that demands bad movement, to show it, would only be found to have it. */
const isDemonstration = ({ expect }: Scenario): boolean =>
  expect.some(
    (each) =>
      each.type === 'metric' &&
      (each.atLeast ?? 0) > 0 &&
      !['inRangeMs', 'distanceYards'].includes(each.metric),
  )
