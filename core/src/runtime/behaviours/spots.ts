import {
  alongHeading,
  distance,
  groundDistance,
  headingBetween,
  isInsideAny,
  type Vec3,
} from '../../space/index.ts'
import { isCrowdedOut, overlappedAt, type Actor, type World } from '../crowd/index.ts'

const DIRECTIONS = 16
export const HEADINGS = Array.from({ length: DIRECTIONS }, (_, index) => (2 * Math.PI * index) / DIRECTIONS)

export interface Spot {
  readonly point: Vec3
  readonly heading: number
  /** How far round from the preferred heading it lies, from 0 to π. */
  readonly turn: number
}

/** The ground `yards` from `centre` along `heading`, or as far as a straight walk gets. */
export function groundToward(actor: Actor, centre: Vec3, heading: number, yards: number): Vec3 {
  return actor.pathfinder.groundToward(centre, alongHeading(centre, heading, yards))
}

/** Ground all round `centre`, starting at `heading` and working outward to both sides. */
export function* spotsRound(
  actor: Actor,
  centre: Vec3,
  heading: number,
  yards: number,
  directions = DIRECTIONS,
): Generator<Spot> {
  for (let index = 0; index < directions; index++) {
    const turn = (Math.ceil(index / 2) * 2 * Math.PI) / directions
    const aside = heading + (index % 2 ? turn : -turn)
    yield { point: groundToward(actor, centre, aside, yards), heading: aside, turn }
  }
}

/** The first spot that costs nothing, or else the cheapest. */
export function bestSpot(spots: Iterable<Spot>, costOf: (spot: Spot) => number): Spot {
  let best: { spot: Spot; cost: number } | undefined
  for (const spot of spots) {
    const cost = costOf(spot)
    if (cost === 0) return spot
    if (!best || cost < best.cost) best = { spot, cost }
  }
  return best!.spot
}

/** Outweighs any distance, so that a spot in a hazard is taken only when all are. */
export const HAZARD_COST = 10_000

/** What hazards, obstacles and zones add to the cost of a spot. */
export function dangerOf(actor: Actor, point: Vec3, world: World): number {
  const isInHazard = isInsideAny(world.hazards, point, world.tuning.behaviours.encounter.marginYards)
  return isInHazard || !world.isAllowed(actor, point) ? HAZARD_COST : 0
}

/** Whether another stands on `point`. */
export const isTaken = ({ index }: Actor, point: Vec3, world: World): boolean =>
  overlappedAt(world, index, point, 1).length > 0

/** The safe spot in a straight line from the actor that comes nearest to being `yards` from `threat`. */
export function spotAwayFrom(actor: Actor, threat: Vec3, yards: number, world: World): Vec3 {
  const from = actor.footing
  const missingYards = yards - groundDistance(from, threat)
  if (missingYards <= 0) return from
  const spots = spotsRound(actor, from, headingBetween(threat, from), missingYards + 1)
  const costOf = ({ point }: Spot): number =>
    Math.max(0, yards - groundDistance(point, threat)) + dangerOf(actor, point, world)
  return bestSpot(spots, costOf).point
}

/** Whether the actor is at `point`, or stands as near as others let it. */
export function hasReached(actor: Actor, point: Vec3, world: World): boolean {
  if (distance(actor.position, point) <= 2 * world.tuning.arbiter.arrivalYards) return true
  return !actor.isMoving && isCrowdedOut(world, actor.index, point)
}
