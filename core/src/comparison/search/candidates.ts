import type { MetricName } from '../../scenario/index.ts'
import type { MetricValues } from '../../trace/index.ts'
import type { Tuning } from '../../tuning/index.ts'
import { meansBySeed } from '../compare.ts'
import { eachMetric, GUARDED, isHigherBetter, metricChanges, worsenedIn } from '../metric-changes.ts'
import { inChunks, type Trial } from '../trials.ts'
import { brokenRulesOf, type SettingValues } from './space.ts'

/** What a list of candidates shows. */
export const shownMetricsOf = (improve: MetricName): MetricName[] => [...new Set([improve, ...GUARDED])]

/** A tuning that was tried, as it did on the search's seeds. */
export interface Candidate {
  /** Empty for the start. */
  readonly values: SettingValues
  /** Of a run, averaged over the scenarios and seeds. */
  readonly metrics: MetricValues
  /** Error-level ordering rules that it breaks. It breaks none that the start does not. */
  readonly brokenRules: number
  /** Expectations that failed, counted on each seed. */
  readonly failures: number
  /** Expectations that the start meets on every seed, and it does not. */
  readonly lostExpectations: number
  /** Jitter or time in hazards, where clearly worse than at the start. */
  readonly worsened: readonly MetricName[]
}

/** Both lists of trials are in the order of `occasionsOf`. */
export function candidateOf(
  values: SettingValues,
  tuning: Tuning,
  { start, own, seeds }: { start: readonly Trial[]; own: readonly Trial[]; seeds: number },
): Candidate {
  const changes = metricChanges(meansBySeed(start, seeds), meansBySeed(own, seeds))
  const didHold = alwaysHeld(start, seeds)
  return {
    values,
    metrics: eachMetric((name) => changes[name].after),
    brokenRules: brokenRulesOf(tuning).length,
    failures: own.flatMap(({ expectations }) => expectations).filter(({ passed }) => !passed).length,
    lostExpectations: alwaysHeld(own, seeds).filter((holds, index) => !holds && didHold[index]).length,
    worsened: worsenedIn(changes),
  }
}

/** What candidates are sorted by, the weightiest first. Lower is better. */
export function meritOf(candidate: Candidate, improve: MetricName): number[] {
  const { lostExpectations, brokenRules, failures, worsened, metrics } = candidate
  return [
    lostExpectations,
    brokenRules,
    failures,
    worsened.length,
    metrics[improve] * (isHigherBetter(improve) ? -1 : 1),
  ]
}

/** Negative if `a` is the better. */
export const compareMerits = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, index) => value - b[index]!).find((difference) => difference !== 0) ?? 0

function alwaysHeld(trials: readonly Trial[], seeds: number): boolean[] {
  return inChunks(trials, seeds).flatMap((own) =>
    own[0]!.expectations.map((_, index) => own.every(({ expectations }) => expectations[index]!.passed)),
  )
}
