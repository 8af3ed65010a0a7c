import type { Goal } from '../arbiter/index.ts'
import { cos, distance, radians, sin, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { detour } from './detour.ts'
import type { WorldRequest } from './events.ts'
import type { Area } from './hazard.ts'
import type { FindWalk } from './open-walk.ts'
import type { World } from './world.ts'

export interface Route {
  readonly request: WorldRequest
  /** Whom it chases or follows. */
  readonly target: Actor | undefined
  /** Where the goal was when the route was planned. */
  readonly aim: Vec3
  readonly waypoints: readonly Vec3[]
}

/** Every source's goal passes through here, so none leads off the navmesh, part of the way, or through a door. */
export function planRoute(world: World, actor: Actor, request: WorldRequest): Route | undefined {
  const { goal } = request
  const target = goal.kind === 'point' ? undefined : world.find(goal.targetId)
  if (goal.kind !== 'point' && !target) return undefined
  const aim = aimOf(goal, target)
  if (hasCaught(world, actor.position, goal, aim)) return { request, target, aim, waypoints: [] }

  // A follower's place may lie in a wall or over a drop, so it is the nearest to it that its leader could walk to.
  const end = target && goal.kind === 'follow' ? actor.groundToward(target.mover.footing, aim) : aim
  let waypoints = actor.findWalk(actor.mover.footing, end)
  if (!waypoints) return undefined
  if (request.avoidHazards) waypoints = bentRound(world.hazards, waypoints, world, actor)
  if (request.avoidObstacles) waypoints = bentRound(world.barriers.obstacles, waypoints, world, actor)
  return { request, target, aim, waypoints }
}

/** A detour never leads out of bounds. */
function bentRound(
  areas: readonly Area[],
  walk: readonly Vec3[],
  world: World,
  actor: Actor,
): readonly Vec3[] {
  if (areas.length === 0) return walk
  const findWalk: FindWalk = (from, to) => {
    const leg = actor.findWalk(from, to)
    return leg?.some((point) => world.isOutOfBounds(actor, point)) ? undefined : leg
  }
  return detour(findWalk, walk, areas)
}

/** `target` is the actor that the goal names, if it names one. */
export function aimOf(goal: Goal, target: Actor | undefined): Vec3 {
  if (goal.kind === 'point') return goal.point
  const { position, mover } = target!
  if (goal.kind === 'chase') return position
  const angle = radians(goal.angleDegrees)
  const ahead = cos(angle) * goal.distanceYards
  const aside = sin(angle) * goal.distanceYards
  return [
    position[0] + mover.facingX * ahead - mover.facingZ * aside,
    position[1],
    position[2] + mover.facingZ * ahead + mover.facingX * aside,
  ]
}

/** In range through a wall is not caught. */
export function hasCaught(world: World, position: Vec3, goal: Goal, aim: Vec3): boolean {
  return goal.kind === 'chase' && distance(position, aim) <= goal.rangeYards && world.hasSight(position, aim)
}
