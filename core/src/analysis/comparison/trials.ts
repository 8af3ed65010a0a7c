import { DroverError } from '../../problems/index.ts'
import { SCENARIO_FOLDER } from '../../project/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import { seedsOf, type Scenario } from '../../simulation/scenario/index.ts'
import { recordScenario, runScenario } from '../runs/index.ts'
import type { TaskPool } from '../tasks/index.ts'
import type { MetricValues, RunResult } from '../trace/index.ts'
import { findDivergence, type Divergence } from './divergence.ts'

export interface NamedScenario {
  readonly name: string
  /** Where its problems are said to be. */
  readonly file: string
  readonly scenario: Scenario
}

/** One scenario on one seed. */
export interface Occasion extends NamedScenario {
  readonly seed: number
}

/** What is kept of a run. Its recording stays in the worker. */
export interface Trial {
  readonly metrics: MetricValues
  readonly expectations: readonly { readonly passed: boolean; readonly message: string }[]
}

export interface TrialPair {
  readonly before: Trial
  readonly after: Trial
  readonly divergence: Divergence | undefined
}

export const COMPARISON_TASKS = {
  playTrial: async (level: Level, input: Occasion & { tuning: Tuning }): Promise<Trial> =>
    trialOf(await play(runScenario, level, input.tuning, input)),

  async playPair(level: Level, input: Occasion & { before: Tuning; after: Tuning }): Promise<TrialPair> {
    // The project's own goes first, so a fault that is left to the other is that tuning's alone.
    const after = await play(recordScenario, level, input.after, input)
    const before = await play(
      recordScenario,
      level,
      input.before,
      input,
      'Under the tuning to compare against: ',
    )
    const divergence = findDivergence(before.recording, after.recording, level.frame)
    return { before: trialOf(before), after: trialOf(after), divergence }
  },
}

export type ComparisonPool = Pick<TaskPool<typeof COMPARISON_TASKS>, 'run'>

/**
 * Each scenario on `count` seeds, scenario by scenario. They count up from its own, less the first `skipped`, so
 * the first run is the one that the studio plays.
 */
export function occasionsOf(scenarios: readonly NamedScenario[], count: number, skipped = 0): Occasion[] {
  if (scenarios.length === 0) {
    throw new DroverError({
      code: 'no-scenario',
      message: 'The project has no scenario, so there is nothing to judge a tuning by.',
      remedy: `Write one in ${SCENARIO_FOLDER}/.`,
    })
  }
  return scenarios.flatMap((named) =>
    seedsOf(named.scenario, count, skipped).map((seed) => ({ ...named, seed })),
  )
}

export const inChunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: items.length / size }, (_, index) => items.slice(index * size, (index + 1) * size))

async function play<Result>(
  run: (level: Level, tuning: Tuning, scenario: Scenario, options: { seed: number }) => Promise<Result>,
  level: Level,
  tuning: Tuning,
  { scenario, file, seed }: Occasion,
  preface = '',
): Promise<Result> {
  try {
    return await run(level, tuning, scenario, { seed })
  } catch (error) {
    if (!(error instanceof DroverError)) throw error
    throw new DroverError(
      error.problems.map((problem) => ({ file, ...problem, message: preface + problem.message })),
    )
  }
}

const trialOf = ({ metrics, expectations }: RunResult): Trial => ({
  metrics: metrics.total,
  expectations: expectations.map(({ passed, message }) => ({ passed, message })),
})
