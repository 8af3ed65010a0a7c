import { METRIC_NAMES, type MetricName } from '../../simulation/scenario/index.ts'
import type { MetricValues } from '../trace/index.ts'
import { intervalOf, mean, signOf, type Interval } from './interval.ts'

/** Less is better of every other metric. Of those marked `neither`, it depends on what the bots had to do. */
const BETTER_WHEN: Partial<Record<MetricName, 'higher' | 'neither'>> = {
  inRangeMs: 'higher',
  sourceChangesPerMinute: 'neither',
  distanceYards: 'neither',
  // With the arbiter off nothing is ever refused, so any arbitration at all starves more.
  starvedSources: 'neither',
}

/** `same` is equal on every seed. `unclear` differs, but by no more than the seeds do among themselves. */
export type MetricVerdict = 'better' | 'worse' | 'higher' | 'lower' | 'unclear' | 'same'

/** Means over the seeds, in the metric's unit. */
export interface MetricChange {
  readonly before: number
  readonly after: number
  readonly change: number
  /** Of `change`, at 95%. Null with too few seeds. */
  readonly interval: Interval | null
  readonly verdict: MetricVerdict
}

export type MetricChanges = Readonly<Record<MetricName, MetricChange>>

export const isHigherBetter = (name: MetricName): boolean => BETTER_WHEN[name] === 'higher'

export const isNeutral = (name: MetricName): boolean => BETTER_WHEN[name] === 'neither'

export const eachMetric = <Value>(valueOf: (name: MetricName) => Value): Record<MetricName, Value> =>
  Object.fromEntries(METRIC_NAMES.map((name) => [name, valueOf(name)])) as Record<MetricName, Value>

/** Drops the dust of floating point, which would otherwise count as a difference. */
const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0

/** `before` and `after` hold one entry for each seed, in the same order. */
export function metricChanges(
  before: readonly MetricValues[],
  after: readonly MetricValues[],
): MetricChanges {
  return eachMetric((name) => {
    const differences = after.map((values, index) => tidy(values[name] - before[index]![name]))
    const interval = intervalOf(differences)
    return {
      before: tidy(mean(before.map((values) => values[name]))),
      after: tidy(mean(after.map((values) => values[name]))),
      change: tidy(mean(differences)),
      interval: interval ? [tidy(interval[0]), tidy(interval[1])] : null,
      verdict: differences.some((difference) => difference !== 0) ? verdictOf(name, interval) : 'same',
    }
  })
}

function verdictOf(name: MetricName, interval: Interval | undefined): MetricVerdict {
  const sign = signOf(interval)
  if (sign === 0) return 'unclear'
  if (isNeutral(name)) return sign > 0 ? 'higher' : 'lower'
  return sign > 0 === isHigherBetter(name) ? 'better' : 'worse'
}
