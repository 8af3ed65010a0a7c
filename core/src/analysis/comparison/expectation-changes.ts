import type { Expectation } from '../../simulation/scenario/index.ts'
import { intervalOf, signOf } from './interval.ts'
import type { Occasion, Trial } from './trials.ts'

/** One expectation of one scenario. */
export interface NamedExpectation {
  readonly scenario: string
  /** Its place in the scenario's `expect`, counted from 1. */
  readonly number: number
  readonly expectation: Expectation
}

export interface Failure {
  readonly seeds: readonly number[]
  /** What happened on the first of them. */
  readonly message: string
}

export interface ExpectationChange extends NamedExpectation {
  /** On how many seeds it held. */
  readonly before: number
  readonly after: number
  /**
   * `kept` holds on every seed under both tunings, and `unmet` fails under both, about as often. `unclear` now holds
   * on every seed, but failed too seldom before to tell that from luck.
   */
  readonly verdict: 'gained' | 'lost' | 'kept' | 'unmet' | 'unclear'
  /** Whether the two counts differ by more than seed noise. */
  readonly isClear: boolean
  readonly failed: { readonly before: Failure | null; readonly after: Failure | null }
  /** What happened on `seed`, which is one where it failed, if there is any. See `shownSideOf`. */
  readonly message: string
  readonly seed: number
}

/** The tuning whose failure a verdict is about. */
export const shownSideOf = (verdict: ExpectationChange['verdict']): 'before' | 'after' =>
  verdict === 'gained' || verdict === 'unclear' ? 'before' : 'after'

/** Of one scenario. Each list of trials holds one for each of `occasions`. */
export function expectationChanges(
  occasions: readonly Occasion[],
  trials: Readonly<Record<'before' | 'after', readonly Trial[]>>,
): ExpectationChange[] {
  const { name, scenario } = occasions[0]!
  return scenario.expect.map((expectation, index) => {
    const resultsOf = (own: readonly Trial[]) =>
      own.map(({ expectations }, at) => ({ ...expectations[index]!, seed: occasions[at]!.seed }))
    const results = { before: resultsOf(trials.before), after: resultsOf(trials.after) }
    const failed = { before: failureIn(results.before), after: failureIn(results.after) }
    const sign = signOf(
      intervalOf(results.after.map(({ passed }, at) => Number(passed) - Number(results.before[at]!.passed))),
    )
    const verdict = verdictOf(sign, !failed.before, !failed.after)
    const shown = results[shownSideOf(verdict)]
    const { message, seed } = shown.find(({ passed }) => !passed) ?? shown[0]!
    return {
      scenario: name,
      number: index + 1,
      expectation,
      before: occasions.length - (failed.before?.seeds.length ?? 0),
      after: occasions.length - (failed.after?.seeds.length ?? 0),
      verdict,
      isClear: sign !== 0,
      failed,
      message,
      seed,
    }
  })
}

function failureIn(results: readonly (Trial['expectations'][number] & { seed: number })[]): Failure | null {
  const failed = results.filter(({ passed }) => !passed)
  return failed[0] ? { seeds: failed.map(({ seed }) => seed), message: failed[0].message } : null
}

/**
 * A gain must be beyond seed noise. The first failure of what always held need not be: passing seeds may hide a
 * fault, but a failing seed shows one.
 */
function verdictOf(sign: number, didHold: boolean, doesHold: boolean): ExpectationChange['verdict'] {
  if (sign > 0) return 'gained'
  if (doesHold) return didHold ? 'kept' : 'unclear'
  return didHold || sign < 0 ? 'lost' : 'unmet'
}
