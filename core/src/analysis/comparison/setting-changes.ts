import type { Tuning } from '../../runtime/tuning/index.ts'
import { differencesBetween } from '../../settings/index.ts'

/** One value that two tunings differ in. A side is undefined if it has no such setting. */
export interface SettingChange {
  /** Its keys, joined by dots. */
  readonly setting: string
  readonly before: unknown
  readonly after: unknown
}

export const settingChanges = (before: Tuning, after: Tuning): SettingChange[] =>
  differencesBetween(before, after)
    .map(({ path, ...values }) => ({ setting: path.join('.'), ...values }))
    .filter(({ setting }) => setting !== '$schema')

/** Whether a setting defines a metric. Changing it changes the figures without moving any bot. */
export const isYardstick = (setting: string): boolean =>
  /^(metrics\.|actors\.(melee|ranged)ReachYards$)/.test(setting)

/** `tuning`, measured as `ruler` is. */
export function measuredAs(ruler: Tuning, tuning: Tuning): Tuning {
  const { meleeReachYards, rangedReachYards } = ruler.actors
  return {
    ...tuning,
    metrics: ruler.metrics,
    actors: { ...tuning.actors, meleeReachYards, rangedReachYards },
  }
}
