// How a comparison reads, in the terminal and in the studio alike.
import { counted, figure } from '../../problems/index.ts'
import { METRICS, type MetricName } from '../../simulation/scenario/index.ts'
import { isOfExpectation, type Shift } from './balance.ts'
import type { Comparison, ScenarioComparison, Verdict } from './compare.ts'
import { shownSideOf, type ExpectationChange, type NamedExpectation } from './expectation-changes.ts'
import { FEWEST_SEEDS } from './interval.ts'
import type { MetricChange, MetricVerdict } from './metric-changes.ts'
import { isYardstick, type SettingChange } from './setting-changes.ts'

export const VERDICT_WORDS: Record<Verdict | MetricVerdict, string> = {
  better: 'better',
  worse: 'worse',
  higher: 'higher',
  lower: 'lower',
  mixed: 'mixed',
  unclear: 'not distinguishable',
  same: 'the same',
  identical: 'no difference',
}

/** Times are shown in seconds. */
export function shownAmount(name: MetricName, value: number, isSigned = false): string {
  const { unit } = METRICS[name]
  return `${bare(name, value, isSigned)} ${unit === 'ms' ? 's' : unit}`.trim().replace(' /', '/')
}

export function shownInterval(name: MetricName, { interval, verdict }: MetricChange): string {
  if (verdict === 'same') return ''
  return interval ? `${bare(name, interval[0], true)} to ${bare(name, interval[1], true)}` : 'too few seeds'
}

function bare(name: MetricName, value: number, isSigned: boolean): string {
  const shown = METRICS[name].unit === 'ms' ? value / 1000 : value
  const size = Math.abs(shown)
  const text = figure(shown, size >= 100 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : size >= 0.001 ? 3 : 5)
  return isSigned && value > 0 ? `+${text}` : text
}

export function describeChange({ setting, before, after }: SettingChange): string {
  const shown = (value: unknown): string =>
    value === undefined ? 'none' : typeof value === 'string' ? value : JSON.stringify(value)
  const note = isYardstick(setting) ? ' (both are measured by the second)' : ''
  return `${setting}: ${shown(before)} → ${shown(after)}${note}`
}

export function describeDivergence({ divergence, divergedSeeds }: ScenarioComparison, seeds: number): string {
  if (!divergence) return `Every actor moves alike on ${seeds === 1 ? 'the one seed' : `all ${seeds} seeds`}.`
  const { atMs, actor, before, after, seed } = divergence
  const how =
    before === after ? `takes another way under ${after}` : `has ${before} before, and ${after} after`
  return `First differs at ${figure(atMs / 1000)} s on seed ${seed}: "${actor}" ${how}. ${divergedSeeds} of ${counted(seeds, 'seed')} differ${divergedSeeds === 1 ? 's' : ''}.`
}

export function describeExpectation(change: ExpectationChange, seeds: number): string {
  const { before, after, verdict, isClear, seed, message } = change
  const side = shownSideOf(verdict) === 'before' ? 'Before' : 'After'
  const doubt =
    verdict === 'lost' ? ', which may be seed noise, but it never failed before' : ', which may be seed noise'
  const held = `Held on ${before} → ${after} of ${counted(seeds, 'seed')}${isClear || before === after ? '' : doubt}`
  return `${held}. ${side}, on seed ${seed}: ${message}`
}

/** As in `expectation 2 of shout (hazardMs, healer)`. */
export function expectationTitle({ scenario, number, expectation }: NamedExpectation): string {
  const subject =
    'metric' in expectation
      ? expectation.metric
      : 'source' in expectation
        ? expectation.source
        : expectation.type
  return `expectation ${number} of ${scenario} (${[subject, expectation.actor].filter(Boolean).join(', ')})`
}

export function describeShift(shift: Shift, seeds: number): string {
  const { before, after } = shift
  if (isOfExpectation(shift))
    return `${expectationTitle(shift)} held on ${before} → ${after} of ${counted(seeds, 'seed')}`
  const { metric, scenario } = shift
  const place = scenario === null ? 'over all scenarios' : `in ${scenario}`
  return `${METRICS[metric].title} ${shownAmount(metric, before)} → ${shownAmount(metric, after)} ${place}`
}

/** Both sides of a verdict, the losses first. A side with nothing on it is left out. */
export function sidesOf({
  gains,
  losses,
  seeds,
}: Comparison): { verdict: Verdict; title: string; shifts: string[] }[] {
  const sides = [
    { verdict: 'worse', title: 'Worse', shifts: losses },
    { verdict: 'better', title: 'Better', shifts: gains },
  ] as const
  return sides
    .filter(({ shifts }) => shifts.length > 0)
    .map((side) => ({ ...side, shifts: side.shifts.map((shift) => describeShift(shift, seeds)) }))
}

/** The verdict of the whole. */
export function headlineOf({ verdict, seeds }: Comparison): string {
  const isBlind = seeds < FEWEST_SEEDS && verdict === 'unclear'
  return VERDICT_WORDS[verdict] + (isBlind ? ` (it takes ${FEWEST_SEEDS} seeds to tell)` : '')
}
