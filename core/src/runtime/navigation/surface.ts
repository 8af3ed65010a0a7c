import { cross, groundDistance, subtract, type Vec3 } from '../../space/index.ts'
import { Tile } from './tile.ts'

/** A navmesh, or some of its tiles, ready to draw. All positions are in the local frame. */
export interface NavMeshSurface {
  /** Nine numbers a triangle, counter-clockwise seen from above. */
  readonly triangles: Float32Array
  /** For each triangle, its polygon's area id. */
  readonly areas: Uint8Array
  /** For each triangle, the index of its tile in the list given. */
  readonly tiles: Uint32Array
  /** Six numbers a line: the edges beyond which the navmesh stops. */
  readonly borders: Float32Array
  /** Six numbers a line: the edges between polygons and between tiles. */
  readonly joins: Float32Array
}

export function surfaceOf(tiles: readonly Uint8Array[]): NavMeshSurface {
  const triangles: number[] = []
  const areas: number[] = []
  const tileIndices: number[] = []
  const lines = { borders: [] as number[], joins: [] as number[] }

  tiles.forEach((bytes, tileIndex) => {
    const tile = new Tile(bytes)
    for (const polygon of groundPolygons(tile)) {
      const corners = tile.corners(polygon)
      const parts = tile.triangles(polygon)
      for (const [a, b, c] of parts) {
        triangles.push(...a, ...b, ...c)
        areas.push(tile.area(polygon))
        tileIndices.push(tileIndex)
      }
      corners.forEach((corner, edge) => {
        const points = edgeOnSurface(
          corner,
          corners[(edge + 1) % corners.length]!,
          parts.length > corners.length - 2 ? parts.flat() : [],
        )
        const list = tile.beyond(polygon, edge) === 'nothing' ? lines.borders : lines.joins
        for (let at = 1; at < points.length; at++) list.push(...points[at - 1]!, ...points[at]!)
      })
    }
  })
  return {
    triangles: Float32Array.from(triangles),
    areas: Uint8Array.from(areas),
    tiles: Uint32Array.from(tileIndices),
    borders: Float32Array.from(lines.borders),
    joins: Float32Array.from(lines.joins),
  }
}

/** The enabled polygons of ground in a tile. */
export function groundPolygons(tile: Tile): number[] {
  return Array.from({ length: tile.groundPolygonCount }, (_, polygon) => polygon).filter((polygon) =>
    tile.isEnabled(polygon),
  )
}

/** The area of a convex polygon, seen from above. */
export function footprintOf(corners: readonly Vec3[]): number {
  let twice = 0
  for (let next = 2; next < corners.length; next++) {
    twice += cross(subtract(corners[next - 1]!, corners[0]!), subtract(corners[next]!, corners[0]!))[1]
  }
  return twice / 2
}

/** How far a point lies on the inner side of a polygon's edge, seen from above. */
export const insetOf = (from: Vec3, to: Vec3, point: Vec3): number =>
  (2 * footprintOf([from, to, point])) / groundDistance(from, to)

/** An edge rises and dips through whichever of the detail mesh's vertices lie on it. */
export function edgeOnSurface(from: Vec3, to: Vec3, detail: readonly Vec3[]): Vec3[] {
  const [x, , z] = subtract(to, from)
  const square = x * x + z * z
  const between = new Map<number, Vec3>()
  for (const point of detail) {
    const dx = point[0] - from[0]
    const dz = point[2] - from[2]
    const share = (dx * x + dz * z) / square
    const aside = dx * z - dz * x
    if (share > 1e-3 && share < 1 - 1e-3 && aside * aside < 1e-4 * square) between.set(share, point)
  }
  return [from, ...[...between].sort(([a], [b]) => a - b).map(([, point]) => point), to]
}
