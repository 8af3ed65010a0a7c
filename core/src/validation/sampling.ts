import type { Triangle } from '../geometry/index.ts'
import { edgeOnSurface, type Polygon } from '../navmesh/index.ts'
import { add, distance, groundDistance, lerp, scale, subtract, type Vec3 } from '../space/index.ts'

/** The middles of the equal pieces of a triangle, cut so that no piece is much longer than `spacingYards`. */
export function pointsOver([a, b, c]: Triangle, spacingYards: number, mostCuts = Infinity): Vec3[] {
  const cuts = Math.min(
    mostCuts,
    Math.max(1, Math.ceil(Math.max(distance(a, b), distance(b, c), distance(c, a)) / spacingYards)),
  )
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

/** Evenly spaced points along the edge that starts at corner `edge`. */
export function pointsAlong(
  { corners, tile, index }: Polygon,
  edge: number,
  spacingYards: number,
): EdgeSample[] {
  const [from, to] = [corners[edge]!, corners[(edge + 1) % corners.length]!]
  const yards = groundDistance(from, to)
  const line = edgeOnSurface(from, to, tile.triangles(index).flat())
  const shares = line.map((point) => groundDistance(from, point) / yards)
  const outward: Vec3 = [(from[2] - to[2]) / yards, 0, (to[0] - from[0]) / yards]
  const count = Math.ceil(yards / spacingYards)
  return Array.from({ length: count }, (_, step) => {
    const share = (step + 0.5) / count
    const next = shares.findIndex((other) => other > share)
    const at = lerp(
      line[next - 1]!,
      line[next]!,
      (share - shares[next - 1]!) / (shares[next]! - shares[next - 1]!),
    )
    return { at, share, yards: yards / count, outward }
  })
}
