import type { Goal } from '../arbiter/index.ts'
import { cos, distance, radians, sin, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { NOWHERE } from './columns/index.ts'
import { detour } from './detour.ts'
import type { WorldRequest } from './events.ts'
import type { Area } from './hazard.ts'
import type { FindWalk } from './open-walk.ts'
import type { World } from './world.ts'

const UNPLANNED: Vec3 = [NaN, NaN, NaN]

/** How an actor goes about one request. It lasts as long as the request does, through every new path. */
export class Route {
  /** Whom it chases or follows. */
  readonly target: Actor | undefined
  readonly kind: Goal['kind']
  /** A follower's place, from its leader. */
  readonly aheadYards: number = 0
  readonly asideYards: number = 0
  /** A chase's. */
  readonly rangeYards: number = 0
  /** Where the goal was when the path was planned. */
  aim: Vec3 = UNPLANNED
  waypoints: readonly Vec3[] = NOWHERE
  readonly request: WorldRequest

  constructor(request: WorldRequest, target: Actor | undefined) {
    const { goal } = request
    this.request = request
    this.target = target
    this.kind = goal.kind
    if (goal.kind === 'point') this.aim = goal.point
    else if (goal.kind === 'chase') this.rangeYards = goal.rangeYards
    else {
      this.aheadYards = cos(radians(goal.angleDegrees)) * goal.distanceYards
      this.asideYards = sin(radians(goal.angleDegrees)) * goal.distanceYards
    }
  }
}

export function planRoute(world: World, actor: Actor, request: WorldRequest): Route | undefined {
  const { goal } = request
  const target = goal.kind === 'point' ? undefined : world.find(goal.targetId)
  if (goal.kind !== 'point' && !target) return undefined
  const route = new Route(request, target)
  return planPath(world, actor, route) ? route : undefined
}

/**
 * Gives a route a path from where the actor is now, and says whether there is one. Every source's goal passes through
 * here, so none leads off the navmesh, part of the way, or through a door.
 */
export function planPath(world: World, actor: Actor, route: Route): boolean {
  const { target, request } = route
  if (target?.isPresent === false) return false
  if (target) route.aim = world.poses.beside(target.index, route.aheadYards, route.asideYards).at(0)
  const { aim } = route
  route.waypoints = NOWHERE
  if (route.kind === 'chase' && hasCaught(world, actor.position, aim, route.rangeYards)) return true

  // A follower's place may lie in a wall or over a drop, so it is the nearest to it that its leader could walk to.
  const end = target && route.kind === 'follow' ? actor.groundToward(target.mover.footing, aim) : aim
  let waypoints = actor.findWalk(actor.mover.footing, end)
  if (!waypoints) return false
  if (request.avoidHazards) waypoints = bentRound(world.hazards, waypoints, world, actor)
  if (request.avoidObstacles) waypoints = bentRound(world.barriers.obstacles, waypoints, world, actor)
  route.waypoints = waypoints
  return true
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

/** In range through a wall is not caught. */
export function hasCaught(world: World, position: Vec3, quarry: Vec3, rangeYards: number): boolean {
  return distance(position, quarry) <= rangeYards && world.hasSight(position, quarry)
}
