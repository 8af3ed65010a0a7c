import type { FearSettings } from '../tuning/index.ts'

export type FearBand = 'near' | 'quiet' | 'far' | 'sourceless'

/** What a leg is drawn from, evenly in both length and heading. */
export interface LegRange {
  readonly band: FearBand
  readonly minYards: number
  readonly maxYards: number
  /** Relative to the caster. */
  readonly heading: 'away' | 'toward' | 'any'
  /** To either side of the heading; 180 for any. */
  readonly spreadDegrees: number
}

const ANY_HEADING = { heading: 'any', spreadDegrees: 180 } as const

/** The legs open to a victim this far over the ground from its caster, or to one without a caster. */
export function legRange(fear: FearSettings, distanceYards: number | undefined): LegRange {
  if (distanceYards === undefined || distanceYards < fear.quietMinYards) {
    const left = fear.quietMinYards - (distanceYards ?? 0)
    const away = { heading: 'away', spreadDegrees: fear.nearSpreadDegrees } as const
    return {
      band: distanceYards === undefined ? 'sourceless' : 'near',
      minYards: fear.nearMinFactor * left,
      maxYards: fear.nearMaxFactor * left,
      ...((distanceYards ?? 0) <= fear.pointBlankYards ? ANY_HEADING : away),
    }
  }

  const width = fear.quietMaxYards - fear.quietMinYards
  if (distanceYards <= fear.quietMaxYards) {
    const [minYards, maxYards] = [fear.quietMinFactor * width, fear.quietMaxFactor * width]
    return { band: 'quiet', minYards, maxYards, ...ANY_HEADING }
  }
  const [minYards, maxYards] = [fear.farMinFactor * width, fear.farMaxFactor * width]
  return { band: 'far', minYards, maxYards, heading: 'toward', spreadDegrees: fear.farSpreadDegrees }
}
