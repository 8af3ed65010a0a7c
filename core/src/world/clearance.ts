// How bots and summons keep clear of one another. Every shift is tried on the navmesh before it is made.
import { alongHeading, distance, groundDistance, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
import { NOBODY } from './columns/index.ts'
import type { World } from './world.ts'

// These lengths are in clearances.
export const LOOK_AHEAD = 2.5
/** Within this of a goal that is taken, a bot stops at the first that stands in its way. */
export const CROWDED_OUT = 4
const TOUCHING = 1.5
const OVERLAPPING = 0.9
const SIDESTEPS = [1.1, 2.2, 3.3]

/** Sideways over forward. It keeps a swerve one way, and then the other, short of a jitter's turn. */
const SHARPEST_SWERVE = 0.8
const TURNS = [2, -2, 1, -1, 0, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4)
/** The cosine of the angle within which two walk the same way. */
const SAME_WAY = 0.7
const SETTING_OUT_YARDS = 0.01
const SAME_FLOOR_YARDS = 0.5

/**
 * Deals with whoever is in the way of a step of `yards`, by swerving, dropping back or stopping.
 * Gives how far the actor should still go along its walk.
 */
export function giveWay(world: World, index: number, yards: number): number {
  const { poses, walks } = world
  const next = walks.next[index]!
  // One that was crowded out of its place, and is sent there again, does not shuffle to and fro.
  const isSettingOut =
    next === 1 && poses.groundYardsTo(index, walks.windows, walks.slotOf(index, 0)) < SETTING_OUT_YARDS
  if (isSettingOut && isCrowdedOut(world, index)) {
    walks.halt(index)
    return 0
  }
  const others = world.crowd.gatherRound(index, LOOK_AHEAD * world.tuning.actors.clearanceYards)
  if (others === 0) return yards

  const slot = walks.slotOf(index, next)
  poses.face(index, walks.windows.x(slot), walks.windows.z(slot))
  const other = firstInWay(world, index, others)
  if (other === NOBODY) return yards
  return goesSameWay(world, index, other) ? yards / 2 : getPast(world, index, other, yards)
}

/** An actor that stands on another steps to the nearest free spot. Of two that could, the later in the cast does. */
export function makeRoom(world: World, index: number): void {
  const { clearanceYards } = world.tuning.actors
  const position = world.poses.at(index)
  const under = standingNear(world, index, position, OVERLAPPING * clearanceYards)
  if (!under.some((other) => other < index || !world.gaits.givesWay[other])) return

  const actor = world.cast[index]!
  const { facing, route } = actor.mover
  for (const share of SIDESTEPS) {
    const spots = TURNS.map((turn) => alongHeading(position, facing + turn, share * clearanceYards))
    if (route) spots.sort((a, b) => groundDistance(a, route.aim) - groundDistance(b, route.aim))
    for (const spot of spots) {
      if (isTaken(world, index, spot) || !world.isSafe(actor, spot)) continue
      const ground = openGround(world, actor, position, spot)
      const walk = ground && actor.findWalk(position, ground)
      if (!walk) continue
      actor.mover.sidestep(walk)
      return
    }
  }
}

/** As `giveWay`, for one that stands in the way or crosses it. */
function getPast(world: World, index: number, other: number, yards: number): number {
  const { poses, walks } = world
  const { clearanceYards } = world.tuning.actors
  const end = walks.end(index)
  const left = distance(poses.at(index), end)

  if (isCrowdedOut(world, index)) {
    // The ground nearer the end is full once it holds about as many as it has room for.
    const crowd = standingNear(world, index, end, left).length
    const isFull = left <= TOUCHING * clearanceYards * Math.sqrt(crowd / 2 + 0.5)
    const isTouching = poses.groundYardsTo(index, poses, other) <= TOUCHING * clearanceYards
    if (isFull && isTouching && !walks.isMoving(other)) {
      walks.halt(index)
      return 0
    }
  }
  const ahead = poses.aheadYards(index, other)
  const aside = poses.asideYards(index, other)
  if (left <= ahead) return yards
  const needed = (clearanceYards - Math.abs(aside)) / Math.max(ahead / 2, yards)
  const slant = Math.min(needed, SHARPEST_SWERVE) * (aside > 0 ? -1 : 1)
  return swerve(world, index, slant, yards) ? 0 : yards
}

/** Whether it is near the end of its walk, on safe ground, and another stands there. */
function isCrowdedOut(world: World, index: number): boolean {
  if (world.courses.kinds[index] === 'chase') return false
  const { clearanceYards } = world.tuning.actors
  const position = world.poses.at(index)
  const end = world.walks.end(index)
  return (
    distance(position, end) < CROWDED_OUT * clearanceYards &&
    standingNear(world, index, end, OVERLAPPING * clearanceYards).length > 0 &&
    world.isSafe(world.cast[index]!, position)
  )
}

/** Whether another stands on the spot, or is about to. */
function isTaken({ crowd, poses, walks, tuning }: World, index: number, spot: Vec3): boolean {
  const { clearanceYards } = tuning.actors
  return crowd.within(spot, CROWDED_OUT * clearanceYards, index).some((other) => {
    const rest = walks.isMoving(other) ? walks.end(other) : poses.at(other)
    return groundDistance(rest, spot) < clearanceYards
  })
}

function standingNear({ crowd, walks }: World, index: number, point: Vec3, yards: number): number[] {
  const near = crowd.within(point, yards, index)
  return near.length === 0 ? near : near.filter((other) => !walks.isMoving(other))
}

function goesSameWay({ poses: { facingX, facingZ }, walks }: World, index: number, other: number): boolean {
  return (
    walks.isMoving(other) && facingX[index]! * facingX[other]! + facingZ[index]! * facingZ[other]! > SAME_WAY
  )
}

/** Of the `count` that the crowd has just gathered. */
function firstInWay(world: World, index: number, count: number): number {
  const { crowd, poses } = world
  const { clearanceYards } = world.tuning.actors
  let first = NOBODY
  let firstAhead = Infinity
  for (let place = 0; place < count; place++) {
    const other = crowd.gathered[place]!
    const ahead = poses.aheadYards(index, other)
    const isAhead = ahead > 0 || (ahead === 0 && other < index)
    if (!isAhead || ahead >= firstAhead || Math.abs(poses.asideYards(index, other)) >= clearanceYards)
      continue
    if (goesSameWay(world, index, other) && poses.groundYardsTo(index, poses, other) >= clearanceYards)
      continue
    first = other
    firstAhead = ahead
  }
  return first
}

/** Steps off the walk at a slant, if both that step and the way back to the walk are open. */
function swerve(world: World, index: number, slant: number, yards: number): boolean {
  const { poses, walks } = world
  const { windows, isLanding } = walks
  const rejoinYards = LOOK_AHEAD * world.tuning.actors.clearanceYards
  const last = walks.counts[index]! - 1
  let next = walks.next[index]!
  let slot = walks.slotOf(index, next)
  while (!isLanding[slot] && next < last && poses.yardsTo(index, windows, slot) < rejoinYards)
    slot = walks.slotOf(index, ++next)
  if (isLanding[slot] || poses.yardsTo(index, windows, slot) <= yards) return false
  const position = poses.at(index)
  const rejoin = windows.at(slot)

  // A slope lengthens the step, so it falls a little short over the ground.
  const forward = (0.9 * yards) / Math.sqrt(1 + slant * slant)
  const facingX = poses.facingX[index]!
  const facingZ = poses.facingZ[index]!
  const x = position[0] + (facingX - facingZ * slant) * forward
  const z = position[2] + (facingZ + facingX * slant) * forward
  const actor = world.cast[index]!
  const ground = openGround(world, actor, position, [x, position[1], z])
  if (!ground || distance(position, ground) > yards || !world.isSafe(actor, ground)) return false
  const back = openGround(world, actor, ground, rejoin)
  if (!back || Math.abs(back[1] - rejoin[1]) > SAME_FLOOR_YARDS) return false
  poses.put(index, ground)
  walks.next[index] = next
  return true
}

function openGround({ barriers }: World, { navmesh }: Actor, from: Vec3, to: Vec3): Vec3 | undefined {
  const { point, blocked } = navmesh.castAlongGround(from, to)
  return blocked || barriers.stops(from, point) ? undefined : point
}
