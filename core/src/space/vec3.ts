/**
 * A position or a direction.
 * @example
 * const altar: Vec3 = [30, 0, -4.5]
 */
export type Vec3 = readonly [x: number, y: number, z: number]

export interface Bounds {
  readonly min: Vec3
  readonly max: Vec3
}

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor]
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const length = (a: Vec3): number => Math.sqrt(dot(a, a))

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

export const lerp = (a: Vec3, b: Vec3, share: number): Vec3 => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
]

export function distance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0]
  const y = a[1] - b[1]
  const z = a[2] - b[2]
  return Math.sqrt(x * x + y * y + z * z)
}

/** Distance over the ground, in a Y-up frame. */
export function groundDistance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0]
  const z = a[2] - b[2]
  return Math.sqrt(x * x + z * z)
}

/** The point straight above, in a Y-up frame. */
export const raised = (a: Vec3, height: number): Vec3 => [a[0], a[1] + height, a[2]]

export function pathLength(points: readonly Vec3[]): number {
  let total = 0
  for (let index = 1; index < points.length; index++) total += distance(points[index - 1]!, points[index]!)
  return total
}

/** The `index`th triple of a flat array of coordinates. */
export const vertexAt = (coordinates: ArrayLike<number>, index: number): Vec3 => [
  coordinates[index * 3]!,
  coordinates[index * 3 + 1]!,
  coordinates[index * 3 + 2]!,
]

/** The box round a flat array of coordinates. */
export function boundsOf(coordinates: ArrayLike<number>): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity]
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity]
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity]
    for (let index = axis; index < coordinates.length; index += 3) {
      const value = coordinates[index]!
      if (value < low) low = value
      if (value > high) high = value
    }
    min[axis] = low
    max[axis] = high
  }
  return { min, max }
}

/** The box round `bounds` after a transform that keeps edges parallel to the axes. */
export function mapBounds(bounds: Bounds, transform: (point: Vec3) => Vec3): Bounds {
  return boundsOf([...transform(bounds.min), ...transform(bounds.max)])
}
