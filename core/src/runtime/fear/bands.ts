import {
  distance,
  groundDistance,
  headingBetween,
  toDetour,
  type Axes,
  type Vec3,
} from '../../space/index.ts'
import type { FearSettings } from '../tuning/index.ts'

/**
 * Where a victim is, by its distance from the caster. Without a caster it is `sourceless`.
 * @example
 * if (fear.decide(situation).band === 'near') scream()
 */
export type FearBand = 'near' | 'quiet' | 'far' | 'sourceless'

/** What a leg is drawn from, evenly in both length and heading. */
export interface LegRange {
  readonly band: FearBand
  readonly minYards: number
  readonly maxYards: number
  /** Relative to the caster. `mirrored` is away, reflected in the game's X axis. */
  readonly heading: 'away' | 'toward' | 'mirrored' | 'any'
  /** To either side of the heading; 180 for any. */
  readonly spreadDegrees: number
}

const ANY_SPREAD_DEGREES = 180
const ORIGIN: Vec3 = [0, 0, 0]
/** A server counts a path in points this far apart, and spends this many of its limit on the ends. */
const POINTS = { apartYards: 4, spent: 2 }

/** How far apart the centres of victim and caster count as being. Both are in Detour's frame. */
export const casterDistance = (fear: FearSettings, victim: Vec3, caster: Vec3): number =>
  fear.distance === '3d' ? distance(victim, caster) : groundDistance(victim, caster)

/** The legs open to a victim at this `casterDistance`, or to one without a caster. */
export function legRange(fear: FearSettings, apartYards: number | undefined): LegRange {
  const distanceYards = apartYards && Math.max(0, apartYards - 2 * fear.combatReachYards)
  if (distanceYards === undefined || distanceYards < fear.quietMinYards) {
    const left = fear.quietMinYards - (distanceYards ?? 0)
    const isAny = (distanceYards ?? 0) <= fear.pointBlankYards
    return {
      band: distanceYards === undefined ? 'sourceless' : 'near',
      minYards: fear.nearMinFactor * left,
      maxYards: fear.nearMaxFactor * left,
      heading: isAny ? 'any' : 'away',
      spreadDegrees: isAny ? ANY_SPREAD_DEGREES : fear.nearSpreadDegrees,
    }
  }

  const width = fear.quietMaxYards - fear.quietMinYards
  if (distanceYards <= fear.quietMaxYards) {
    const [minYards, maxYards] = [fear.quietMinFactor * width, fear.quietMaxFactor * width]
    return { band: 'quiet', minYards, maxYards, heading: 'any', spreadDegrees: ANY_SPREAD_DEGREES }
  }
  const [minYards, maxYards] = [fear.farMinFactor * width, fear.farMaxFactor * width]
  return { band: 'far', minYards, maxYards, heading: fear.farHeading, spreadDegrees: fear.farSpreadDegrees }
}

/** The edges of the quiet band, between the centres of caster and victim. */
export function quietBandOf(fear: FearSettings): { fromYards: number; toYards: number } {
  const reachYards = 2 * fear.combatReachYards
  return { fromYards: fear.quietMinYards + reachYards, toYards: fear.quietMaxYards + reachYards }
}

/** The lengths of path that are really allowed. */
export function pathLimitsOf(fear: FearSettings): { minYards: number; maxYards: number } {
  const points = Math.max(0, Math.floor(fear.maxPathYards / POINTS.apartYards) - POINTS.spent)
  return {
    minYards: fear.refusesShortPaths ? fear.minPathYards : 0,
    maxYards: fear.pathLimit === 'points' ? points * POINTS.apartYards : fear.maxPathYards,
  }
}

/** The middle of a leg's spread. Here and below, all is in Detour's frame. */
export function baseHeading({ heading }: LegRange, caster: Vec3, victim: Vec3, gameAxes: Axes): number {
  if (heading === 'any') return 0
  const away = headingBetween(caster, victim)
  if (heading === 'mirrored') return 2 * headingOfX(gameAxes) - away
  return heading === 'toward' ? away + Math.PI : away
}

/** The turn from the game's X axis to the way that the victim faces. */
export const facingTurn = (facing: Vec3, gameAxes: Axes): number =>
  headingBetween(ORIGIN, facing) - headingOfX(gameAxes)

const headingOfX = (gameAxes: Axes): number => headingBetween(ORIGIN, toDetour(gameAxes, [1, 0, 0]))
