// Even open ground has retries and fallbacks, so each fear is weighed against its own draws on flat ground.
import type { FaultKind } from './kinds.ts'
import type { Outcome } from './trials.ts'

/** What the fears at one spot came to, for one kind of fault. Values are milliseconds frozen, or else shares of fears. */
export interface Excess {
  readonly mean: number
  readonly flatMean: number
  readonly isSignificant: boolean
  /** The index of the fear that shows it best. */
  readonly worst: number
}

/** The mean difference must be this many of its standard errors. */
const STANDARD_ERRORS = 3
/** A smaller excess may be sure, but nobody would notice it: shares of the fear's time, and of fears. */
export const NOTICEABLE = { frozen: 0.1, fallback: 0.5 }

export function valuesOf(kind: FaultKind, { fled, flat, incidents }: Outcome): [value: number, flat: number] {
  if (kind === 'frozen') return [fled.frozenMs, flat.frozenMs]
  return [incidents[kind] ? 1 : 0, kind === 'fallback' && flat.firstFallback ? 1 : 0]
}

export function excessOf(kind: FaultKind, outcomes: readonly Outcome[], fearMs: number): Excess {
  const count = outcomes.length
  let [total, flatTotal, squares] = [0, 0, 0]
  let [worst, worstGap, worstMs] = [0, -Infinity, Infinity]
  outcomes.forEach((outcome, index) => {
    const [value, flat] = valuesOf(kind, outcome)
    const gap = value - flat
    const atMs = outcome.incidents[kind]?.atMs ?? Infinity
    total += value
    flatTotal += flat
    squares += gap * gap
    if (gap > worstGap || (gap === worstGap && atMs < worstMs))
      [worst, worstGap, worstMs] = [index, gap, atMs]
  })

  const excess = (total - flatTotal) / count
  const variance = count > 1 ? Math.max(0, squares - count * excess * excess) / (count - 1) : Infinity
  const isSure = excess > STANDARD_ERRORS * Math.sqrt(variance / count)
  // Flat ground has no drops, barriers or zones, so one case of those cannot be chance.
  const isSignificant =
    kind === 'frozen' || kind === 'fallback'
      ? isSure && excess > NOTICEABLE[kind] * (kind === 'frozen' ? fearMs : 1)
      : total > 0
  return { mean: total / count, flatMean: flatTotal / count, isSignificant, worst }
}
