import { groundPolygons, Tile } from '../../runtime/navigation/index.ts'
import { boundsOf, type Bounds, type Vec3 } from '../../space/index.ts'
import { heightOn, type Triangle } from '../geometry/index.ts'

/** A polygon of the navmesh. */
export interface Floor {
  readonly corners: readonly Vec3[]
  readonly surface: readonly Triangle[]
  readonly bounds: Bounds
  readonly area: number
  /** For the edge that starts at each corner. */
  readonly beyond: readonly ReturnType<Tile['beyond']>[]
}

export function floorsOf(bytes: Uint8Array): Floor[] {
  if (bytes.length === 0) return []
  const tile = new Tile(bytes)
  return groundPolygons(tile).map((polygon) => {
    const [corners, surface] = [tile.corners(polygon), tile.triangles(polygon)]
    const beyond = corners.map((_, edge) => tile.beyond(polygon, edge))
    return { corners, surface, bounds: boundsOf(surface.flat(2)), area: tile.area(polygon), beyond }
  })
}

/** The point of the floor's surface over or under this one, if there is one. */
export function onFloor({ surface, bounds: { min, max } }: Floor, [x, , z]: Vec3): Vec3 | undefined {
  if (x < min[0] || x > max[0] || z < min[2] || z > max[2]) return undefined
  for (const triangle of surface) {
    const y = heightOn(triangle, x, z)
    if (y !== undefined) return [x, y, z]
  }
  return undefined
}

/** From how far to how far a level line lies at least `insetYards` inside the floor. It misses if the first is greater. */
export function crossingOf(
  { corners }: Floor,
  from: Vec3,
  heading: Vec3,
  insetYards: number,
): [number, number] {
  let [enters, leaves] = [-Infinity, Infinity]
  for (let edge = 0, start = corners.at(-1)!; edge < corners.length; start = corners[edge++]!) {
    const [x, z] = [corners[edge]![0] - start[0], corners[edge]![2] - start[2]]
    const yards = Math.sqrt(x * x + z * z)
    const inset = (z * (from[0] - start[0]) - x * (from[2] - start[2])) / yards - insetYards
    const perYard = (z * heading[0] - x * heading[2]) / yards
    if (perYard > 0) enters = Math.max(enters, -inset / perYard)
    else if (perYard < 0) leaves = Math.min(leaves, -inset / perYard)
    else if (inset < 0) leaves = -Infinity
  }
  return [enters, leaves]
}
