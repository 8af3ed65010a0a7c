import { add, cross, length, scale, subtract, vertexAt, type Vec3 } from '../space/index.ts'

export type Triangle = readonly [Vec3, Vec3, Vec3]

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
