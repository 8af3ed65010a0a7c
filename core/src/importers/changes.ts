import type { Problem } from '../problems/index.ts'
import { applyEdits, nameOfPath, type JsonPath } from '../settings/index.ts'

export interface Change {
  readonly file: string
  readonly path: JsonPath
  /** Undefined where there was no such value. */
  readonly before: unknown
  /** Undefined where it is removed. */
  readonly after: unknown
}

/** What an import or a preset would do. Nothing has been written yet. */
export interface Proposal {
  readonly changes: readonly Change[]
  /** The new text of each file that changes, with its comments kept. */
  readonly documents: Readonly<Record<string, string>>
  readonly warnings: readonly Problem[]
}

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Value by value. A list is one value, unless it holds groups and keeps its length. */
export function changesBetween(file: string, before: unknown, after: unknown, path: JsonPath = []): Change[] {
  if (isGroup(before) && isGroup(after)) {
    const own = (group: Record<string, unknown>, key: string): unknown =>
      Object.hasOwn(group, key) ? group[key] : undefined
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(file, own(before, key), own(after, key), [...path, key]),
    )
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length && before.some(isGroup))
    return before.flatMap((entry, at) => changesBetween(file, entry, after[at], [...path, at]))
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ file, path, before, after }]
}

export function proposalOf(
  texts: Readonly<Record<string, string>>,
  changes: readonly Change[],
  warnings: readonly Problem[] = [],
): Proposal {
  const documents: Record<string, string> = {}
  for (const { file, path, after } of changes)
    documents[file] = applyEdits(documents[file] ?? texts[file]!, [{ path, value: after }])
  return { changes, documents, warnings }
}

/** For a table or a terminal. */
export function describeChange({ path, before, after }: Change): {
  setting: string
  before: string
  after: string
} {
  return { setting: nameOfPath(path), before: shown(before), after: shown(after) }
}

function shown(value: unknown): string {
  if (value === undefined) return 'none'
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`
  if (!isGroup(value)) return JSON.stringify(value)
  return `(${Object.entries(value)
    .map(([key, inner]) => `${key} ${shown(inner)}`)
    .join(', ')})`
}

/** A copy of `data` with one value set, and any groups on the way to it made. */
export function withValue(data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value
  const group = isGroup(data) ? data : {}
  return { ...group, [key]: withValue(group[key], rest, value) }
}
