import { alongHeading, type Vec3 } from '../space/index.ts'
import type { Actor } from '../world/index.ts'

const DIRECTIONS = 16

export interface Spot {
  readonly point: Vec3
  readonly heading: number
  /** How far round from the preferred heading it lies, from 0 to π. */
  readonly turn: number
}

/** The ground `yards` from `centre` along `heading`, or as far as a straight walk gets. */
export function groundToward({ navmesh }: Actor, centre: Vec3, heading: number, yards: number): Vec3 {
  return navmesh.castAlongGround(centre, alongHeading(centre, heading, yards)).point
}

/** Ground all round `centre`, starting at `heading` and working outward to both sides. */
export function* spotsRound(actor: Actor, centre: Vec3, heading: number, yards: number): Generator<Spot> {
  for (let index = 0; index < DIRECTIONS; index++) {
    const turn = (Math.ceil(index / 2) * 2 * Math.PI) / DIRECTIONS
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
