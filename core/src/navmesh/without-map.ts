// Navmesh tiles hold no walls. For an opened navmesh with no map beside it, these stand in for the map.
import { FLOOR_SIDE, type Geometry } from '../geometry/index.ts'
import type { Problem } from '../problems/index.ts'
import type { Project } from '../project/index.ts'
import { boundsOf, groundDistance, raised, type Vec3 } from '../space/index.ts'
import type { NavMesh } from './navmesh.ts'
import type { LocalNavMesh } from './stored-tiles.ts'
import { surfaceOf } from './surface.ts'

/** A line of sight runs at about this height, so its ground is looked for that far below. */
const EYE_YARDS = 1.5
/** A navmesh stops short of every wall, so a line that ends this little past its edge has met none. */
const EDGE_SLACK_YARDS = 0.5

export const lacksMap = ({ navmesh, maps }: Project): boolean => navmesh !== undefined && maps.length === 0

export const APPROXIMATE_SIGHT = {
  code: 'approximate-sight',
  severity: 'note',
  message:
    'This navmesh has no map beside it, so sight is approximated by a ray along the navmesh: a fence or a drop blocks it as a wall does.',
  remedy: 'Add the map for true sight.',
} as const satisfies Problem

/** The navmesh's own surface as ground to draw, pick and stand on, after the triangles of any `pieces`. */
export function groundOf({ data, frame }: LocalNavMesh, pieces?: Geometry): Geometry {
  const { triangles: corners } = surfaceOf(data.tiles)
  const [firstCoordinate, firstIndex] = [pieces?.vertices.length ?? 0, pieces?.indices.length ?? 0]
  const vertices = new Float32Array(firstCoordinate + corners.length)
  const indices = Uint32Array.from(
    { length: firstIndex + corners.length / 3 },
    (_, at) => pieces?.indices[at] ?? firstCoordinate / 3 + at - firstIndex,
  )
  const floorSides = new Uint8Array(indices.length / 3).fill(FLOOR_SIDE.both)
  vertices.set(pieces?.vertices ?? [])
  vertices.set(corners, firstCoordinate)
  floorSides.set(pieces?.floorSides ?? [])
  return {
    frame,
    vertices,
    indices,
    floorSides,
    bounds: boundsOf(vertices),
    mapEnds: [],
    mapStamps: [],
    parts: pieces?.parts ?? [],
  }
}

/** For `Collision.create`. */
export const edgesAsWalls =
  (navmesh: NavMesh) =>
  (from: Vec3, to: Vec3): number | undefined =>
    edgeHit(navmesh, from, to)

/** How far along the way, from 0 to 1, a line leaves the navmesh. */
function edgeHit(navmesh: NavMesh, from: Vec3, to: Vec3): number | undefined {
  const yards = groundDistance(from, to)
  const start = yards > EDGE_SLACK_YARDS ? navmesh.nearest(raised(from, -EYE_YARDS)) : undefined
  if (!start) return undefined
  const { point, blocked } = navmesh.castAlongGround(start.position, to)
  const leftYards = groundDistance(point, to)
  return blocked && leftYards > EDGE_SLACK_YARDS ? Math.max(0, 1 - leftYards / yards) : undefined
}
