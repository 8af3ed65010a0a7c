// Calling into WebAssembly costs more than the commonest queries themselves: which polygon is underfoot, and how high
// it is. These are answered here for a point that is clearly inside one polygon, and left to Detour near an edge.
// Heights are rounded to 32 bits at every step, as Detour's are, so that no result shows which of the two gave it.
import type { Vec3 } from '../../space/index.ts'
import type { Spot } from './detour.ts'
import {
  GROUP,
  HEAD,
  MARGIN_YARDS,
  partOf,
  POLYGON,
  STRIPS,
  TRIANGLE,
  type PackedTile,
} from './packed-tile.ts'

export type Point = [x: number, y: number, z: number]

const f32 = Math.fround

/** Detour passes over a triangle whose area, doubled, is less. */
const LEAST_AREA = f32(1e-6)

/**
 * The spot that Detour takes as nearest because the point is within a climb of it, if only one can be. The shares say
 * how far across the tile the point lies, and `firstReference` is Detour's for the tile's first polygon.
 */
export function spotUnder(
  tile: PackedTile,
  firstReference: number,
  point: Vec3,
  xShare: number,
  zShare: number,
): Spot | undefined {
  const across = tile[HEAD.cellsAcross]! | 0
  const cell =
    HEAD.size +
    (tile[HEAD.polygons]! | 0) +
    partOf(zShare * across, across) * across +
    partOf(xShare * across, across)
  let found: Spot | undefined
  for (let at = tile[cell]! | 0; at < tile[cell + 1]!; at++) {
    const record = tile[at]! | 0
    const side = sideOf(tile, record, point)
    if (side === 'outside') continue
    const position = rounded(point)
    if (side === 'edge' || !liftOntoSurface(tile, record, position)) return undefined
    const excessYards = Math.abs(position[1] - point[1]) - tile[HEAD.climbYards]!
    if (excessYards > MARGIN_YARDS) continue
    if (found || excessYards > -MARGIN_YARDS) return undefined
    found = { position, polygon: firstReference + (tile[record + POLYGON.index]! | 0) }
  }
  return found
}

/** Whether the point, seen from above, is clearly inside the polygon. An off-mesh link has no ground. */
export const holds = (tile: PackedTile, polygon: number, point: Vec3): boolean =>
  polygon < tile[HEAD.polygons]! && sideOf(tile, tile[HEAD.size + polygon]! | 0, point) === 'inside'

/** Gives a point the height of the polygon's true surface, if the polygon `holds` it, and says whether it did. */
export const lift = (tile: PackedTile, polygon: number, point: Point): boolean =>
  holds(tile, polygon, point) && liftOntoSurface(tile, tile[HEAD.size + polygon]! | 0, point)

/** As Detour is given it, over the ground. */
export const rounded = (point: Vec3): Point => [f32(point[0]), point[1], f32(point[2])]

function sideOf(tile: PackedTile, record: number, point: Vec3): 'inside' | 'edge' | 'outside' {
  const start = record + POLYGON.size
  const end = start + 2 * (tile[record + POLYGON.corners]! | 0)
  let isClear = true
  for (let at = start, before = end - 2; at < end; before = at, at += 2) {
    const edgeX = tile[at]! - tile[before]!
    const edgeZ = tile[at + 1]! - tile[before + 1]!
    const area = edgeZ * (point[0] - tile[at]!) - edgeX * (point[2] - tile[at + 1]!)
    const margin = MARGIN_YARDS * (Math.abs(edgeX) + Math.abs(edgeZ))
    if (area < -margin) return 'outside'
    if (!(area > margin)) isClear = false
  }
  return isClear ? 'inside' : 'edge'
}

/** False if rounding leaves the point in none of the polygon's triangles. They are tried in Detour's order. */
function liftOntoSurface(tile: PackedTile, record: number, point: Point): boolean {
  const xStrip = partOf((point[0] - tile[record + POLYGON.left]!) * tile[record + POLYGON.xScale]!, STRIPS)
  const zStrip = partOf((point[2] - tile[record + POLYGON.back]!) * tile[record + POLYGON.zScale]!, STRIPS)
  let group = record + POLYGON.size + 2 * (tile[record + POLYGON.corners]! | 0)
  for (let left = tile[record + POLYGON.groups]! | 0; left > 0; left--, group += GROUP.size) {
    const near = tile[group + GROUP.xStrips + xStrip]! & tile[group + GROUP.zStrips + zStrip]!
    for (let bits = near; bits !== 0; bits &= bits - 1) {
      const lowest = 31 - Math.clz32(bits & -bits)
      if (liftOnto(tile, group + GROUP.triangles + lowest * TRIANGLE.size, point)) return true
    }
  }
  return false
}

/** Gives the point the triangle's height, if it lies over or under it. */
function liftOnto(tile: PackedTile, triangle: number, point: Point): boolean {
  const first = triangle + TRIANGLE.first
  const second = triangle + TRIANGLE.toSecond
  const third = triangle + TRIANGLE.toThird
  const x = f32(f32(point[0]) - tile[first]!)
  const z = f32(f32(point[2]) - tile[first + 2]!)
  const area = cross(tile[third]!, tile[third + 2]!, tile[second]!, tile[second + 2]!)
  const sign = area < 0 ? -1 : 1
  const ofSecond = sign * cross(tile[third]!, tile[third + 2]!, x, z)
  const ofThird = sign * cross(x, z, tile[second]!, tile[second + 2]!)
  const whole = sign * area
  if (ofSecond < 0 || ofThird < 0 || f32(ofSecond + ofThird) > whole || whole < LEAST_AREA) return false
  const rise = f32(f32(tile[second + 1]! * ofSecond) + f32(tile[third + 1]! * ofThird))
  point[1] = f32(tile[first + 1]! + f32(rise / whole))
  return true
}

const cross = (ax: number, az: number, bx: number, bz: number): number => f32(f32(ax * bz) - f32(az * bx))
