import { fightsInMelee, type Tuning } from '../../../runtime/tuning/index.ts'
import { distance } from '../../../space/index.ts'
import type { SeenActor } from '../../trace/index.ts'

/** Whether the actor is near enough to its target, and far enough, to hit it. */
export function isInReach(actor: SeenActor, { actors, classes }: Tuning, from = actor.position): boolean {
  if (!actor.target?.isPresent) return false
  const yards = distance(from, actor.target.position)
  const deadZoneYards = actor.class && actor.kind !== 'npc' ? classes[actor.class].deadZoneYards : 0
  return (
    yards >= deadZoneYards &&
    yards <= (fightsInMelee(actor.role) ? actors.meleeReachYards : actors.rangedReachYards)
  )
}
