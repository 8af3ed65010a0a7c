// How bots and summons keep clear of one another. Every shift is tried on the navmesh before it is made.
import { alongHeading, distance, groundDistance, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'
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
export function giveWay(world: World, actor: Actor, yards: number): number {
  const { clearanceYards } = world.tuning.actors
  const { position, mover } = actor
  // One that was crowded out of its place, and is sent there again, does not shuffle to and fro.
  const isSettingOut =
    mover.nextWaypoint === 1 && groundDistance(position, mover.waypoints[0]!) < SETTING_OUT_YARDS
  if (isSettingOut && isCrowdedOut(world, actor)) {
    mover.halt()
    return 0
  }
  const others = clearanceYards > 0 ? world.crowd.gather(position, LOOK_AHEAD * clearanceYards, actor) : 0
  if (others === 0) return yards

  mover.face(mover.waypoints[mover.nextWaypoint]!)
  const other = firstInWay(actor, world.crowd.gathered, others, clearanceYards)
  if (!other) return yards
  if (goesSameWay(actor, other.actor)) return yards / 2
  const end = mover.waypoints.at(-1)!
  const gap = groundDistance(position, other.actor.position)
  const left = distance(position, end)

  if (isCrowdedOut(world, actor)) {
    // The ground nearer the end is full once it holds about as many as it has room for.
    const crowd = standingNear(world, actor, end, left).length
    const isFull = left <= TOUCHING * clearanceYards * Math.sqrt(crowd / 2 + 0.5)
    if (isFull && gap <= TOUCHING * clearanceYards && !other.actor.mover.isMoving) {
      mover.halt()
      return 0
    }
  }
  if (left <= other.ahead) return yards
  const needed = (clearanceYards - Math.abs(other.aside)) / Math.max(other.ahead / 2, yards)
  const slant = Math.min(needed, SHARPEST_SWERVE) * (other.aside > 0 ? -1 : 1)
  return swerve(world, actor, slant, yards) ? 0 : yards
}

/** An actor that stands on another steps to the nearest free spot. Of two that could, the later in the cast does. */
export function makeRoom(world: World, actor: Actor): void {
  const { clearanceYards } = world.tuning.actors
  const { position, mover } = actor
  const under = standingNear(world, actor, position, OVERLAPPING * clearanceYards)
  if (!under.some((other) => other.index < actor.index || !other.givesWay)) return

  const aim = mover.route?.aim
  for (const share of SIDESTEPS) {
    const spots = TURNS.map((turn) => alongHeading(position, mover.facing + turn, share * clearanceYards))
    if (aim) spots.sort((a, b) => groundDistance(a, aim) - groundDistance(b, aim))
    for (const spot of spots) {
      if (isTaken(world, actor, spot) || !world.isSafe(actor, spot)) continue
      const ground = openGround(world, actor, position, spot)
      const walk = ground && actor.findWalk(position, ground)
      if (!walk) continue
      mover.sidestep(walk)
      return
    }
  }
}

/** Whether it is near the end of its walk, on safe ground, and another stands there. */
function isCrowdedOut(world: World, actor: Actor): boolean {
  const { clearanceYards } = world.tuning.actors
  const end = actor.mover.waypoints.at(-1)!
  return (
    actor.mover.route?.kind !== 'chase' &&
    distance(actor.position, end) < CROWDED_OUT * clearanceYards &&
    standingNear(world, actor, end, OVERLAPPING * clearanceYards).length > 0 &&
    world.isSafe(actor, actor.position)
  )
}

/** Whether another stands on the spot, or is about to. */
function isTaken(world: World, actor: Actor, spot: Vec3): boolean {
  const { clearanceYards } = world.tuning.actors
  return world.crowdNear(actor, spot, CROWDED_OUT * clearanceYards).some(({ mover, position }) => {
    const rest = mover.isMoving ? mover.waypoints.at(-1)! : position
    return groundDistance(rest, spot) < clearanceYards
  })
}

function standingNear(world: World, actor: Actor, point: Vec3, yards: number): readonly Actor[] {
  const near = world.crowdNear(actor, point, yards)
  return near.length === 0 ? near : near.filter(({ mover }) => !mover.isMoving)
}

function goesSameWay({ mover }: Actor, { mover: other }: Actor): boolean {
  return other.isMoving && mover.facingX * other.facingX + mover.facingZ * other.facingZ > SAME_WAY
}

function firstInWay(actor: Actor, others: readonly Actor[], count: number, clearanceYards: number) {
  const { position, mover } = actor
  let first: { actor: Actor; ahead: number; aside: number } | undefined
  for (let index = 0; index < count; index++) {
    const other = others[index]!
    const x = other.position[0] - position[0]
    const z = other.position[2] - position[2]
    const ahead = x * mover.facingX + z * mover.facingZ
    const aside = z * mover.facingX - x * mover.facingZ
    const isAhead = ahead > 0 || (ahead === 0 && other.index < actor.index)
    if (!isAhead || Math.abs(aside) >= clearanceYards || ahead >= (first?.ahead ?? Infinity)) continue
    if (goesSameWay(actor, other) && groundDistance(position, other.position) >= clearanceYards) continue
    first = { actor: other, ahead, aside }
  }
  return first
}

/** Steps off the walk at a slant, if both that step and the way back to the walk are open. */
function swerve(world: World, actor: Actor, slant: number, yards: number): boolean {
  const { position, mover, navmesh } = actor
  const { waypoints, facingX, facingZ } = mover
  let next = mover.nextWaypoint
  const rejoinYards = LOOK_AHEAD * world.tuning.actors.clearanceYards
  for (; next < waypoints.length - 1 && distance(position, waypoints[next]!) < rejoinYards; next++) {
    if (navmesh.isLanding(waypoints[next]!)) return false
  }
  const rejoin = waypoints[next]!
  if (navmesh.isLanding(rejoin) || distance(position, rejoin) <= yards) return false

  // A slope lengthens the step, so it falls a little short over the ground.
  const forward = (0.9 * yards) / Math.sqrt(1 + slant * slant)
  const x = position[0] + (facingX - facingZ * slant) * forward
  const z = position[2] + (facingZ + facingX * slant) * forward
  const ground = openGround(world, actor, position, [x, position[1], z])
  if (!ground || distance(position, ground) > yards || !world.isSafe(actor, ground)) return false
  const back = openGround(world, actor, ground, rejoin)
  if (!back || Math.abs(back[1] - rejoin[1]) > SAME_FLOOR_YARDS) return false
  mover.stepTo(ground, next)
  return true
}

function openGround({ barriers }: World, { navmesh }: Actor, from: Vec3, to: Vec3): Vec3 | undefined {
  const { point, blocked } = navmesh.castAlongGround(from, to)
  return blocked || barriers.stops(from, point) ? undefined : point
}
