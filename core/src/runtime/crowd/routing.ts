// From a request to a path. Every source's goal passes through here, so none leads off the navmesh, through a closed
// door, or part of the way, unless a server would cut it short.
import { cos, distance, isInsideAny, radians, sin, type Vec3 } from '../../space/index.ts'
import type { MoverStatus } from '../arbiter/index.ts'
import type { ActorMover } from '../controller/index.ts'
import type { Actor, CrowdRequest, Route } from './actor.ts'
import { GOAL, NO_PATH, NOBODY } from './columns/index.ts'
import type { FindWalk } from './pathfinder.ts'
import { roundHazards, roundObstacles } from './way-round.ts'
import type { World } from './world.ts'

const UNMOVED_YARDS = 0.05

/** What an actor's controller drives. */
export class NavMeshMover implements ActorMover<CrowdRequest, Route> {
  readonly #world: World
  readonly #actor: Actor

  constructor(world: World, actor: Actor) {
    this.#world = world
    this.#actor = actor
  }

  /** Whoever is feared on a link flees from its far end. */
  position(): Vec3 {
    const actor = this.#actor
    return actor.isOnLink && actor.controller.control === 'fear' ? actor.footing : actor.position
  }

  forward(): Vec3 {
    return this.#world.table.poses.facingOf(this.#actor.index)
  }

