import type { Expectation } from '../scenario/index.ts'
import { intervalOf, signOf } from './interval.ts'
import type { TrialPair } from './trials.ts'

export interface ExpectationChange {
  readonly expectation: Expectation
  /** On how many seeds it held. */
  readonly before: number
  readonly after: number
  /** `kept` holds on every seed under both tunings. `unmet` fails under both, about as often. */
  readonly verdict: 'gained' | 'lost' | 'kept' | 'unmet'
  /** What happened on `seed`, which is one where it failed, if there is any: before if gained, else after. */
  readonly message: string
  readonly seed: number
}

/** `pairs` holds one for each of `seeds`. */
export function expectationChanges(
  expectations: readonly Expectation[],
  pairs: readonly TrialPair[],
  seeds: readonly number[],
): ExpectationChange[] {
  return expectations.map((expectation, index) => {
    const resultsOf = (side: 'before' | 'after') => pairs.map((pair) => pair[side].expectations[index]!)
    const heldOf = (side: 'before' | 'after') => resultsOf(side).map(({ passed }) => passed)
    const [before, after] = [heldOf('before'), heldOf('after')]
    const verdict = verdictOf(before, after)
    const side = verdict === 'gained' ? 'before' : 'after'
    const shown = Math.max(0, heldOf(side).indexOf(false))
    return {
      expectation,
      before: before.filter(Boolean).length,
      after: after.filter(Boolean).length,
      verdict,
      message: resultsOf(side)[shown]!.message,
      seed: seeds[shown]!,
    }
  })
}

function verdictOf(before: readonly boolean[], after: readonly boolean[]): ExpectationChange['verdict'] {
  const [didHold, doesHold] = [before.every(Boolean), after.every(Boolean)]
  if (doesHold) return didHold ? 'kept' : 'gained'
  if (didHold) return 'lost'
  const sign = signOf(intervalOf(after.map((held, index) => Number(held) - Number(before[index]))))
  return sign === 0 ? 'unmet' : sign > 0 ? 'gained' : 'lost'
}
