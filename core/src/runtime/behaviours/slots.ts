import type { Actor } from '../crowd/index.ts'

/** However large a party is, it fans out over no more than this. */
const WIDEST_FAN_DEGREES = 170

/** How far round from the middle of its party's fan a bot stands. */
export function fanDegrees({ rank, partySize }: Actor, spreadDegrees: number): number {
  return (
    (rank - (partySize - 1) / 2) * Math.min(spreadDegrees, WIDEST_FAN_DEGREES / Math.max(1, partySize - 1))
  )
}

/** A place on a ring whose neighbours, and whose centre, are at least `gapYards` apart. */
export function ringPlace(
  { rank, partySize: count }: Actor,
  gapYards: number,
): { yards: number; degrees: number } {
  return { yards: gapYards * Math.max(1, count / 6), degrees: 180 + (360 * rank) / count }
}
