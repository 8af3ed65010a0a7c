// Has each actor's controller decide, and keeps chases and follows on their targets. A controller's update does nothing
// unless the actor has an aura, a queue or a new route, has just arrived, or has let its hold lapse. In other ticks
// the actor coasts without one, which changes no run.
import { isInsideAny } from '../../space/index.ts'
import type { Actor } from './actor.ts'
import { GOAL, NOBODY } from './columns/index.ts'
import { repath } from './routing.ts'
import type { World } from './world.ts'

/** A path to a target that is far off stays good until the target has moved this share of the way there. */
const FAR_DRIFT_SHARE = 0.25

/** All decide before any moves, so that the order of the actors does not decide who sees whom where. */
export function updateRoutes(world: World): void {
  const { dirty, routes, avoidance } = world.table
  for (const index of world.present) {
    if (mayBeDone(world, index) || dirty.controller[index]) updateController(world, world.actors[index]!)
    // A squeeze has its place reserved on the path that it began on.
    if (routes.goal[index]! >= GOAL.chase && avoidance.squeezeYards[index] === 0) trackTarget(world, index)
  }
}

/** Finds new paths where hazards have just opened, or obstacles gone. Many may do so together, and once is enough. */
export function heedAreas(world: World): void {
  const { hasNewHazard, hasLostObstacle } = world
  if (!hasNewHazard && !hasLostObstacle) return
  world.hasNewHazard = world.hasLostObstacle = false
  for (const index of world.present) {
    const actor = world.actors[index]!
    const { isMoving, route } = actor
    // One that stands short of its refuge would else stay, since to ask for that again is a duplicate.
    const isExposed = isMoving || isInsideAny(world.hazards, actor.position)
    const isBent = hasNewHazard && isExposed && route?.request.avoidHazards
    if (isBent || (hasLostObstacle && !isMoving && route?.avoidsObstacles)) repath(world, actor)
  }
}

/** Finds other paths for those that a door now cuts. A flee leg runs up against it instead. */
export function heedDoors(world: World): void {
  for (const index of world.present) {
    const actor = world.actors[index]!
    if (actor.route && world.barriers.doorCuts([actor.position, ...actor.pathAhead])) repath(world, actor)
  }
}

/** Whether it has just arrived at a point, or has been there and holds it no longer. */
function mayBeDone({ table, tuning, nowMs }: World, index: number): boolean {
  const { routes, poses } = table
  if (routes.goal[index] !== GOAL.point) return false
  const { arrivalYards, holdLapseMs } = tuning.arbiter
  if (routes.hasArrived[index]) return nowMs - routes.heldAtMs[index]! >= holdLapseMs
  if (table.isMoving(index) && poses.yardsTo(index, routes.aims, index) > arrivalYards) return false
  routes.hasArrived[index] = 1
  return true
}

function updateController({ table: { flags, dirty }, nowMs }: World, actor: Actor): void {
  const { index, kind, controller } = actor
  controller.update()
  const { control } = controller
  flags.speedYardsPerSecond[index] = controller.speedYardsPerSecond
  flags.watched[index] = actor.target && !control ? actor.target.index : NOBODY
  flags.walksNavMesh[index] = Number(kind !== 'player' && kind !== 'totem' && !actor.isExternal)
  flags.isPinned[index] = Number(actor.isPinned)
  flags.isFeared[index] = Number(control === 'fear')
  flags.isSolid[index] = Number(actor.isSolid)
  flags.givesWay[index] = Number(actor.givesWay)
  dirty.state[index] = 1
  if (nowMs >= actor.aurasEndMs && !actor.arbiter.hasPending) dirty.controller[index] = 0
}

function trackTarget(world: World, index: number): void {
  const { table } = world
  const { routes, poses, along } = table
  const target = routes.target[index]!
  const x = poses.besideX(target, routes.aheadYards[index]!, routes.asideYards[index]!)
  const z = poses.besideZ(target, routes.aheadYards[index]!, routes.asideYards[index]!)
  const y = poses.y(target)
  const driftYards = Math.sqrt(routes.aims.squareYardsTo(index, x, y, z))
  const leftYards = Math.sqrt(poses.squareYardsTo(index, x, y, z))
  const isMoving = table.isMoving(index)
  const isFar = isMoving && driftYards < FAR_DRIFT_SHARE * leftYards
  const isAtCut = !isMoving && world.level.navmesh.server && world.actors[index]!.route!.isCut
  if (isAtCut || (driftYards > world.tuning.actors.repathYards && !isFar)) repath(world, world.actors[index]!)
  else if (isMoving && routes.goal[index] === GOAL.chase && !along.isSidestep[index]) {
    if (leftYards <= routes.rangeYards[index]! && world.hasSight(poses.at(index), [x, y, z]))
      table.halt(index)
  }
}
