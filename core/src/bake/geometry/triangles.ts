import { add, atan2, degrees, cross, scale, subtract, vertexAt, type Vec3 } from '../../space/index.ts'

export type Triangle = readonly [Vec3, Vec3, Vec3]

/** A point on the edge between two triangles must not fall through both. */
const EDGE_SLACK = 1e-6

interface Mesh {
  readonly vertices: Float32Array
  readonly indices: Uint32Array
}

export function triangleAt({ vertices, indices }: Mesh, triangle: number): Triangle {
  return [
    vertexAt(vertices, indices[triangle * 3]!),
    vertexAt(vertices, indices[triangle * 3 + 1]!),
    vertexAt(vertices, indices[triangle * 3 + 2]!),
  ]
}

/** The `areaVector` of `triangleAt`, without the six vectors on the way: it is asked of millions. */
export function areaVectorAt({ vertices, indices }: Mesh, triangle: number): Vec3 {
  const a = indices[triangle * 3]! * 3
  const b = indices[triangle * 3 + 1]! * 3
  const c = indices[triangle * 3 + 2]! * 3
  const ux = vertices[b]! - vertices[a]!
  const uy = vertices[b + 1]! - vertices[a + 1]!
  const uz = vertices[b + 2]! - vertices[a + 2]!
  const vx = vertices[c]! - vertices[a]!
  const vy = vertices[c + 1]! - vertices[a + 1]!
  const vz = vertices[c + 2]! - vertices[a + 2]!
  return [(uy * vz - uz * vy) * 0.5, (uz * vx - ux * vz) * 0.5, (ux * vy - uy * vx) * 0.5]
}

/** Points out of the triangle's front, and is as long as the triangle's area. */
export const areaVector = ([a, b, c]: Triangle): Vec3 => scale(cross(subtract(b, a), subtract(c, a)), 0.5)

export const centreOf = ([a, b, c]: Triangle): Vec3 => scale(add(add(a, b), c), 1 / 3)

/** From 0 for a floor, through 90 for a wall, to 180 for a ceiling. */
export function slopeDegreesOf(triangle: Triangle): number {
  const [x, y, z] = areaVector(triangle)
  return degrees(atan2(Math.sqrt(x * x + z * z), y))
}

/** The triangle's height over or under a point, if seen from above it covers that point. */
export function heightOn([a, b, c]: Triangle, x: number, z: number): number | undefined {
  const whole = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2])
  const towardB = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / whole
  const towardC = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / whole
  const isInside = towardB >= -EDGE_SLACK && towardC >= -EDGE_SLACK && towardB + towardC <= 1 + EDGE_SLACK
  return isInside ? a[1] + towardB * (b[1] - a[1]) + towardC * (c[1] - a[1]) : undefined
}
