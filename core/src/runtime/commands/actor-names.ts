import type { JsonPath } from '../../settings/index.ts'

/** The keys, at any depth, whose value is an actor's id. */
export const ACTOR_KEYS: ReadonlySet<string> = new Set([
  'actor',
  'target',
  'caster',
  'under',
  'leader',
  'owner',
])

/** Each mention of an actor in a scenario or a part of one, with its path. */
export function* actorsNamedIn(node: object, path: JsonPath = []): Generator<[string, JsonPath]> {
  for (const [key, value] of Object.entries(node) as [string, unknown][]) {
    const here = [...path, Array.isArray(node) ? Number(key) : key]
    if (typeof value === 'string' && ACTOR_KEYS.has(key)) yield [value, here]
    else if (typeof value === 'object' && value !== null) yield* actorsNamedIn(value, here)
  }
}
