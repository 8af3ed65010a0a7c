import type { Tuning } from '../../../runtime/tuning/index.ts'
import type { MetricName } from '../../../simulation/scenario/index.ts'
import type { MetricValues } from '../../trace/index.ts'
import { balanceOf, isOfExpectation, metricShifts, type Changes, type Shift } from '../balance.ts'
import type { Failure, NamedExpectation } from '../expectation-changes.ts'
import { eachMetric, isHigherBetter, isNeutral } from '../metric-changes.ts'
import { brokenRulesOf, type SettingValues } from './space.ts'

/** What a list of candidates shows. */
export const shownMetricsOf = (improve: MetricName): MetricName[] => [
  ...new Set<MetricName>([improve, 'jitterEpisodes', 'hazardMs']),
]

export interface FailingExpectation extends NamedExpectation, Failure {}

/** A tuning that was tried, as it did on the search's seeds. */
export interface Candidate {
  /** Empty for the start. */
  readonly values: SettingValues
  /** Of a run, averaged over the scenarios and seeds. */
  readonly metrics: MetricValues
  /** Error-level ordering rules that it breaks. It breaks none that the start does not. */
  readonly brokenRules: number
  readonly failing: readonly FailingExpectation[]
  /** Against the start. */
  readonly losses: readonly Shift[]
}

/** `changes` are from the start to this tuning. */
export function candidateOf(
  values: SettingValues,
  tuning: Tuning,
  changes: Changes,
  improve: MetricName,
): Candidate {
  return {
    values,
    metrics: eachMetric((name) => changes.metrics[name].after),
    brokenRules: brokenRulesOf(tuning).length,
    failing: failingIn(changes, 'after'),
    losses: lossesIn(changes, improve),
  }
}

/** A comparison's losses. More of a metric that is neither good nor bad is one too, if the aim is less of it. */
export const lossesIn = (changes: Changes, improve: MetricName): Shift[] => [
  ...balanceOf(changes).losses,
  ...(isNeutral(improve) ? metricShifts(changes, 'higher', [improve]) : []),
]

export function failingIn({ scenarios }: Changes, side: 'before' | 'after'): FailingExpectation[] {
  return scenarios
    .flatMap(({ expectations }) => expectations)
    .flatMap(({ scenario, number, expectation, failed: { [side]: failure } }) =>
      failure ? { scenario, number, expectation, ...failure } : [],
    )
}

/** Below this an expectation is flaky: a few seeds more or fewer are luck, and worth no loss elsewhere. */
export const failsMostly = (failedSeeds: number, seeds: number): boolean => 2 * failedSeeds >= seeds

/** Failed expectations, counted on each seed. */
export const failuresOf = ({ failing }: Candidate): number =>
  failing.reduce((total, { seeds }) => total + seeds.length, 0)

/** Lower is better. */
export const scoreOf = ({ metrics }: Candidate, improve: MetricName): number =>
  metrics[improve] * (isHigherBetter(improve) ? -1 : 1)

/** What candidates are sorted by, the weightiest first. Lower is better. */
export function meritOf(candidate: Candidate, improve: MetricName, seeds: number): number[] {
  const { brokenRules, failing, losses } = candidate
  return [
    losses.filter(isOfExpectation).length,
    brokenRules,
    failing.filter((failure) => failsMostly(failure.seeds.length, seeds)).length,
    // Between two that both cost something, the count of their losses says little.
    Math.sign(losses.length),
    failuresOf(candidate),
    scoreOf(candidate, improve),
  ]
}

/** Negative if `a` is the better. */
export const compareMerits = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, index) => value - b[index]!).find((difference) => difference !== 0) ?? 0
