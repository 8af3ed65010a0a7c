// What one tuning gains and loses against another. A comparison and a search both judge by this.
import { METRIC_NAMES, type MetricName } from '../../simulation/scenario/index.ts'
import type { MetricValues } from '../trace/index.ts'
import { expectationChanges, type ExpectationChange, type NamedExpectation } from './expectation-changes.ts'
import { mean } from './interval.ts'
import { eachMetric, metricChanges, type MetricChanges, type MetricVerdict } from './metric-changes.ts'
import { inChunks, type Occasion, type Trial } from './trials.ts'

interface MetricShift {
  /** Null where it shows only in the mean of the scenarios. */
  readonly scenario: string | null
  readonly metric: MetricName
}

/** A gain or a loss. `before` and `after` are a metric's means, or the seeds on which an expectation held. */
export type Shift = (MetricShift | NamedExpectation) & { readonly before: number; readonly after: number }

export interface ScenarioChanges {
  readonly name: string
  readonly metrics: MetricChanges
  readonly expectations: readonly ExpectationChange[]
}

export interface Changes {
  /** Of a run, averaged over the scenarios. */
  readonly metrics: MetricChanges
  readonly scenarios: readonly ScenarioChanges[]
}

export interface Balance {
  readonly gains: readonly Shift[]
  readonly losses: readonly Shift[]
}

/** `occasions` and both lists of trials are in the order of `occasionsOf`. */
export function changesBetween(
  before: readonly Trial[],
  after: readonly Trial[],
  occasions: readonly Occasion[],
  seeds: number,
): Changes {
  const [was, is] = [inChunks(before, seeds), inChunks(after, seeds)]
  const valuesOf = (trials: readonly Trial[]) => trials.map(({ metrics }) => metrics)
  return {
    metrics: metricChanges(meansBySeed(was), meansBySeed(is)),
    scenarios: inChunks(occasions, seeds).map((own, index) => ({
      name: own[0]!.name,
      metrics: metricChanges(valuesOf(was[index]!), valuesOf(is[index]!)),
      expectations: expectationChanges(own, { before: was[index]!, after: is[index]! }),
    })),
  }
}

/** Each scenario counts alone, so that the others cannot average its loss away. */
export function balanceOf(changes: Changes): Balance {
  return {
    gains: [...expectationShifts(changes, 'gained'), ...metricShifts(changes, 'better')],
    losses: [...expectationShifts(changes, 'lost'), ...metricShifts(changes, 'worse')],
  }
}

/** Wherever one of `names` has this verdict. */
export function metricShifts(
  { metrics, scenarios }: Changes,
  verdict: MetricVerdict,
  names: readonly MetricName[] = METRIC_NAMES,
): Shift[] {
  return names.flatMap((metric) => {
    const shiftIn = (scenario: string | null, { [metric]: change }: MetricChanges): Shift[] =>
      change.verdict === verdict ? [{ scenario, metric, before: change.before, after: change.after }] : []
    const shifts = scenarios.flatMap((each) => shiftIn(each.name, each.metrics))
    return shifts.length > 0 ? shifts : shiftIn(null, metrics)
  })
}

export const isOfExpectation = (shift: Shift): shift is Shift & NamedExpectation => 'expectation' in shift

function expectationShifts({ scenarios }: Changes, verdict: ExpectationChange['verdict']): Shift[] {
  return scenarios
    .flatMap(({ expectations }) => expectations)
    .filter((change) => change.verdict === verdict)
    .map(({ scenario, number, expectation, before, after }) => ({
      scenario,
      number,
      expectation,
      before,
      after,
    }))
}

/** For each seed, the mean over the scenarios. */
function meansBySeed(byScenario: readonly (readonly Trial[])[]): MetricValues[] {
  return byScenario[0]!.map((_, index) =>
    eachMetric((name) => mean(byScenario.map((own) => own[index]!.metrics[name]))),
  )
}
