import { fightsInMelee, type Tuning } from '../../../runtime/tuning/index.ts'
import { distance } from '../../../space/index.ts'
import type { SeenActor } from '../../trace/index.ts'

/** Whether the actor is near enough to its target, and far enough, to hit it. */
export function isInReach(actor: SeenActor, tuning: Tuning, from = actor.position): boolean {
  return actor.target?.isPresent === true && canHitFrom(actor, tuning, distance(from, actor.target.position))
}

export function canHitFrom(actor: SeenActor, { actors, classes }: Tuning, yards: number): boolean {
  const deadZoneYards = actor.class && actor.kind !== 'npc' ? classes[actor.class].deadZoneYards : 0
  return (
    yards >= deadZoneYards &&
    yards <= (fightsInMelee(actor.role) ? actors.meleeReachYards : actors.rangedReachYards)
  )
}
