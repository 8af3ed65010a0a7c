// Where bots and summons come to rest among one another.
import { alongHeading, distance, groundDistance, type Vec3 } from '../../../space/index.ts'
import { GOAL } from '../columns/index.ts'
import type { World } from '../world.ts'
import { clearanceBetween, clearanceOf, overlappedAt } from './neighbours.ts'
import { beginSqueeze, SQUEEZE } from './squeeze.ts'

// These lengths are in clearances.
/** Within this of a goal that is taken, a bot that is held up stops where it is. */
const CROWDED_OUT = 4
/** Where a free spot is looked for. */
const RINGS = [1.1, 2.2, 3.3, 4.4, 5.5, 6.6]
/** How many a crowd round a goal holds for each square clearance of its radius: a thin one, and a dense one. */
const DENSITY = { thin: 0.4, dense: 1.5 }
const SETTING_OUT_YARDS = 0.01
/** One that has been held up for this long takes its place as one that stands does. */
const LOITERING_MS = 500
/** One that others have kept this far from its goal goes on, once it has stood this long and there is room. */
const GOING_ON = { yards: 2, afterMs: 2000 }

/** Whether another stands on `goal`, and the actor is on safe ground at the edge of those who stand round it. */
export function isCrowdedOut(world: World, index: number, goal: Vec3): boolean {
  const { table } = world
  if (table.routes.goal[index] === GOAL.chase) return false
  const isPassing = (other: number): boolean =>
    table.isMoving(other) && world.nowMs - table.along.movedAtMs[other]! < LOITERING_MS
  if (overlappedAt(world, index, goal).every(isPassing)) return false
  const position = table.poses.at(index)
  const clearances = distance(position, goal) / clearanceOf(world, index)
  const isNear =
    clearances < CROWDED_OUT || clearances < 1 + Math.sqrt(crowdRound(world, index, goal) / DENSITY.thin)
  return isNear && world.isSafe(world.actors[index]!, position)
}

/**
 * Deals with an actor that is kept from a goal that is taken. It stops at the edge of a dense crowd, and goes on to a
 * free spot nearer the goal if it is held up at a thin one. Says whether it did either.
 */
export function settleShort(
  world: World,
  index: number,
  { isTouching, isHeldUp }: { isTouching: boolean; isHeldUp: boolean },
): boolean {
  const { table } = world
  const path = table.paths[index]!
  const goal = path.at(-1)!
  const position = table.poses.at(index)
  const clearances = distance(position, goal) / clearanceOf(world, index)
  if (!isCrowdedOut(world, index, goal)) return false
  // One that was crowded out of its place, and is sent there again, does not shuffle to and fro.
  const isSentAgain = clearances < CROWDED_OUT && groundDistance(position, path[0]!) < SETTING_OUT_YARDS
  const isAtCrowd =
    isTouching && DENSITY.dense * (clearances - 1) * clearances <= crowdRound(world, index, goal)
  if (!isSentAgain && !isAtCrowd && !isHeldUp) return false
  const rings =
    isSentAgain || isAtCrowd || clearances < CROWDED_OUT ? [] : RINGS.filter((ring) => ring < clearances - 1)
  if (!stepToFreeSpot(world, index, goal, rings)) giveUp(world, index)
  return true
}

function giveUp({ table, nowMs }: World, index: number): void {
  table.halt(index)
  table.along.isSidestep[index] = 1
  table.along.gaveUpAtMs[index] = nowMs
}

/** Whether an actor that stands where others have left it should make for its goal again. */
export function mayGoOn(world: World, index: number): boolean {
  const { along, routes, poses } = world.table
  const sinceMs = Math.max(along.movedAtMs[index]!, along.gaveUpAtMs[index]!)
  if (!along.isSidestep[index] || world.nowMs - sinceMs < GOING_ON.afterMs) return false
  const isChase = routes.goal[index] === GOAL.chase
  const { route } = world.actors[index]!
  // A place may lie in a wall, and then the path ends short of it.
  const goal = isChase ? route?.aim : route?.path.at(-1)
  if (!goal || distance(poses.at(index), goal) <= routes.rangeYards[index]! + GOING_ON.yards) return false
  return isChase || overlappedAt(world, index, goal, 1).length === 0
}

/** Sends an actor whose goal is taken to the free spot nearest to it. With none, it stops where it is. */
export function goBesideGoal(world: World, index: number): void {
  if (!stepToFreeSpot(world, index, world.table.paths[index]!.at(-1)!, RINGS)) giveUp(world, index)
}

/** An actor that stands on another steps to the nearest free spot. Of two that could, the later to stop does. */
export function makeRoom(world: World, index: number): void {
  const { poses, flags, along } = world.table
  const position = poses.at(index)
  const mustYield = (other: number): boolean =>
    !world.table.isMoving(other) &&
    (!flags.givesWay[other] || (along.movedAtMs[index]! - along.movedAtMs[other]! || index - other) > 0)
  if (overlappedAt(world, index, position).some(mustYield) && stepToFreeSpot(world, index, position, RINGS))
    beginSqueeze(world, index, SQUEEZE.long)
}

/** How many stand nearer to `goal` than the actor does. */
function crowdRound({ solids, table }: World, index: number, goal: Vec3): number {
  const near = solids.within(goal, distance(table.poses.at(index), goal), index)
  return near.filter((other) => !table.isMoving(other)).length
}

/** Sends the actor to a spot on the first of these rings round `centre` that has one, without giving up its request. */
function stepToFreeSpot(world: World, index: number, centre: Vec3, rings: readonly number[]): boolean {
  const actor = world.actors[index]!
  const { position, facing, route, pathfinder } = actor
  const isOnSafeGround = world.isSafe(actor, position)
  const cost = (spot: Vec3): number =>
    groundDistance(spot, position) + groundDistance(spot, route?.aim ?? centre)
  for (const ring of rings) {
    const count = Math.round(2 * Math.PI * ring)
    const spots = Array.from({ length: count }, (_, place) =>
      alongHeading(
        centre,
        facing + Math.PI / 2 + (2 * Math.PI * place) / count,
        ring * clearanceOf(world, index),
      ),
    )
    for (const spot of spots.sort((a, b) => cost(a) - cost(b))) {
      if (isTaken(world, index, spot) || !world.isSafe(actor, spot)) continue
      const ground = pathfinder.openGround(centre, spot)
      const path = ground && pathfinder.findWalk(position, ground)
      if (!path || (isOnSafeGround && !path.every((point) => world.isSafe(actor, point)))) continue
      actor.follow(path)
      world.table.along.isSidestep[index] = 1
      return true
    }
  }
  return false
}

/** Whether another is on the spot, or is on its way there. */
function isTaken(world: World, index: number, spot: Vec3): boolean {
  const { solids, table } = world
  const endsThere = (other: number): boolean =>
    table.isMoving(other) &&
    groundDistance(table.paths[other]!.at(-1)!, spot) < clearanceBetween(world, index, other)
  return (
    overlappedAt(world, index, spot, 1).length > 0 ||
    solids.within(spot, 2 * solids.cellYards, index).some(endsThere)
  )
}
