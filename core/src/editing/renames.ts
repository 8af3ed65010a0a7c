import type { Edit, JsonPath } from '../settings/index.ts'

export type Renamed = 'agents' | 'areas'

/** The keys under which a project or a scenario names an agent profile, or an area type. */
const KEYS: Record<Renamed, readonly unknown[]> = { agents: ['agent', 'agents'], areas: ['area'] }

/** The edits that carry a new name to wherever a parsed file uses the old one. */
export function followingEdits(file: unknown, list: Renamed, old: string, name: string): Edit[] {
  function within(node: unknown, path: JsonPath): Edit[] {
    if (node === old)
      return KEYS[list].includes(path.findLast((key) => typeof key === 'string'))
        ? [{ path, value: name }]
        : []
    if (typeof node !== 'object' || node === null) return []
    return Object.entries(node).flatMap(([key, inner]) =>
      within(inner, [...path, Array.isArray(node) ? Number(key) : key]),
    )
  }
  return within(file, [])
}
