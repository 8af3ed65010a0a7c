// How bots and summons keep clear of one another on the move. No step goes into another's clearance: a bot slows,
// swerves along the most open heading, or waits. One that has waited long enough brushes past, so no crowd can jam.
import { cos, distance, groundDistance, radians, sin, type Vec3 } from '../../space/index.ts'
import { TICK_MS } from '../commands/index.ts'
import { NOBODY } from './columns/index.ts'
import { clearanceBetween, clearanceOf, crowdRound, isCrowdedOut } from './crowding.ts'
import type { World } from './world.ts'

// These lengths are in clearances.
/** How far ahead of its own edge it looks for whoever is in its way. */
const LOOK_AHEAD = 1.5
const TOUCHING = 0.5
/** Having got this far, it is no longer held up. */
const HEADWAY = 0.7
/** How far it looks round, and half the width of a cell of the grid that it looks in. */
export const NEIGHBOURHOOD = 1 + LOOK_AHEAD

/** How long it puts up with one that stands in its way or comes at it, and with a queue. */
const PATIENCE_MS = { alone: 400, inQueue: 1400 }
const SWERVES = [0, 20, -20, 40, -40, 60, -60, 80, -80, 95, -95].map((degrees) => ({
  ahead: cos(radians(degrees)),
  aside: sin(radians(degrees)),
}))
/** Cosines. Two within the first of each other walk the same way; no swerve turns past the second, which is no jitter. */
const SAME_WAY = 0.5
const SHARPEST_TURN = -0.35
/** What a yard straight to the side is worth, in yards ahead; and what keeping to the last heading adds. */
const SIDEWAYS_WORTH = 0.35
const STEADINESS = 0.25
/** A smaller share of a step is not worth taking. */
const LEAST_SHARE = 0.25
const SAME_FLOOR_YARDS = 1.5

export class LocalAvoidance {
  readonly #world: World
  /** How many the grid has gathered round the actor that is being steered. */
  #count = 0
  // What the latest `#look` found, in yards to go before touching: anyone, and anyone who will not have moved on.
  #toAnyone = 0
  #toBlocker = 0
  #blocker = NOBODY

  constructor(world: World) {
    this.#world = world
  }

