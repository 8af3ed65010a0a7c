import type { JsonPath } from './edit-document.ts'

export interface Difference {
  readonly path: JsonPath
  /** Undefined where there was no such value. */
  readonly before: unknown
  /** Undefined where it is removed. */
  readonly after: unknown
}

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Value by value. A list is one value, unless it holds groups and keeps its length. */
export function differencesBetween(before: unknown, after: unknown, path: JsonPath = []): Difference[] {
  if (isGroup(before) && isGroup(after)) {
    const own = (group: Record<string, unknown>, key: string): unknown =>
      Object.hasOwn(group, key) ? group[key] : undefined
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differencesBetween(own(before, key), own(after, key), [...path, key]),
    )
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length && before.some(isGroup))
    return before.flatMap((entry, at) => differencesBetween(entry, after[at], [...path, at]))
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, before, after }]
}
