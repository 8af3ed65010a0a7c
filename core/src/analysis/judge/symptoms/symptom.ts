import type { Vec3 } from '../../../space/index.ts'
import type { MovementProblem } from '../../trace/index.ts'

export type Remedy = Pick<MovementProblem, 'remedy' | 'fix'>

/** One spell of bad movement of one actor. */
export interface Symptom extends Remedy, Pick<MovementProblem, 'code' | 'sources' | 'atMs'> {
  /** What is wrong, to follow the actor's name. It is the same for every spell with the same cause. */
  readonly complaint: string
  /** What is particular to this spell, to follow the complaint. */
  readonly detail?: string
  /** No player should meet it, so it fails a check. */
  readonly isFault: boolean
  readonly untilMs: number
  /** In the local frame. */
  readonly position: Vec3
}

/** The first of those whose key is the commonest. */
export function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item | undefined {
  const keys = items.map(keyOf)
  const counts = new Map<unknown, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  const most = Math.max(...counts.values())
  return items[keys.findIndex((key) => counts.get(key) === most)]
}
