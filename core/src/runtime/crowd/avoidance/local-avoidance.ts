// How bots and summons keep clear of one another on the move. No step goes into another's clearance: a bot slows,
// swerves along the most open heading, or waits. One that has waited long enough brushes past, so no crowd can jam.
import { groundDistance, type Vec3 } from '../../../space/index.ts'
import { TICK_MS } from '../../commands/index.ts'
import { PathFollower } from '../../navigation/index.ts'
import { GOAL, NOBODY } from '../columns/index.ts'
import type { World } from '../world.ts'
import { goBesideGoal, settleShort } from './crowding.ts'
import {
  areOpposed,
  shouldersPast,
  clearanceOf,
  goesSameWay,
  LEAST_SHARE,
  LOOK_AHEAD,
  Neighbours,
  overlappedAt,
} from './neighbours.ts'
import { beginSqueeze, isNearSqueeze, SQUEEZE, squeezeOn } from './squeeze.ts'
import { swerve } from './swerve.ts'

// These two are in clearances.
const TOUCHING = 0.5
/** Having got this far, it is no longer held up. */
const HEADWAY = 0.7

/**
 * How long it waits before it brushes past: one that waits for it in turn, one that stands or comes at it, a crowd
 * of those and, in a deadlock that nothing else has ended, anyone. In a queue it waits as long as it takes.
 */
const PATIENCE_MS = { deadlock: 150, blocked: 400, crowd: 800, anyone: 4000 }
/** One that is held up with so many coming at it from so near is in a crush, for this long. */
const CRUSH = { oncoming: 3, clearances: 4, ms: 2000 }
const LONGEST_DEADLOCK = 8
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
  readonly #neighbours: Neighbours

  constructor(world: World) {
    this.#world = world
    this.#neighbours = new Neighbours(world)
  }

  /**
   * Deals with whoever is in the way of a step of `yards` along the path, which would end over (`x`, `z`).
   * Gives the share of that step to take, which is 0 if the actor has swerved, stopped or must wait.
   */
  steer(index: number, x: number, z: number, yards: number): number {
    const world = this.#world
    const { poses, avoidance } = world.table
    if (avoidance.squeezeYards[index]! > 0) return squeezeOn(world, index, yards)
    if (avoidance.waitsUntilMs[index]! > world.nowMs) return 0
    const neighbours = this.#neighbours
    const alongX = x - poses.x(index)
    const alongZ = z - poses.z(index)
    const stepYards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    if (stepYards === 0 || !neighbours.gatherRound(index)) return this.#goFreely(index)
    const wayX = alongX / stepYards
    const wayZ = alongZ / stepYards

    neighbours.look(wayX, wayZ)
    const { toAnyone, toBlocker, blocker } = neighbours
    const isOpen = toBlocker >= LOOK_AHEAD * clearanceOf(world, index)
    if (isOpen && toAnyone >= stepYards) return this.#goFreely(index)

    let share = Math.min(1, toAnyone / stepYards)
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

    const isInQueue = blocker === NOBODY || goesSameWay(world, blocker, way)
    avoidance.awaited[index] = blocker
    if (isHeldUp && this.#isInCrush(index)) avoidance.crushEndsMs[index] = world.nowMs + CRUSH.ms
    const reach = share < 1 ? this.#reachOfSqueeze(index, isInQueue) : 0
    const isFellow = (other: number): boolean =>
      waitedMs < PATIENCE_MS.anyone && goesSameWay(world, other, way)
    const outcome = reach > 0 && beginSqueeze(world, index, reach, isFellow)
    if (outcome === 'begun') return squeezeOn(world, index, yards)
    const hasGivenUp = waitedMs >= PATIENCE_MS[isInQueue ? 'crowd' : 'blocked']
    if (hasGivenUp && settleShort(world, index, { isTouching, isHeldUp })) return 0
    if (outcome === 'no room') {
      goBesideGoal(world, index)
      return 0
    }

    const horizon = Math.min(LOOK_AHEAD * clearanceOf(world, index), leftYards)
    const gainedYards = swerve(world, index, { neighbours: this.#neighbours, yards, horizon, isInQueue })
    return gainedYards === undefined
      ? this.#noteHeadway(index, share * yards, share)
      : this.#noteHeadway(index, gainedYards, 0)
  }

  #isInCrush(index: number): boolean {
    const world = this.#world
    const near = world.solids.within(
      world.table.poses.at(index),
      CRUSH.clearances * clearanceOf(world, index),
      index,
    )
    return near.filter((other) => areOpposed(world, index, other)).length >= CRUSH.oncoming
  }

  /** In clearances. The longer it has waited, the more it will brush past. */
  #reachOfSqueeze(index: number, isInQueue: boolean): number {
    const world = this.#world
    const { poses, avoidance } = world.table
    const position = poses.at(index)
    // Nobody waits politely inside another.
    const isUrgent = overlappedAt(world, index, position).some((other) => !shouldersPast(world, index, other))
    const waitedMs = avoidance.heldUpMs[index]!
    const isDue = isInQueue
      ? waitedMs >= PATIENCE_MS.deadlock && this.#isDeadlocked(index)
      : waitedMs >= PATIENCE_MS.blocked
    if ((!isUrgent && !isDue) || isNearSqueeze(world, index)) return 0
    return isUrgent || waitedMs >= PATIENCE_MS.crowd ? SQUEEZE.long : SQUEEZE.short
  }

  /** Whether it waits for one who waits, in the end, for it. */
  #isDeadlocked(index: number): boolean {
    const { awaited, heldUpMs } = this.#world.table.avoidance
    let other = awaited[index]!
    for (let hops = 0; hops < LONGEST_DEADLOCK; hops++) {
      if (other === index || other === NOBODY || heldUpMs[other] === 0) break
      other = awaited[other]!
    }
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
    this.#neighbours.look(alongX / stepYards, alongZ / stepYards)
    return this.#neighbours.toAnyone >= stepYards - ROUNDING_YARDS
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
}
