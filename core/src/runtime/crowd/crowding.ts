// Where bots and summons come to rest among one another. It goes by their bodies: see `ActorTable.bodies`.
import { alongHeading, distance, groundDistance, type Vec3 } from '../../space/index.ts'
import { PathFollower } from '../navigation/index.ts'
import { GOAL } from './columns/index.ts'
import type { World } from './world.ts'

// These lengths are in clearances.
/** Within this of a goal that is taken, a bot that is held up stops where it is. */
const CROWDED_OUT = 4
/** Nearer than this, two overlap. It is a little under 1, so that rounding does not part two who touch. */
export const OVERLAPPING = 0.98
/** Where a free spot is looked for. */
const RINGS = [1.1, 2.2, 3.3, 4.4, 5.5, 6.6]
const LANDING_STEP = 0.25
/** A squeeze past one other, and past a crowd. */
export const SHORT_SQUEEZE = 2.5
export const LONGEST_SQUEEZE = 20
/** How many a crowd round a goal holds for each square clearance of its radius: a thin one, and a dense one. */
const DENSITY = { thin: 0.4, dense: 1.5 }
const SETTING_OUT_YARDS = 0.01
/** One that has been held up for this long takes its place as one that stands does. */
const LOITERING_MS = 500

const follower = new PathFollower()

/** The room that an actor keeps between its centre and that of another of its size. */
export const clearanceOf = ({ table, tuning }: World, index: number): number =>
  tuning.actors.clearanceYards * table.avoidance.size[index]!

export const clearanceBetween = (world: World, index: number, other: number): number =>
  (clearanceOf(world, index) + clearanceOf(world, other)) / 2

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
  if (!stepToFreeSpot(world, index, goal, rings)) table.halt(index)
  return true
}

/** Sends an actor whose goal is taken to the free spot nearest to it, if there is one. */
export const goBesideGoal = (world: World, index: number): boolean =>
  stepToFreeSpot(world, index, world.table.paths[index]!.at(-1)!, RINGS)

/** An actor that stands on another steps to the nearest free spot. Of two that could, the later to stop does. */
export function makeRoom(world: World, index: number): void {
  const { poses, flags, along } = world.table
  const position = poses.at(index)
  const mustYield = (other: number): boolean =>
    !world.table.isMoving(other) &&
    (!flags.givesWay[other] || (along.movedAtMs[index]! - along.movedAtMs[other]! || index - other) > 0)
  if (overlappedAt(world, index, position).some(mustYield) && stepToFreeSpot(world, index, position, RINGS))
    squeeze(world, index, LONGEST_SQUEEZE)
}

/**
 * Has the actor brush past whoever is in its way, if its path has a free place within so many clearances. Its body is
 * put there at once, so nobody else can take the place, and it never stops inside another. Only a short squeeze passes
 * a fellow, one that goes the same way, or it would jump the whole queue.
 */
export function squeeze(
  world: World,
  index: number,
  mostClearances: number,
  isFellow?: (other: number) => boolean,
): 'started' | 'too far' | 'no room' {
  const { poses, bodies, along, paths, avoidance } = world.table
  const path = paths[index]!
  const stepYards = LANDING_STEP * clearanceOf(world, index)
  follower.place(poses.x(index), poses.y(index), poses.z(index), along.next[index]!)
  for (
    let steps = 1, hasMet = false, most = mostClearances;
    steps * LANDING_STEP <= most && follower.next < path.length;
    steps++
  ) {
    follower.advance(path, stepYards)
    const others = overlappedAt(world, index, follower.position, 1)
    if (isFellow && others.some(isFellow)) most = Math.min(most, SHORT_SQUEEZE)
    if (steps * LANDING_STEP > most) return 'too far'
    const isFree = others.length === 0
    hasMet ||= !isFree
    if (!isFree || (!hasMet && steps * LANDING_STEP < 1 && follower.next < path.length)) continue
    avoidance.squeezeYards[index] = steps * stepYards
    bodies.put(index, follower.position)
    world.solids.refile(index)
    return 'started'
  }
  return follower.next < path.length ? 'too far' : 'no room'
}

/** The others whose bodies the actor would be too near, if it stood on this spot. */
export function overlappedAt(world: World, index: number, spot: Vec3, share = OVERLAPPING): number[] {
  const { solids, table } = world
  const near = solids.within(spot, solids.cellYards / 4, index)
  if (near.length === 0) return near
  return near.filter(
    (other) => groundDistance(table.bodies.at(other), spot) < share * clearanceBetween(world, index, other),
  )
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
      if (!path) continue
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
