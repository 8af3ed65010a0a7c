import { edgeOnSurface, type Polygon } from '../../runtime/navigation/index.ts'
import { add, distance, groundDistance, lerp, scale, subtract, type Vec3 } from '../../space/index.ts'
import type { Triangle } from '../geometry/index.ts'

/** Into how many parts its sides must be cut for none to be longer than `spacingYards`. */
export const cutsOf = ([a, b, c]: Triangle, spacingYards: number): number =>
  Math.max(1, Math.ceil(Math.max(distance(a, b), distance(b, c), distance(c, a)) / spacingYards))

/** The middles of the equal pieces of a triangle, cut so that no piece is much longer than `spacingYards`. */
export function pointsOver(triangle: Triangle, spacingYards: number, mostCuts = Infinity): Vec3[] {
  const [a, b, c] = triangle
  const cuts = Math.min(mostCuts, cutsOf(triangle, spacingYards))
  const [towardB, towardC] = [scale(subtract(b, a), 1 / cuts), scale(subtract(c, a), 1 / cuts)]
  const points: Vec3[] = []
  for (let row = 0; row < cuts; row++) {
    for (let column = 0; row + column < cuts; column++) {
      points.push(add(a, add(scale(towardB, row + 1 / 3), scale(towardC, column + 1 / 3))))
    }
  }
  return points
}

export interface EdgeSample {
  /** On the polygon's true surface. */
  readonly at: Vec3
  /** How far along the edge, from 0 to 1. */
  readonly share: number
  /** The length of edge that the sample stands for. */
  readonly yards: number
  /** Level, of length 1, and pointing out of the polygon. */
  readonly outward: Vec3
}

/** Evenly spaced points along the edge that starts at corner `edge`. `surface` is the polygon's triangles. */
export function pointsAlong(
  { corners }: Polygon,
  surface: readonly Triangle[],
  edge: number,
  spacingYards: number,
): EdgeSample[] {
  const [from, to] = [corners[edge]!, corners[(edge + 1) % corners.length]!]
  const yards = groundDistance(from, to)
  const line = edgeOnSurface(from, to, cornersOf(surface))
  const shares = line.map((point) => groundDistance(from, point) / yards)
  const outward: Vec3 = [(from[2] - to[2]) / yards, 0, (to[0] - from[0]) / yards]
  const count = Math.ceil(yards / spacingYards)
  const samples: EdgeSample[] = []
  for (let step = 0, next = 1; step < count; step++) {
    const share = (step + 0.5) / count
    while (shares[next]! <= share) next++
    const within = (share - shares[next - 1]!) / (shares[next]! - shares[next - 1]!)
    samples.push({ at: lerp(line[next - 1]!, line[next]!, within), share, yards: yards / count, outward })
  }
  return samples
}

/** `flat` takes many times as long. */
function cornersOf(triangles: readonly Triangle[]): Vec3[] {
  const corners: Vec3[] = []
  for (const triangle of triangles) corners.push(triangle[0], triangle[1], triangle[2])
  return corners
}
