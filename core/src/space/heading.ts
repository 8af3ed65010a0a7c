// A heading is an angle over the ground in a Y-up frame, in radians from +X toward +Z.
import { atan2, cos, sin } from './trig.ts'
import type { Vec3 } from './vec3.ts'

export const headingBetween = (from: Vec3, to: Vec3): number => atan2(to[2] - from[2], to[0] - from[0])

/** The point `reach` away along `heading`, at the same height. */
export const alongHeading = (from: Vec3, heading: number, reach: number): Vec3 => [
  from[0] + cos(heading) * reach,
  from[1],
  from[2] + sin(heading) * reach,
]

/** Turns about the up axis, counter-clockwise seen from above. */
export function turnedAboutUp([x, y, z]: Vec3, turnRadians: number): Vec3 {
  const [along, across] = [cos(turnRadians), sin(turnRadians)]
  return [x * along + z * across, y, z * along - x * across]
}

/** The smaller angle between two headings, from 0 to π. */
export function turnBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % (2 * Math.PI)
  return turn > Math.PI ? 2 * Math.PI - turn : turn
}
