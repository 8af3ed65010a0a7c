import { figure } from '../../problems/index.ts'
import type { FearSettings } from '../tuning/index.ts'
import { legRange, pathLimitsOf, quietBandOf, type LegRange } from './bands.ts'

/** What follows from the numbers alone, on open ground. */
export interface FearConsequences {
  /** The distances from the caster at which every near leg is too short, so that the fallback always fires. */
  readonly alwaysTooShort: { readonly fromYards: number; readonly toYards: number } | undefined
  /** The share of point-blank legs that are too long, from 0 to 1. */
  readonly pointBlankTooLongShare: number
  /** Those two, and the same for the other bands, as sentences. */
  readonly notes: readonly string[]
}

export function fearConsequences(fear: FearSettings): FearConsequences {
  const { minYards: minPathYards, maxYards: maxPathYards } = pathLimitsOf(fear)
  const quietMinYards = quietBandOf(fear).fromYards
  const hasDeadRing = minPathYards > 0 && fear.quietMinYards > 0
  const fromYards = Math.max(0, quietMinYards - minPathYards / fear.nearMaxFactor)
  const pointBlank = legRange(fear, undefined)
  const notes: string[] = []

  if (hasDeadRing) {
    notes.push(
      `From ${figure(fromYards, 1)} to ${figure(quietMinYards, 1)} yd every near leg is under ` +
        `${figure(minPathYards)} yd, so ${fear.fallsBack ? 'the fallback always fires' : 'the victim stays frozen'}.`,
    )
  }
  const ranges = {
    'point-blank': pointBlank,
    quiet: legRange(fear, (quietMinYards + quietBandOf(fear).toYards) / 2),
    far: legRange(fear, Infinity),
  }
  for (const [name, range] of Object.entries(ranges)) {
    const note = (share: number, fault: string): void => {
      if (share > 0)
        notes.push(`${figure(share * 100, 0)}% of ${name} legs on open ground ${fault}, and are refused.`)
    }
    note(shareOver(range, maxPathYards), `exceed ${figure(maxPathYards)} yd`)
    if (range.minYards < minPathYards)
      note(1 - shareOver(range, minPathYards), `are under ${figure(minPathYards)} yd`)
  }
  if (fear.distance === '3d')
    notes.push(
      'Height counts: a victim above or below its caster reaches each band sooner than it would on a plain.',
    )
  if (fear.farHeading === 'mirrored')
    notes.push("Far legs are mirrored: along the game's X axis, a far victim runs on away from the caster.")
  if (fear.addsFacing)
    notes.push('Every heading is turned by the way that the victim faces, so it may run at its caster.')

  return {
    alwaysTooShort: hasDeadRing ? { fromYards, toYards: quietMinYards } : undefined,
    pointBlankTooLongShare: shareOver(pointBlank, maxPathYards),
    notes,
  }
}

function shareOver({ minYards, maxYards }: LegRange, limitYards: number): number {
  if (maxYards <= limitYards) return 0
  return minYards >= limitYards ? 1 : (maxYards - limitYards) / (maxYards - minYards)
}
