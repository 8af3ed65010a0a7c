import { FLOOR_SIDE, type Geometry } from '@drover/core/internal/geometry'
import { add, cross, dot, scale, subtract, vertexAt, type Vec3 } from '@drover/core/internal/space'
import type { Ray } from '../../viewport/orbit.ts'

/** The nearest point along the ray that the viewport shows: on a front face, and below the cut. */
export function pickSurface(
  geometry: Pick<Geometry, 'vertices' | 'indices' | 'floorSides'>,
  { origin, direction }: Ray,
  cutYards: number,
): Vec3 | undefined {
  const { vertices, indices, floorSides } = geometry
  let nearest = Infinity
  // Möller and Trumbore's test, with u and v the shares of the two edges from the first corner.
  for (let at = 0; at < indices.length; at += 3) {
    const corner = vertexAt(vertices, indices[at]!)
    const first = subtract(vertexAt(vertices, indices[at + 1]!), corner)
    const second = subtract(vertexAt(vertices, indices[at + 2]!), corner)
    const across = cross(direction, second)
    const facing = dot(first, across)
    if (facing === 0 || (facing < 0 && floorSides[at / 3] !== FLOOR_SIDE.both)) continue

    const offset = subtract(origin, corner)
    const u = dot(offset, across) / facing
    if (u < 0 || u > 1) continue
    const along = cross(offset, first)
    const [v, reach] = [dot(direction, along) / facing, dot(second, along) / facing]
    const isShown = reach > 0 && origin[1] + direction[1] * reach <= cutYards
    if (v >= 0 && u + v <= 1 && isShown) nearest = Math.min(nearest, reach)
  }
  return nearest === Infinity ? undefined : add(origin, scale(direction, nearest))
}