  locate(actorId: string): Vec3 | undefined {
    const target = this.#actor.route?.target
    return (target?.id === actorId && target.isPresent ? target : this.#world.find(actorId))?.position
  }

  status(): MoverStatus {
    const { isLost, isMoving, route } = this.#actor
    if (isLost) return 'lost'
    if (isMoving) return 'moving'
    // A chase or a follow asks for the next stretch. A move to a point does not.
    return route?.isCut && !route.target ? 'lost' : 'idle'
  }

  plan(request: CrowdRequest): Route | undefined {
    const { goal } = request
    const target = goal.kind === 'point' ? undefined : this.#world.find(goal.targetId)
    if (goal.kind !== 'point' && !target) return undefined
    const isBeside = goal.kind === 'follow'
    const route: Route = {
      request,
      target,
      aheadYards: isBeside ? cos(radians(goal.angleDegrees)) * goal.distanceYards : 0,
      asideYards: isBeside ? sin(radians(goal.angleDegrees)) * goal.distanceYards : 0,
      aim: goal.kind === 'point' ? goal.point : target!.position,
      path: NO_PATH,
      avoidsObstacles: request.avoidObstacles ?? false,
      isCut: false,
    }
    return planPath(this.#world, this.#actor, route) ? route : undefined
  }

  start(route: Route): void {
    const isMakingRoom = this.#isMakingRoomAt(route)
    setRoute(this.#world, this.#actor, route)
    if (!isMakingRoom) followRoute(this.#world, this.#actor, route)
  }

  walk(waypoints: readonly Vec3[]): void {
    setRoute(this.#world, this.#actor, undefined)
    this.#actor.follow(waypoints)
  }

  stop(): void {
    this.walk(NO_PATH)
  }

  /** A hold that is renewed while its actor steps aside for another must not call it back. */
  #isMakingRoomAt({ aim, target }: Route): boolean {
    const { route, index, isMoving } = this.#actor
    const { table, tuning } = this.#world
    if (!route || route.target || target || !isMoving || !table.along.isSidestep[index]) return false
    return distance(route.aim, aim) <= tuning.arbiter.duplicateYards
  }
}

/** Finds a new path for the actor's request. A flee leg just stops. */
export function repath(world: World, actor: Actor): void {
  const { route } = actor
  if (route && planPath(world, actor, route)) {
    followRoute(world, actor, route)
    return
  }
  setRoute(world, actor, undefined)
  actor.follow(NO_PATH)
  actor.isLost = route !== undefined
}

/**
 * Has an actor that an obstacle has stopped go round it, whichever source has the actor, and as near to a goal in it as it can.
 * Says whether it has dealt with it. One that runs no behaviours does only what it was asked.
 */
export function goRound(world: World, actor: Actor): boolean {
  const { route, className, kind, pathAhead, position } = actor
  const { behaviours, classes } = world.tuning
  const isAble = className ? !classes[className].without.includes('obstacleAvoidance') : kind === 'summon'
  if (!route || !isAble || !behaviours.obstacleAvoidance.enabled) return false
  // A way round that was planned from this very spot is the best that there is.
  if (!route.avoidsObstacles || distance(route.path[0] ?? position, position) > UNMOVED_YARDS) {
    route.avoidsObstacles = true
    repath(world, actor)
  } else if (isInsideAny(world.barriers.obstacles, pathAhead.at(-1)!)) world.table.halt(actor.index)
  else return false
  return true
}

/** Sets an actor down somewhere else. That is its step for this tick. */
export function relocate(world: World, actor: Actor, position: Vec3, kind: 'pull' | 'relocation'): void {
  const { poses, along, stepKinds } = world.table
  poses.put(actor.index, position)
  along.isOnLink[actor.index] = 0
  stepKinds[actor.index] = kind
  world.noteMovement()
  repath(world, actor)
}

/** Sets a totem down, for the first time or again. */
export function placeTotem(world: World, totem: Actor, position: Vec3): void {
  if (totem.isPresent) relocate(world, totem, position, 'relocation')
  else {
    world.table.putDown(totem.index, position)
    world.admit(totem)
  }
}

/** In range through a wall is not caught. */
function hasCaught(world: World, position: Vec3, quarry: Vec3, rangeYards: number): boolean {
  return distance(position, quarry) <= rangeYards && world.hasSight(position, quarry)
}

function setRoute({ table: { routes, dirty } }: World, actor: Actor, route: Route | undefined): void {
  const { index, kind, team } = actor
  const goal = route?.request.goal
  actor.route = route
  routes.goal[index] = GOAL[goal?.kind ?? 'none']
  routes.target[index] = route?.target?.index ?? NOBODY
  routes.aheadYards[index] = route?.aheadYards ?? 0
  routes.asideYards[index] = route?.asideYards ?? 0
  routes.rangeYards[index] = goal?.kind === 'chase' ? goal.rangeYards : 0
  routes.dashFactor[index] = route?.request.dashFactor ?? 0
  routes.catchesUp[index] = Number(kind === 'bot' && goal?.kind === 'follow' && route?.target?.team === team)
  routes.hasArrived[index] = 0
  dirty.controller[index] = 1
}

function followRoute({ table }: World, actor: Actor, { aim, path }: Route): void {
  table.routes.aims.put(actor.index, aim)
  actor.follow(path)
}

/** Gives a route a path from where the actor is now, and says whether there is one. */
function planPath(world: World, actor: Actor, route: Route): boolean {
  const { target, request } = route
  const { goal } = request
  if (target?.isPresent === false) return false
  if (target) {
    const { poses } = world.table
    const { aheadYards, asideYards } = route
    const { index } = target
    route.aim = [
      poses.besideX(index, aheadYards, asideYards),
      poses.y(index),
      poses.besideZ(index, aheadYards, asideYards),
    ]
  }
  const { aim } = route
  route.path = NO_PATH
  route.isCut = false
  if (goal.kind === 'chase' && hasCaught(world, actor.position, aim, goal.rangeYards)) return true

  // A follower's place may lie in a wall or over a drop, so it is the nearest to it that its leader could walk to.
  // A quarry on a link is chased to where it will land.
  const end =
    target && goal.kind === 'follow'
      ? actor.pathfinder.groundToward(target.footing, aim)
      : (target?.footing ?? aim)
  let path = actor.pathfinder.findWalk(actor.footing, end)
  route.isCut = !path
  path ??= actor.pathfinder.findCutWalk(actor.footing, end)
  if (!path) return false
  if (request.avoidHazards) path = roundHazards(walksInBounds(world, actor), path, world.hazards)
  if (route.avoidsObstacles)
    path = roundObstacles(walksInBounds(world, actor), path, world.barriers.obstacles)
  route.path = path
  return true
}

/** A way round never leads out of bounds. */
function walksInBounds(world: World, actor: Actor): FindWalk {
  return (from, to) => {
    const leg = actor.pathfinder.findWalk(from, to)
    return leg?.some((point) => world.isOutOfBounds(actor, point)) ? undefined : leg
  }
}
