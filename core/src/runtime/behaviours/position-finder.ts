import { distance, groundDistance, headingBetween, type Vec3 } from '../../space/index.ts'
import { TICK_MS } from '../commands/index.ts'
import { hasJustTurnedBack, type Actor, type World } from '../crowd/index.ts'
import { fightsInMelee } from '../tuning/index.ts'
import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { bestSpot, dangerOf, HAZARD_COST, isTaken, spotsRound } from './spots.ts'

/** How many ways it looks from the target: at first, and then for a corridor that those have missed. */
const FANS = [16, 96]

/** Finds a bot at range a spot from which it can hit, when its target is out of sight or in its dead zone. */
export const positionFinder: Behaviour = {
  name: 'positionFinder',
  cue: 'fight',
  suits: isBot,
  begin(actor, world) {
    const { targetMovedYards } = world.tuning.behaviours.positionFinder
    const { deadZoneYards } = world.tuning.classes[actor.className!]
    let found: { target: Actor; targetWasAt: Vec3; point: Vec3 } | undefined

    return ({ target, pursuer }) => {
      // It outranks kiting, so it has to make way.
      if (!target || pursuer || fightsInMelee(actor.role)) return (found = undefined)
      const isStale =
        found?.target !== target ||
        distance(found.targetWasAt, target.position) > targetMovedYards ||
        distance(found.point, target.position) < deadZoneYards ||
        !world.isSafe(actor, found.point) ||
        // Another has its spot, and it has stopped short.
        (!actor.isMoving && isTaken(actor, found.point, world) && cannotHit(actor, target, world))
      if (isStale) {
        // A bot on the move is most likely on its way to a better spot already, and one just set free is about to be.
        const isSettled =
          !actor.isMoving &&
          world.nowMs - actor.silencedAtMs > TICK_MS &&
          !hasJustTurnedBack(world, actor.index)
        const point = isSettled && cannotHit(actor, target, world) && findSpot(actor, target, world)
        found = point ? { target, targetWasAt: target.position, point } : undefined
      }
      return found && holdAt(found.point, `in range and in sight of ${target.id}`)
    }
  },
}

function cannotHit(actor: Actor, target: Actor, world: World): boolean {
  const { deadZoneYards } = world.tuning.classes[actor.className!]
  return (
    distance(actor.position, target.position) < deadZoneYards ||
    !world.hasSight(actor.position, target.position)
  )
}

function findSpot(actor: Actor, target: Actor, world: World): Vec3 | undefined {
  const { rangeYards, deadZoneYards } = world.tuning.classes[actor.className!]
  const centre = target.position
  const isUsable = (point: Vec3): boolean =>
    groundDistance(point, centre) > deadZoneYards &&
    dangerOf(actor, point, world) === 0 &&
    !isTaken(actor, point, world) &&
    world.hasSight(point, centre)
  const heading = headingBetween(centre, actor.position)
  for (const directions of FANS) {
    const { point } = bestSpot(spotsRound(actor, centre, heading, rangeYards, directions), (spot) =>
      isUsable(spot.point)
        ? distance(spot.point, actor.position) + rangeYards - groundDistance(spot.point, centre)
        : HAZARD_COST,
    )
    if (isUsable(point)) return point
  }
  return undefined
}
