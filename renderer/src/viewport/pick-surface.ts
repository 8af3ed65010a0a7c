import { FLOOR_SIDE, triangleAt, type Geometry, type Part } from '@drover/core/internal/bake/geometry'
import { boundsOf, cross, dot, subtract, type Bounds, type Vec3 } from '@drover/core/internal/space'
import type { Ray } from './orbit.ts'
import { pointAlong } from './ray.ts'

type Mesh = Pick<Geometry, 'vertices' | 'indices' | 'floorSides' | 'parts'>

export interface Hit {
  readonly point: Vec3
  /** Steps along the ray. */
  readonly reach: number
  readonly part: Part
}

/** Neighbours in a file are mostly neighbours in space, so boxes round short runs need no sorting and no tree. */
interface Chunk extends Bounds {
  readonly part: Part
  readonly start: number
  readonly end: number
}

const CHUNK_TRIANGLES = 128
/** A point on the edge between two triangles must not fall through both. */
const EDGE_SLACK = 1e-9

const chunked = new WeakMap<Mesh, Chunk[]>()

/** The nearest point along the ray that the viewport shows: on a front face, and below the cut. */
export function pickSurface(
  mesh: Mesh,
  ray: Ray,
  cutYards: number,
  isShown: (part: Part) => boolean = () => true,
): Hit | undefined {
  let hit: Hit | undefined
  const passesBy = sideTest(mesh, ray)
  for (const chunk of chunksOf(mesh)) {
    if (!meetsBox(ray, chunk, hit?.reach ?? Infinity) || !isShown(chunk.part)) continue
    for (let triangle = chunk.start; triangle < chunk.end; triangle++) {
      const reach = passesBy(triangle) ? undefined : reachOf(mesh, triangle, ray)
      if (reach === undefined || reach >= (hit?.reach ?? Infinity)) continue
      const point = pointAlong(ray, reach)
      if (point[1] <= cutYards) hit = { point, reach, part: chunk.part }
    }
  }
  return hit
}

/** The box round some of the parts, if they have any triangles. */
export function boundsOfParts(mesh: Mesh, isWanted: (part: Part) => boolean): Bounds | undefined {
  const corners = chunksOf(mesh).flatMap(({ part, min, max }) => (isWanted(part) ? [...min, ...max] : []))
  return corners.length > 0 ? boundsOf(corners) : undefined
}

function chunksOf(mesh: Mesh): Chunk[] {
  if (chunked.has(mesh)) return chunked.get(mesh)!
  const { vertices, indices, parts } = mesh
  const chunks: Chunk[] = []
  const corners = new Float32Array(CHUNK_TRIANGLES * 9)
  for (const part of parts) {
    for (let start = part.start; start < part.end; start += CHUNK_TRIANGLES) {
      const end = Math.min(part.end, start + CHUNK_TRIANGLES)
      let filled = 0
      for (let at = start * 3; at < end * 3; at++)
        for (let axis = 0; axis < 3; axis++) corners[filled++] = vertices[indices[at]! * 3 + axis]!
      const { min, max } = boundsOf(corners.subarray(0, filled))
      chunks.push({ part, start, end, min, max })
    }
  }
  chunked.set(mesh, chunks)
  return chunks
}

function meetsBox({ origin, direction }: Ray, { min, max }: Bounds, farthest: number): boolean {
  let enters = 0
  let leaves = farthest
  for (let axis = 0; axis < 3; axis++) {
    const low = (min[axis]! - origin[axis]! - EDGE_SLACK) / direction[axis]!
    const high = (max[axis]! - origin[axis]! + EDGE_SLACK) / direction[axis]!
    enters = Math.max(enters, Math.min(low, high))
    leaves = Math.min(leaves, Math.max(low, high))
  }
  return enters <= leaves
}

/** Cheaply rules out a triangle that lies wholly to one side of the ray. It keeps a file in no order quick too. */
function sideTest({ vertices, indices }: Mesh, { origin, direction }: Ray): (triangle: number) => boolean {
  const across = cross(direction, [0.6, 0.1, 0.8])
  const [x, y, z] = across
  const level = dot(across, origin)
  const sideOf = (corner: number): number => {
    const at = indices[corner]! * 3
    return vertices[at]! * x + vertices[at + 1]! * y + vertices[at + 2]! * z - level
  }
  return (triangle) => {
    const first = sideOf(triangle * 3)
    return first * sideOf(triangle * 3 + 1) > 0 && first * sideOf(triangle * 3 + 2) > 0
  }
}

/** Möller and Trumbore's test, with u and v the shares of the two edges from the first corner. */
function reachOf(mesh: Mesh, triangle: number, { origin, direction }: Ray): number | undefined {
  const [a, b, c] = triangleAt(mesh, triangle)
  const [first, second, offset] = [subtract(b, a), subtract(c, a), subtract(origin, a)]
  const across = cross(direction, second)
  const facing = dot(first, across)
  if (facing === 0 || (facing < 0 && mesh.floorSides[triangle] !== FLOOR_SIDE.both)) return undefined

  const along = cross(offset, first)
  const [u, v, reach] = [
    dot(offset, across) / facing,
    dot(direction, along) / facing,
    dot(second, along) / facing,
  ]
  return u >= -EDGE_SLACK && v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK && reach > 0 ? reach : undefined
}
