import { lerp, type Vec3 } from './vec3.ts'

/** The part of a convex polygon where `depthOf` is not negative. */
export function clipped(corners: readonly Vec3[], depthOf: (corner: Vec3) => number): Vec3[] {
  const kept: Vec3[] = []
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length]!
    const [here, next] = [depthOf(from), depthOf(to)]
    if (here >= 0) kept.push(from)
    if (here * next < 0) kept.push(lerp(from, to, here / (here - next)))
  })
  return kept
}
