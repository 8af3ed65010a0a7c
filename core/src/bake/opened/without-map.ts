// Navmesh tiles hold no walls. For an opened navmesh with no map beside it, these stand in for the map.
import type { Problem } from '../../problems/index.ts'
import type { Project } from '../../project/index.ts'
import { surfaceOf, type LocalNavMesh } from '../../runtime/navigation/index.ts'
import { boundsOf } from '../../space/index.ts'
import { FLOOR_SIDE, type Geometry } from '../geometry/index.ts'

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
    parts: [
      ...(pieces?.parts ?? []),
      { list: 'navmesh', index: 0, name: '', start: firstIndex / 3, end: indices.length / 3 },
    ],
  }
}
