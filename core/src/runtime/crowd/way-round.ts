// Bends a walk round hazards and obstacles, which come and go, and so are not in the navmesh.
import {
  alongHeading,
  atan2,
  headingBetween,
  isInside,
  pathLength,
  yardsInside,
  yardsInward,
  type Vec3,
  type Area,
} from '../../space/index.ts'
import type { FindWalk } from './pathfinder.ts'

/** A way round is a polygon about the area, with corners at most this far apart. */
const CORNER_RADIANS = Math.PI / 4
/** Puts the corners far enough out that the sides between them clear the area too. */
const RING_FACTOR = 1.1
const CLEARANCE_YARDS = 0.6
const RIM_YARDS = 0.2
/** Of the turn at which a walk from the very rim to the next corner would graze the area. */
const GRAZING_SHARE = 0.9
/** Where no walk is clear, a yard of exposure weighs as much as this many outside. */
const EXPOSURE_WEIGHT = 10

/** How many yards of a straight walk are to be avoided. */
type Exposure = (area: Area, from: Vec3, to: Vec3) => number

/** The walk bent round each area that it crosses. Where there is no way round, it goes through. */
export type Bend = (findWalk: FindWalk, walk: readonly Vec3[], areas: readonly Area[]) => readonly Vec3[]

export const roundHazards = bendBy(yardsInside)
const bendRoundObstacles = bendBy(yardsInward)

/** Whoever an obstacle came down on may walk out of it, but no deeper. A walk into one ends at the rim nearest its goal. */
export const roundObstacles: Bend = (findWalk, walk, obstacles) => {
  const goal = walk.at(-1)!
  const over = obstacles.find((obstacle) => isInside(obstacle, goal))
  const rim =
    over && alongHeading(over.centre, headingBetween(over.centre, goal), over.radiusYards + RIM_YARDS)
  return bendRoundObstacles(findWalk, (rim && findWalk(walk[0]!, rim)) ?? walk, obstacles)
}

function bendBy(exposure: Exposure): Bend {
  function exposureOf(walk: readonly Vec3[], areas: readonly Area[]): number {
    let yards = 0
    for (const area of areas)
      for (let index = 1; index < walk.length; index++)
        yards += exposure(area, walk[index - 1]!, walk[index]!)
    return yards
  }
  return (findWalk, walk, areas) => {
    let best = walk
    for (const area of areas) {
      if (exposureOf(best, [area]) === 0) continue
      const ways = [best, ...[1, -1].flatMap((side) => wayRound(findWalk, best, area, side))]
      best = ways
        .map((points) => ({ points, yards: exposureOf(points, areas) }))
        .map((way) => ({ cost: pathLength(way.points) + way.yards * EXPOSURE_WEIGHT, ...way }))
        .sort((a, b) => Math.sign(a.yards) - Math.sign(b.yards) || a.cost - b.cost)[0]!.points
    }
    return best
  }
}

/** The walk with its stretch near `area` replaced by an arc on one side: one such walk, or none. */
function wayRound(findWalk: FindWalk, walk: readonly Vec3[], area: Area, side: number): Vec3[][] {
  const { centre, radiusYards } = area
  const ringYards = radiusYards * RING_FACTOR + CLEARANCE_YARDS
  const ring = { ...area, radiusYards: ringYards }
  const isNear = (point: Vec3, index: number): boolean =>
    index > 0 && yardsInside(ring, walk[index - 1]!, point) > 0
  const [entry, exit] = [walk.findIndex(isNear) - 1, walk.findLastIndex(isNear)]

  const first = headingBetween(centre, walk[entry]!)
  const sweep = (side * (headingBetween(centre, walk[exit]!) - first) + 4 * Math.PI) % (2 * Math.PI)
  const grazing = atan2(Math.sqrt(ringYards * ringYards - radiusYards * radiusYards), radiusYards)
  const sides = Math.max(2, Math.ceil(sweep / Math.min(CORNER_RADIANS, GRAZING_SHARE * grazing)))

  const points = walk.slice(0, entry + 1)
  for (let corner = 1; corner <= sides; corner++) {
    const onRing = alongHeading(centre, first + (side * sweep * corner) / sides, ringYards)
    const leg = findWalk(points.at(-1)!, corner === sides ? walk[exit]! : onRing)
    if (!leg) return []
    points.push(...leg.slice(1))
  }
  return [[...points, ...walk.slice(exit + 1)]]
}
