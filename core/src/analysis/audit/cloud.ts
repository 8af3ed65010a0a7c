import { coordinates, DroverError } from '../../problems/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { groundDistance, toShownWorld, type Vec3 } from '../../space/index.ts'
import type { AuditSettings } from './settings.ts'
import { Trials, type FearTuning } from './trials.ts'

/** Where the fears cast at one spot end, in the local frame. */
export interface FearCloud {
  readonly from: Vec3
  /** Those that went where there is no way back, through a barrier, or into magma or a keep-out zone are `isAstray`. */
  readonly endings: readonly { readonly position: Vec3; readonly isAstray: boolean }[]
  readonly medianYards: number
  readonly meanFrozenMs: number
}

const FEARS = { bearings: 100, seeds: 10 }

/** A thousand fears from all round one spot. The draws stay the same, so the cloud moves smoothly with a setting. */
export function fearCloud(level: Level, tuning: FearTuning, settings: AuditSettings, spot: Vec3): FearCloud {
  const from = level.navmeshes.get(settings.agent)!.nearest(spot)?.position
  if (!from) {
    throw new DroverError({
      code: 'off-mesh',
      message: `${coordinates(toShownWorld(level.frame, spot))} is not on the navmesh.`,
      remedy: 'Choose a spot on walkable ground.',
    })
  }
  const trials = new Trials(level, tuning, settings)
  const outcomes = trials.at(from, 0, FEARS).map((trial) => trials.judge(trial))
  const yards = outcomes.map(({ fled }) => groundDistance(from, fled.end)).sort((a, b) => a - b)
  return {
    from,
    endings: outcomes.map(({ fled, incidents }) => ({
      position: fled.end,
      isAstray: Boolean(
        incidents['no-way-back'] ??
        incidents['through-barrier'] ??
        incidents['into-magma'] ??
        incidents['keep-out'],
      ),
    })),
    medianYards: yards[yards.length >> 1]!,
    meanFrozenMs: outcomes.reduce((total, { fled }) => total + fled.frozenMs, 0) / outcomes.length,
  }
}
