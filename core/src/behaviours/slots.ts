import type { Actor } from '../world/index.ts'

/** However large a party is, it fans out over no more than this. */
const WIDEST_FAN_DEGREES = 170

/** How far round from the middle of its party's fan a bot stands. */
export function fanDegrees({ slot, leader }: Actor, spreadDegrees: number): number {
  const gaps = Math.max(1, (leader?.followers.length ?? 1) - 1)
  return slot * Math.min(spreadDegrees, WIDEST_FAN_DEGREES / gaps)
}

/** Its place among its leader's followers, counted from 0, and how many they are. */
export function rankOf({ slot, leader }: Actor): { rank: number; count: number } {
  const count = leader?.followers.length ?? 1
  return { rank: slot + (count - 1) / 2, count }
}

/** A place on a ring whose neighbours, and whose centre, are at least `gapYards` apart. */
export function ringPlace(actor: Actor, gapYards: number): { yards: number; degrees: number } {
  const { rank, count } = rankOf(actor)
  return { yards: gapYards * Math.max(1, count / 6), degrees: 180 + (360 * rank) / count }
}
