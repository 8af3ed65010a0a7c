import {
  alongHeading,
  distance,
  headingBetween,
  lerp,
  pathLength,
  isInside,
  isInsideAny,
  type Vec3,
  type Area,
} from '../../space/index.ts'
import type { FindWalk } from './pathfinder.ts'

/** A way round is a polygon about the hazard, with corners at most this far apart. */
const CORNER_RADIANS = Math.PI / 4
/** Puts the corners far enough out that the sides between them clear the hazard too. */
const RING_FACTOR = 1.1
const CLEARANCE_YARDS = 0.6
const SAMPLE_YARDS = 0.25
/** Where no walk is clear, a yard in a hazard weighs as much as this many outside it. */
const EXPOSURE_WEIGHT = 10

/** The walk bent round each hazard that it crosses. Where there is no way round, it goes through. */
export function avoidHazards(
  findWalk: FindWalk,
  walk: readonly Vec3[],
  hazards: readonly Area[],
): readonly Vec3[] {
  let best = walk
  for (const hazard of hazards) {
    if (yardsInside(best, [hazard]) === 0) continue
    const ways = [best, ...[1, -1].flatMap((side) => wayRound(findWalk, best, hazard, side))]
    best = ways
      .map((points) => ({ points, exposure: yardsInside(points, hazards) }))
      .map((way) => ({ cost: pathLength(way.points) + way.exposure * EXPOSURE_WEIGHT, ...way }))
      .sort((a, b) => Math.sign(a.exposure) - Math.sign(b.exposure) || a.cost - b.cost)[0]!.points
  }
  return best
}

/** The walk with its stretch near `hazard` replaced by an arc on one side: one such walk, or none. */
function wayRound(findWalk: FindWalk, walk: readonly Vec3[], hazard: Area, side: number): Vec3[][] {
  const ringYards = hazard.radiusYards * RING_FACTOR + CLEARANCE_YARDS
  const isNear = (point: Vec3, index: number): boolean =>
    index > 0 &&
    samples(walk[index - 1]!, point).some((at) => isInside(hazard, at, ringYards - hazard.radiusYards))
  const [entry, exit] = [walk.findIndex(isNear) - 1, walk.findLastIndex(isNear)]

  const first = headingBetween(hazard.centre, walk[entry]!)
  const sweep = (side * (headingBetween(hazard.centre, walk[exit]!) - first) + 4 * Math.PI) % (2 * Math.PI)
  const sides = Math.max(2, Math.ceil(sweep / CORNER_RADIANS))

  const points = walk.slice(0, entry + 1)
  for (let corner = 1; corner <= sides; corner++) {
    const onRing = alongHeading(hazard.centre, first + (side * sweep * corner) / sides, ringYards)
    const leg = findWalk(points.at(-1)!, corner === sides ? walk[exit]! : onRing)
    if (!leg) return []
    points.push(...leg.slice(1))
  }
  return [[...points, ...walk.slice(exit + 1)]]
}

function yardsInside(walk: readonly Vec3[], hazards: readonly Area[]): number {
  let yards = 0
  for (let index = 1; index < walk.length; index++) {
    if (!isInsideAny(hazards, walk[index]!, distance(walk[index - 1]!, walk[index]!))) continue
    const along = samples(walk[index - 1]!, walk[index]!)
    const inside = along.filter((point) => isInsideAny(hazards, point)).length
    yards += (distance(walk[index - 1]!, walk[index]!) * inside) / along.length
  }
  return yards
}

function samples(from: Vec3, to: Vec3): Vec3[] {
  const count = Math.max(1, Math.ceil(distance(from, to) / SAMPLE_YARDS))
  return Array.from({ length: count }, (_, index) => lerp(from, to, (index + 0.5) / count))
}
