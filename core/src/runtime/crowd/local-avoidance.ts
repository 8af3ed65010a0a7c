// How bots and summons keep clear of one another on the move. No step goes into another's clearance: a bot slows,
// swerves along the most open heading, or waits. One that has waited long enough brushes past, so no crowd can jam.
import {
  cos,
  distance,
  dot,
  groundDistance,
  isInsideAny,
  radians,
  sin,
  type Vec3,
} from '../../space/index.ts'
import { TICK_MS } from '../commands/index.ts'
import { PathFollower } from '../navigation/index.ts'
import { GOAL, NOBODY } from './columns/index.ts'
import {
  clearanceBetween,
  clearanceOf,
  goBesideGoal,
  LONGEST_SQUEEZE,
  overlappedAt,
  settleShort,
  SHORT_SQUEEZE,
  squeeze,
} from './crowding.ts'
import type { World } from './world.ts'

// These lengths are in clearances.
/** How far ahead of its own edge it looks for whoever is in its way. */
const LOOK_AHEAD = 1.5
const TOUCHING = 0.5
/** Having got this far, it is no longer held up. */
const HEADWAY = 0.7
/** How far it looks round, and half the width of a cell of the grid that it looks in. */
export const NEIGHBOURHOOD = 1 + LOOK_AHEAD

/**
 * How long it waits before it brushes past: one that waits for it in turn, one that stands or comes at it, a crowd
 * of those and, in a deadlock that nothing else has ended, anyone. In a queue it waits as long as it takes.
 */
const PATIENCE_MS = { deadlock: 150, blocked: 400, crowd: 800, anyone: 4000 }
const AFTER_SQUEEZE_MS = 150
const LONGEST_DEADLOCK = 8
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
const ROUNDING_YARDS = 0.005

/** A step along the path, and who is in its way. */
interface Hindrance {
  /** A direction over the ground, of length 1. */
  readonly way: Vec3
  readonly yards: number
  /** Of the step, as far as it is clear. */
  readonly share: number
  readonly blocker: number
  readonly toBlocker: number
}

