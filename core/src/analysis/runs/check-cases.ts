// What a check says of one scenario, over all its seeds.
import { counted } from '../../problems/index.ts'
import type { MetricName, ProblemCode, Scenario } from '../../simulation/scenario/index.ts'
import { byCause } from '../judge/index.ts'
import type { MovementProblem, RunResult } from '../trace/index.ts'

export interface CheckCase {
  readonly name: string
  /** `untested` is something that could have been checked, had the project asked for it. */
  readonly status: 'passed' | 'failed' | 'warning' | 'note' | 'untested'
  readonly message: string
  /** Those on which it went wrong. The message tells of the first. */
  readonly failedSeeds?: readonly number[]
  readonly file?: string | undefined
  readonly line?: number | undefined
}

export type SeedTrial = Pick<RunResult, 'seed' | 'traceHash' | 'expectations' | 'problems'>

const METRIC_OF: Partial<Record<ProblemCode, MetricName>> = {
  jitter: 'jitterEpisodes',
  stuck: 'stuckMs',
  starved: 'starvedSources',
}
/** A scenario may well walk a player off a ledge, or leave a dummy in the fire. So these do not fail even `--strict`. */
const statusOf = ({ code, severity }: MovementProblem): CheckCase['status'] =>
  severity === 'error' ? 'failed' : code === 'jitter' || code === 'starved' ? 'warning' : 'note'
const MOST_SEEDS_NAMED = 8

/** A case for each expectation, in order. It passes only if it does on every seed. */
export function expectationCases(trials: readonly SeedTrial[]): CheckCase[] {
  return trials[0]!.expectations.map(({ expectation, message }, index) => {
    const subject = [expectation.type, 'metric' in expectation ? expectation.metric : '', expectation.actor]
    const name = `${index + 1}. ${subject.filter(Boolean).join(' ')}`
    const failures = trials.filter(({ expectations }) => !expectations[index]!.passed)
    if (!failures[0]) return { name, status: 'passed', message }
    const failedSeeds = failures.map(({ seed }) => seed)
    const said = onSeeds(failedSeeds, trials.length, failures[0].expectations[index]!.message)
    return { name, status: 'failed', message: said, failedSeeds }
  })
}

/** A case for each cause of bad movement, whether or not an expectation asks. A scenario may demand one, to show it. */
export function movementCases(trials: readonly SeedTrial[], { expect }: Scenario): CheckCase[] {
  const isDemanded = ({ code }: MovementProblem): boolean =>
    expect.some(
      (each) => each.type === 'metric' && each.metric === METRIC_OF[code] && (each.atLeast ?? 0) > 0,
    )
  const causes = new Map<string, { problem: MovementProblem; seeds: Set<number> }>()
  for (const { seed, problems } of trials) {
    for (const problem of byCause(problems.filter((each) => !isDemanded(each)))) {
      const key = [problem.code, problem.severity, ...problem.sources, problem.remedy].join()
      causes.set(key, causes.get(key) ?? { problem, seeds: new Set() })
      causes.get(key)!.seeds.add(seed)
    }
  }
  return [...causes.values()].map(({ problem, seeds }, index) => ({
    name: `${problem.code} ${index + 1}`,
    status: statusOf(problem),
    message: `${onSeeds([...seeds], trials.length, problem.message)} ${problem.remedy}`,
    failedSeeds: [...seeds],
  }))
}

function onSeeds([first, ...others]: readonly number[], total: number, message: string): string {
  const more = others.length > MOST_SEEDS_NAMED ? `, and ${others.length - MOST_SEEDS_NAMED} more` : ''
  const also = others.length > 0 ? `: also ${others.slice(0, MOST_SEEDS_NAMED).join(', ')}${more}` : ''
  return `${message} That was on seed ${first!} (${others.length + 1} of ${counted(total, 'seed')}${also}).`
}
