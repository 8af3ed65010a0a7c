import { add, atan2, degrees, cross, length, scale, subtract, vertexAt, type Vec3 } from '../space/index.ts'

export type Triangle = readonly [Vec3, Vec3, Vec3]

/** A point on the edge between two triangles must not fall through both. */
const EDGE_SLACK = 1e-6

export function triangleAt(
  mesh: { vertices: Float32Array; indices: Uint32Array },
  triangle: number,
): Triangle {
  const corner = (slot: number): Vec3 => vertexAt(mesh.vertices, mesh.indices[triangle * 3 + slot]!)
  return [corner(0), corner(1), corner(2)]
}

/** Points out of the triangle's front, and is as long as the triangle's area. */
export const areaVector = ([a, b, c]: Triangle): Vec3 => scale(cross(subtract(b, a), subtract(c, a)), 0.5)

export const areaOf = (triangle: Triangle): number => length(areaVector(triangle))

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