export class LocalAvoidance {
  readonly #world: World
  readonly #follower = new PathFollower()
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
    if (avoidance.squeezeYards[index]! > 0) return this.#brushOn(index, yards)
    if (avoidance.waitsUntilMs[index]! > world.nowMs) return 0
    this.#count = world.solids.gatherRound(index, world.solids.cellYards / 2)
    const alongX = x - poses.x(index)
    const alongZ = z - poses.z(index)
    const stepYards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    if (this.#count === 0 || stepYards === 0) return this.#goFreely(index)
    const wayX = alongX / stepYards
    const wayZ = alongZ / stepYards

    this.#look(index, wayX, wayZ)
    const isOpen = this.#toBlocker >= LOOK_AHEAD * clearanceOf(world, index)
    if (isOpen && this.#toAnyone >= stepYards) return this.#goFreely(index)

    const [toBlocker, blocker] = [this.#toBlocker, this.#blocker]
    let share = Math.min(1, this.#toAnyone / stepYards)
    if (share < 1 && !this.#canStep(index, share, yards)) share = 0
    if (isOpen && share > 0) return this.#noteHeadway(index, share * stepYards, share)
    return this.#getPast(index, { way: [wayX, 0, wayZ], yards, share, blocker, toBlocker })
  }

  #getPast(index: number, { way, yards, share, blocker, toBlocker }: Hindrance): number {
    const world = this.#world
    const { table } = world
    const { avoidance, poses, routes } = table
    const position = poses.at(index)
    const leftYards = groundDistance(position, table.paths[index]!.at(-1)!)
    if (share === 1 && toBlocker >= leftYards) return this.#goFreely(index)

    const waitedMs = avoidance.heldUpMs[index]!
    const isHeldUp = waitedMs >= PATIENCE_MS.blocked
    const isTouching = toBlocker <= TOUCHING * clearanceOf(world, index)
    const isAtStander = blocker !== NOBODY && !table.isMoving(blocker)
    // Going round another for the last step would look like a dance.
    const isLastStep = leftYards < clearanceOf(world, index) && routes.goal[index] !== GOAL.chase
    if (isLastStep && world.isSafe(world.actors[index]!, position)) {
      if (share === 0 && (isAtStander || isHeldUp)) table.halt(index)
      return this.#noteHeadway(index, share * yards, share)
    }
    if (isAtStander && settleShort(world, index, { isTouching, isHeldUp })) return 0

    const isInQueue = blocker === NOBODY || this.#goesSameWay(blocker, way)
    avoidance.awaited[index] = blocker
    const reach = share < 1 ? this.#reachOfSqueeze(index, isInQueue) : 0
    const isFellow = (other: number): boolean =>
      waitedMs < PATIENCE_MS.anyone && this.#goesSameWay(other, way)
    const outcome = reach > 0 && squeeze(world, index, reach, isFellow)
    if (outcome === 'started') return this.#brushOn(index, yards)
    const hasGivenUp = waitedMs >= PATIENCE_MS[isInQueue ? 'crowd' : 'blocked']
    if (hasGivenUp && settleShort(world, index, { isTouching, isHeldUp })) return 0
    if (outcome === 'no room' && goBesideGoal(world, index)) return 0

    const gainedYards = this.#swerve(index, yards, leftYards, isInQueue)
    return gainedYards === undefined
      ? this.#noteHeadway(index, share * yards, share)
      : this.#noteHeadway(index, gainedYards, 0)
  }

  /** In clearances. The longer it has waited, the more it will brush past. */
  #reachOfSqueeze(index: number, isInQueue: boolean): number {
    const world = this.#world
    const { poses, avoidance } = world.table
    const position = poses.at(index)
    // Nobody waits politely in a fire, or inside another.
    const isUrgent = isInsideAny(world.hazards, position) || overlappedAt(world, index, position).length > 0
    const waitedMs = avoidance.heldUpMs[index]!
    const isDue = isInQueue
      ? waitedMs >= PATIENCE_MS.deadlock && this.#isDeadlocked(index)
      : waitedMs >= PATIENCE_MS.blocked
    if (!isUrgent && !isDue) return 0

    // Two that brushed past together could do so side by side, or through each other twice.
    const clearance = clearanceOf(world, index)
    const isSqueezingNearby = (other: number): boolean =>
      avoidance.squeezeEndsMs[other]! > world.nowMs &&
      poses.yardsTo(index, poses, other) < NEIGHBOURHOOD * clearance
    if (world.solids.within(position, LONGEST_SQUEEZE * clearance, index).some(isSqueezingNearby)) return 0
    return isUrgent || waitedMs >= PATIENCE_MS.crowd ? LONGEST_SQUEEZE : SHORT_SQUEEZE
  }

  /** Whether it waits for one who waits, in the end, for it. */
  #isDeadlocked(index: number): boolean {
    const { awaited, heldUpMs } = this.#world.table.avoidance
    let other = awaited[index]!
    for (
      let hops = 0;
      hops < LONGEST_DEADLOCK && other !== index && other !== NOBODY && heldUpMs[other]! > 0;
      hops++
    )
      other = awaited[other]!
    return other === index
  }

  /** Whether so short a step is worth taking, and keeps clear. Where the path bends, it goes another way than a whole one. */
  #canStep(index: number, share: number, yards: number): boolean {
    if (share < LEAST_SHARE) return false
    const { poses, along, paths } = this.#world.table
    const follower = this.#follower
    follower.place(poses.x(index), poses.y(index), poses.z(index), along.next[index]!)
    follower.advance(paths[index]!, share * yards)
    const [alongX, alongZ] = [follower.x - poses.x(index), follower.z - poses.z(index)]
    const stepYards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    this.#look(index, alongX / stepYards, alongZ / stepYards)
    return this.#toAnyone >= stepYards - ROUNDING_YARDS
  }

  /** Gives the share of the step that is left of its squeeze. Those that it is passing stand still, so that it soon has. */
  #brushOn(index: number, yards: number): number {
    const world = this.#world
    const { avoidance, poses } = world.table
    const leftYards = avoidance.squeezeYards[index]!
    avoidance.squeezeYards[index] = Math.max(0, leftYards - yards)
    avoidance.squeezeEndsMs[index] = world.nowMs + AFTER_SQUEEZE_MS
    for (const other of overlappedAt(world, index, poses.at(index)))
      avoidance.waitsUntilMs[other] = world.nowMs + 2 * TICK_MS
    this.#goFreely(index)
    return Math.min(1, leftYards / yards)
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
      if (
        (isInQueue && ahead < SAME_WAY - 0.01) ||
        (steadiness < SHARPEST_TURN && !(isTurningBack && ahead > SAME_WAY))
      )
        return []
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

  #goFreely(index: number): 1 {
    const { avoidance } = this.#world.table
    avoidance.heldUpMs[index] = avoidance.gainedYards[index] = 0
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
    const { poses, bodies } = this.#world.table
    const x = bodies.x(other) - poses.x(index)
    const z = bodies.z(other) - poses.z(index)
    const ahead = x * wayX + z * wayZ
    if (ahead < 0 || (ahead === 0 && (other > index || x !== 0 || z !== 0))) return Infinity
    const clearance = clearanceBetween(this.#world, index, other)
    const square = clearance * clearance - (x * x + z * z - ahead * ahead)
    if (square <= 0 || Math.abs(bodies.y(other) - poses.y(index)) > SAME_FLOOR_YARDS) return Infinity
    return Math.max(0, ahead - Math.sqrt(square))
  }

  #goesSameWay(other: number, way: Vec3): boolean {
    const { table } = this.#world
    return table.isMoving(other) && dot(table.poses.facingOf(other), way) > 0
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
