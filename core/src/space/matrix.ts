import { boundsOf, cross, dot, type Bounds, type Vec3 } from './vec3.ts'

/** An affine transform: sixteen numbers, column by column. */
export type Matrix = readonly number[]

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

/** Scales, then turns by a unit quaternion (x, y, z, w), then moves. */
export function compose(
  translation: readonly number[],
  rotation: readonly number[],
  scale: readonly number[],
): Matrix {
  const [x = 0, y = 0, z = 0, w = 1] = rotation
  const turnedAxes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ]
  return [
    ...turnedAxes.flatMap((axis, index) => [...axis.map((part) => part * scale[index]!), 0]),
    ...translation,
    1,
  ]
}

/** The transform that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return IDENTITY.map((_, cell) => {
    const [row, column] = [cell % 4, cell - (cell % 4)]
    let sum = 0
    for (let term = 0; term < 4; term++) sum += outer[term * 4 + row]! * inner[column + term]!
    return sum
  })
}

export function transformPoint(m: Matrix, [x, y, z]: Vec3): Vec3 {
  return [
    m[0]! * x + m[4]! * y + m[8]! * z + m[12]!,
    m[1]! * x + m[5]! * y + m[9]! * z + m[13]!,
    m[2]! * x + m[6]! * y + m[10]! * z + m[14]!,
  ]
}

/** Negative for a transform that mirrors. */
export function determinant(m: Matrix): number {
  return dot([m[0]!, m[1]!, m[2]!], cross([m[4]!, m[5]!, m[6]!], [m[8]!, m[9]!, m[10]!]))
}

/** The box round `bounds` after a transform. */
export function transformBounds(m: Matrix, { min, max }: Bounds): Bounds {
  const corners = [min[0], max[0]].flatMap((x) =>
    [min[1], max[1]].flatMap((y) => [min[2], max[2]].flatMap((z) => transformPoint(m, [x, y, z]))),
  )
  return boundsOf(corners.map((value) => value + 0))
}
