import type { Tuning } from '../tuning/index.ts'

/** One value that two tunings differ in. A side is undefined if it has no such setting. */
export interface SettingChange {
  /** Its keys, joined by dots. */
  readonly setting: string
  readonly before: unknown
  readonly after: unknown
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const settingChanges = (before: Tuning, after: Tuning): SettingChange[] =>
  changesAt([], before, after).filter(({ setting }) => setting !== '$schema')

function changesAt(path: readonly string[], before: unknown, after: unknown): SettingChange[] {
  if (isGroup(before) && isGroup(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesAt([...path, key], before[key], after[key]),
    )
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ setting: path.join('.'), before, after }]
}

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
