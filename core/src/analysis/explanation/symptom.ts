import type { JsonPath } from '../../settings/index.ts'

export interface Remedy {
  readonly remedy: string
  /** An edit of the tuning that removes the cause, where there is a plain one. */
  readonly fix?: { readonly label: string; readonly path: JsonPath; readonly value: unknown }
}

/** One spell of bad movement of one actor. */
export interface Symptom extends Remedy {
  readonly code: 'jitter' | 'stuck' | 'starved'
  readonly actor: string
  /** For jitter, the higher first; one alone if it fights itself. For starvation, the loser first. */
  readonly sources: readonly string[]
  /** What is wrong, to follow the actor's name. It is the same for every spell with the same cause. */
  readonly complaint: string
  /** No player should meet it, so it fails a check. */
  readonly isFault: boolean
  /** The first flip, or the first refusal. */
  readonly atMs: number
  readonly untilMs: number
}

/** The first of those whose key is the commonest. */
export function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item | undefined {
  const keys = items.map(keyOf)
  const counts = new Map<unknown, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  const most = Math.max(...counts.values())
  return items[keys.findIndex((key) => counts.get(key) === most)]
}
