// Where bots and summons come to rest among one another.
import { alongHeading, distance, groundDistance, type Vec3 } from '../../space/index.ts'
import { GOAL } from './columns/index.ts'
import type { World } from './world.ts'

// These lengths are in clearances.
/** Within this of a goal that is taken, a bot stops at the first that stands in its way. */
const CROWDED_OUT = 4
const OVERLAPPING = 0.97
const SIDESTEPS = [1.1, 2.2, 3.3]
/** How many a crowd holds for each square clearance of its radius: half as many as could be packed. */
const DENSITY = 1.8
const TURNS = [2, -2, 1, -1, 0, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4)

/** The room that an actor keeps between its centre and that of another of its size. */
export const clearanceOf = ({ table, tuning }: World, index: number): number =>
  tuning.actors.clearanceYards * table.avoidance.size[index]!

export const clearanceBetween = (world: World, index: number, other: number): number =>
  (clearanceOf(world, index) + clearanceOf(world, other)) / 2

/** Whether another stands on `goal`, and the actor is on safe ground at the edge of those who stand round it. */
export function isCrowdedOut(world: World, index: number, goal: Vec3): boolean {
  if (world.table.routes.goal[index] === GOAL.chase || standingOn(world, index, goal).length === 0)
    return false
  const position = world.table.poses.at(index)
  const clearances = distance(position, goal) / clearanceOf(world, index)
  const isNear =
    clearances < CROWDED_OUT || clearances < 1 + Math.sqrt(crowdRound(world, index, goal) / DENSITY)
  return isNear && world.isSafe(world.actors[index]!, position)
}

/** How many stand nearer to `goal` than the actor does. */
export function crowdRound({ solids, table }: World, index: number, goal: Vec3): number {
  const near = solids.within(goal, distance(table.poses.at(index), goal), index)
  return near.filter((other) => !table.isMoving(other)).length
}

/** An actor that stands on another steps to the nearest free spot. Of two that could, the one of higher index does. */
export function makeRoom(world: World, index: number): void {
  const { poses, flags, along } = world.table
  const position = poses.at(index)
  if (!standingOn(world, index, position).some((other) => other < index || !flags.givesWay[other])) return

  const actor = world.actors[index]!
  const { facing, route, pathfinder } = actor
  for (const share of SIDESTEPS) {
    const spots = TURNS.map((turn) =>
      alongHeading(position, facing + turn, share * clearanceOf(world, index)),
    )
    if (route) spots.sort((a, b) => groundDistance(a, route.aim) - groundDistance(b, route.aim))
    for (const spot of spots) {
      if (isTaken(world, index, spot) || !world.isSafe(actor, spot)) continue
      const ground = pathfinder.openGround(position, spot)
      const path = ground && pathfinder.findWalk(position, ground)
      if (!path) continue
      actor.follow(path)
      along.isSidestep[index] = 1
      return
    }
  }
}

/** The others who stand where the actor would overlap them, if it stood on this spot. */
function standingOn(world: World, index: number, spot: Vec3): number[] {
  const { solids, table } = world
  const near = solids.within(spot, solids.cellYards / 4, index)
  if (near.length === 0) return near
  return near.filter(
    (other) =>
      !table.isMoving(other) &&
      distance(table.poses.at(other), spot) < OVERLAPPING * clearanceBetween(world, index, other),
  )
}

/** Whether another stands on the spot, or is about to. */
function isTaken(world: World, index: number, spot: Vec3): boolean {
  const { solids, table } = world
  return solids.within(spot, solids.cellYards, index).some((other) => {
    const rest = table.isMoving(other) ? table.paths[other]!.at(-1)! : table.poses.at(other)
    return groundDistance(rest, spot) < clearanceBetween(world, index, other)
  })
}