  /**
   * Deals with whoever is in the way of a step of `yards` along the path, which would end over (`x`, `z`).
   * Gives the share of that step to take, which is 0 if the actor has swerved, stopped or must wait.
   */
  steer(index: number, x: number, z: number, yards: number): number {
    const world = this.#world
    const { poses, avoidance } = world.table
    this.#count = world.solids.gatherRound(index, world.solids.cellYards / 2)
    const alongX = x - poses.x(index)
    const alongZ = z - poses.z(index)
    const stepYards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    if (this.#count === 0 || stepYards === 0) return this.#goFreely(index)
    const wayX = alongX / stepYards
    const wayZ = alongZ / stepYards

    if (avoidance.isSqueezing[index] && this.#overlapsAnyone(index))
      return this.#squeeze(index, wayX, wayZ, stepYards)
    avoidance.isSqueezing[index] = 0
    this.#look(index, wayX, wayZ)
    const share = Math.min(1, this.#toAnyone / stepYards)
    const isOpen = this.#toBlocker >= LOOK_AHEAD * clearanceOf(world, index)
    if (isOpen && share === 1) return this.#goFreely(index)
    if (isOpen && share >= LEAST_SHARE) return this.#noteHeadway(index, share * stepYards, share)
    return this.#getPast(index, [wayX, 0, wayZ], stepYards, yards)
  }

  #getPast(index: number, way: Vec3, stepYards: number, yards: number): number {
    const world = this.#world
    const { table } = world
    const { avoidance, poses } = table
    const [toBlocker, blocker] = [this.#toBlocker, this.#blocker]
    const share = Math.min(1, this.#toAnyone / stepYards)
    const end = table.paths[index]!.at(-1)!
    const leftYards = groundDistance(poses.at(index), end)
    if (share === 1 && toBlocker >= leftYards) return this.#goFreely(index)
    if (blocker !== NOBODY && !table.isMoving(blocker) && this.#hasComeNearEnough(index, end, toBlocker)) {
      table.halt(index)
      return 0
    }

    const isInQueue = blocker === NOBODY || this.#goesSameWay(blocker, way[0], way[2])
    if (share < 1 && avoidance.heldUpMs[index]! >= (isInQueue ? PATIENCE_MS.inQueue : PATIENCE_MS.alone)) {
      avoidance.isSqueezing[index] = 1
      return this.#squeeze(index, way[0], way[2], stepYards)
    }
    const gainedYards = this.#swerve(index, yards, leftYards, isInQueue)
    if (gainedYards !== undefined) return this.#noteHeadway(index, gainedYards, 0)
    return share < LEAST_SHARE
      ? this.#noteHeadway(index, 0, 0)
      : this.#noteHeadway(index, share * stepYards, share)
  }

  /** Its goal is taken, and it has only just been sent there again, can get no nearer, or has come to a crowd. */
  #hasComeNearEnough(index: number, end: Vec3, toBlocker: number): boolean {
    const world = this.#world
    const { paths, poses, avoidance } = world.table
    if (!isCrowdedOut(world, index, end)) return false
    const position = poses.at(index)
    if (groundDistance(position, paths[index]![0]!) < 0.01 || avoidance.heldUpMs[index]! >= PATIENCE_MS.alone)
      return true
    const clearance = clearanceOf(world, index)
    const crowdYards = clearance * (1 + TOUCHING) * Math.sqrt((crowdRound(world, index, end) + 1) / 2)
    return toBlocker <= TOUCHING * clearance && distance(position, end) <= crowdYards
  }

  /** Steps off the path, if a heading beats the path's own and the way back is open. Gives the yards that it gains. */
  #swerve(index: number, yards: number, leftYards: number, isInQueue: boolean): number | undefined {
    const world = this.#world
    const { poses, along, paths } = world.table
    const actor = world.actors[index]!
    const position = poses.at(index)
    const path = paths[index]!
    const rejoins = this.#rejoinsOf(index, position)
    const next = rejoins.find((each) => actor.pathfinder.isOpenBetween(position, path[each]!))
    const toAimYards = next === undefined ? 0 : groundDistance(position, path[next]!)
    if (next === undefined || toAimYards <= yards) return undefined

    const aimX = (path[next]![0] - position[0]) / toAimYards
    const aimZ = (path[next]![2] - position[2]) / toAimYards
    const horizon = Math.min(LOOK_AHEAD * clearanceOf(world, index), leftYards)
    const facingX = poses.facingX[index]!
    const facingZ = poses.facingZ[index]!
    const isTurningBack = aimX * facingX + aimZ * facingZ < SHARPEST_TURN
    const options = SWERVES.flatMap(({ ahead, aside }) => {
      const [x, z] = [aimX * ahead - aimZ * aside, aimZ * ahead + aimX * aside]
      const steadiness = x * facingX + z * facingZ
      if ((isInQueue && ahead < SAME_WAY - 0.01) || (steadiness < SHARPEST_TURN && !isTurningBack)) return []
      this.#look(index, x, z)
      // A slope lengthens the step, so it falls a little short over the ground.
      const stepYards = Math.min(0.95 * yards, this.#toAnyone)
      const freeYards = stepYards < 0.95 * yards ? stepYards : Math.min(horizon, this.#toBlocker)
      const worth = freeYards * (SIDEWAYS_WORTH + ahead) * (1 + STEADINESS * steadiness)
      return stepYards < LEAST_SHARE * yards ? [] : { x, z, stepYards, ahead, worth }
    })

    for (const { x, z, stepYards, ahead } of options.sort((a, b) => b.worth - a.worth)) {
      const wanted: Vec3 = [position[0] + x * stepYards, position[1], position[2] + z * stepYards]
      const ground = actor.pathfinder.openGround(position, wanted)
      if (!ground || distance(position, ground) > yards) continue
      if (!world.isSafe(actor, ground) && world.isSafe(actor, position)) continue
      if (!actor.pathfinder.isOpenBetween(ground, path[next]!)) continue
      poses.face(index, ground[0], ground[2])
      poses.put(index, ground)
      along.next[index] = next
      along.movedAtMs[index] = world.nowMs + TICK_MS
      return stepYards * ahead
    }
    return undefined
  }

  /** The waypoints at which a swerve could rejoin the path, the farthest first. None lies beyond a link. */
  #rejoinsOf(index: number, position: Vec3): number[] {
    const world = this.#world
    const { path, navmesh } = world.actors[index]!
    const rejoins: number[] = []
    for (
      let next = world.table.along.next[index]!;
      next < path.length && !navmesh.isLanding(path[next]!);
      next++
    ) {
      rejoins.unshift(next)
      if (distance(position, path[next]!) >= NEIGHBOURHOOD * clearanceOf(world, index)) break
    }
    return rejoins
  }

  /** It passes through everyone, but keeps behind another that does so the same way. */
  #squeeze(index: number, wayX: number, wayZ: number, stepYards: number): number {
    const { solids, table } = this.#world
    this.#goFreely(index)
    table.avoidance.isSqueezing[index] = 1
    let yards = stepYards
    for (let place = 0; place < this.#count; place++) {
      const other = solids.gathered[place]!
      if (this.#isFlowing(other, wayX, wayZ) && (other < index || !table.avoidance.isSqueezing[other]))
        yards = Math.min(yards, this.#yardsToTouch(index, other, wayX, wayZ))
    }
    return yards < LEAST_SHARE * stepYards ? 0 : yards / stepYards
  }

  #goFreely(index: number): 1 {
    const { avoidance } = this.#world.table
    avoidance.heldUpMs[index] = avoidance.gainedYards[index] = avoidance.isSqueezing[index] = 0
    return 1
  }

  #noteHeadway(index: number, yards: number, share: number): number {
    const { avoidance } = this.#world.table
    avoidance.heldUpMs[index]! += TICK_MS
    if ((avoidance.gainedYards[index]! += yards) >= HEADWAY * clearanceOf(this.#world, index))
      this.#goFreely(index)
    return share
  }

  #look(index: number, wayX: number, wayZ: number): void {
    const { solids, table } = this.#world
    const speeds = table.flags.speedYardsPerSecond
    this.#toAnyone = this.#toBlocker = Infinity
    this.#blocker = NOBODY
    for (let place = 0; place < this.#count; place++) {
      const other = solids.gathered[place]!
      const yards = this.#yardsToTouch(index, other, wayX, wayZ)
      if (yards < this.#toAnyone) this.#toAnyone = yards
      if (yards >= this.#toBlocker) continue
      if (this.#isFlowing(other, wayX, wayZ) && speeds[other]! >= 0.8 * speeds[index]!) continue
      this.#toBlocker = yards
      this.#blocker = other
    }
  }

  /** How far an actor can go this way before it is within the clearance of another. It may always move away. */
  #yardsToTouch(index: number, other: number, wayX: number, wayZ: number): number {
    const { poses } = this.#world.table
    const x = poses.x(other) - poses.x(index)
    const z = poses.z(other) - poses.z(index)
    const ahead = x * wayX + z * wayZ
    if (ahead < 0 || (ahead === 0 && (other > index || x !== 0 || z !== 0))) return Infinity
    const clearance = clearanceBetween(this.#world, index, other)
    const square = clearance * clearance - (x * x + z * z - ahead * ahead)
    if (square <= 0 || Math.abs(poses.y(other) - poses.y(index)) > SAME_FLOOR_YARDS) return Infinity
    return Math.max(0, ahead - Math.sqrt(square))
  }

  #overlapsAnyone(index: number): boolean {
    const { solids, table } = this.#world
    return solids.gathered
      .subarray(0, this.#count)
      .some(
        (other) =>
          table.poses.yardsTo(index, table.poses, other) < clearanceBetween(this.#world, index, other),
      )
  }

  #goesSameWay(other: number, wayX: number, wayZ: number): boolean {
    const { table } = this.#world
    return (
      table.isMoving(other) && table.poses.facingX[other]! * wayX + table.poses.facingZ[other]! * wayZ > 0
    )
  }

  /** It has just moved, and much this way. */
  #isFlowing(other: number, wayX: number, wayZ: number): boolean {
    const { table, nowMs } = this.#world
    const { facingX, facingZ } = table.poses
    return (
      table.along.movedAtMs[other]! >= nowMs && facingX[other]! * wayX + facingZ[other]! * wayZ > SAME_WAY
    )
  }
}
