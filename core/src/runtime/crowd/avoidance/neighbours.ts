import { dot, groundDistance, subtract, type Vec3 } from '../../../space/index.ts'
import { NOBODY } from '../columns/index.ts'
import type { World } from '../world.ts'

// These lengths are in clearances.
/** How far ahead of its own edge an actor looks for whoever is in its way. */
export const LOOK_AHEAD = 1.5
/** How far it looks round, and half the width of a cell of the grid that it looks in. */
export const NEIGHBOURHOOD = 1 + LOOK_AHEAD
/** Nearer than this, two overlap. It is a little under 1, so that rounding does not part two who touch. */
const OVERLAPPING = 0.98

/** The cosine of the angle within which two walk the same way. */
export const SAME_WAY = 0.5
/** A smaller share of a step is not worth taking. */
export const LEAST_SHARE = 0.25
/** One that goes the same way at this share of an actor's speed is followed, and not overtaken. */
const KEEPING_UP = 0.8
/** A follower stands for a tick or two between paths, and is still on its way. */
const FLOWING_MS = 100
const SAME_FLOOR_YARDS = 1.5

/** The room that an actor keeps between its centre and that of another of its size. */
export const clearanceOf = ({ table, tuning }: World, index: number): number =>
  tuning.actors.clearanceYards * table.avoidance.size[index]!

export const clearanceBetween = (world: World, index: number, other: number): number =>
  (clearanceOf(world, index) + clearanceOf(world, other)) / 2

/** The others whose bodies the actor would be too near, if it stood on this spot. */
export function overlappedAt(world: World, index: number, spot: Vec3, share = OVERLAPPING): number[] {
  const { solids, table } = world
  const near = solids.within(spot, solids.cellYards / 4, index)
  if (near.length === 0) return near
  return near.filter(
    (other) => groundDistance(table.bodies.at(other), spot) < share * clearanceBetween(world, index, other),
  )
}

export const goesSameWay = ({ table }: World, other: number, way: Vec3): boolean =>
  table.isMoving(other) && dot(table.poses.facingOf(other), way) > 0

/** Whether both are on their way, to opposite sides. */
export function areOpposed({ table }: World, index: number, other: number): boolean {
  if (!table.isMoving(index) || !table.isMoving(other)) return false
  const toGoal = (each: number): Vec3 => subtract(table.paths[each]!.at(-1)!, table.poses.at(each))
  return dot(toGoal(index), toGoal(other)) < 0
}

/** Two crowds that took turns at a doorway would let one through at a time, so there each minds only its own queue. */
export function shouldersPast(world: World, index: number, other: number): boolean {
  const { crushEndsMs } = world.table.avoidance
  return Math.max(crushEndsMs[index]!, crushEndsMs[other]!) > world.nowMs && areOpposed(world, index, other)
}

/** Those round one actor, and how far they let it go. It goes by their bodies: see `ActorTable.bodies`. */
export class Neighbours {
  // What the latest `look` found, in yards to go before touching: anyone, and anyone who will not have moved on.
  toAnyone = 0
  toBlocker = 0
  blocker = NOBODY
  readonly #world: World
  #index = NOBODY
  #count = 0

  constructor(world: World) {
    this.#world = world
  }

  /** Turns to this actor, and says whether it has any. */
  gatherRound(index: number): boolean {
    const { solids } = this.#world
    this.#index = index
    this.#count = solids.gatherRound(index, solids.cellYards / 2)
    return this.#count > 0
  }

  /** Looks along a direction over the ground, of length 1. */
  look(wayX: number, wayZ: number): void {
    const { solids, table } = this.#world
    const index = this.#index
    const speeds = table.flags.speedYardsPerSecond
    this.toAnyone = this.toBlocker = Infinity
    this.blocker = NOBODY
    for (let place = 0; place < this.#count; place++) {
      const other = solids.gathered[place]!
      const yards = this.#yardsToTouch(index, other, wayX, wayZ)
      if (yards === Infinity || shouldersPast(this.#world, index, other)) continue
      if (yards < this.toAnyone) this.toAnyone = yards
      if (yards >= this.toBlocker) continue
      if (this.#isFlowing(other, wayX, wayZ) && speeds[other]! >= KEEPING_UP * speeds[index]!) continue
      this.toBlocker = yards
      this.blocker = other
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

  /** It has just moved, and much this way. */
  #isFlowing(other: number, wayX: number, wayZ: number): boolean {
    const { table, nowMs } = this.#world
    const { facingX, facingZ } = table.poses
    return (
      nowMs - table.along.movedAtMs[other]! <= FLOWING_MS &&
      facingX[other]! * wayX + facingZ[other]! * wayZ > SAME_WAY
    )
  }
}
