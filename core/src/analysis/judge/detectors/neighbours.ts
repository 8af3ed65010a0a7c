import { distance } from '../../../space/index.ts'
import type { Scene, SeenActor } from '../../trace/index.ts'

/** A log need not say that an actor has gone. */
const GONE_AFTER_MS = 1500

/** Whether another actor that `counts` is this near. */
export function hasNeighbour(
  actor: SeenActor,
  { present }: Scene,
  yards: number,
  counts: (other: SeenActor) => boolean = () => true,
): boolean {
  for (const other of present) {
    const isThere = other.standsWhenSilent || actor.seenAtMs - other.seenAtMs < GONE_AFTER_MS
    if (other !== actor && isThere && distance(other.position, actor.position) < yards && counts(other))
      return true
  }
  return false
}
