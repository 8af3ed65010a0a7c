import earcut from 'earcut'
import { add, cross, dot, subtract, vertexAt, type Vec3 } from '../space/index.ts'

type Corners = readonly [number, number, number]

/**
 * Cuts a face of n corners into n − 2 triangles, as indices into `points`, however twisted or tangled it is. Each
 * keeps the face's order of corners, so together they have exactly its outline and leave no crack.
 */
export function triangulate(points: readonly Vec3[]): Corners[] {
  const fan = fanOf(points.map((_, corner) => corner))
  const areas = fan.map(([a, b, c]) =>
    cross(subtract(points[b]!, points[a]!), subtract(points[c]!, points[a]!)),
  )
  const normal = areas.reduce(add, [0, 0, 0])
  // A fan would spill outside a concave face, and bake floor where there is a hole.
  if (areas.every((area) => dot(area, normal) >= 0)) return fan

  const flat = seenAlong(normal, points)
  return ringsBetween(earcut(flat), points.length).flatMap((ring) => cutRing(ring, flat))
}

const fanOf = (ring: readonly number[]): Corners[] =>
  ring.slice(2).map((corner, at) => [ring[0]!, ring[at + 1]!, corner])

/** Two coordinates a point. Seen along an axis instead, a twisted face may cross itself where it need not. */
function seenAlong(normal: Vec3, points: readonly Vec3[]): number[] {
  const sizes = normal.map(Math.abs)
  const depth = sizes.indexOf(Math.max(...sizes))
  const across = [0, 1, 2].filter((axis) => axis !== depth)
  return points.flatMap((point) =>
    across.map((axis) => point[axis]! - point[depth]! * (normal[axis]! / normal[depth]!)),
  )
}

/**
 * Splits the face along the triangles' edges. Most parts are those triangles. The rest are what Earcut leaves out:
 * corners that repeat or lie in line, and wherever the outline crosses itself.
 */
function ringsBetween(triangles: readonly number[], cornerCount: number): number[][] {
  const edgesBackFrom = Array.from({ length: cornerCount }, (): number[] => [])
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const [a, b, c] = vertexAt(triangles, triangle).toSorted(ascending)
    edgesBackFrom[b!]!.push(a!)
    edgesBackFrom[c!]!.push(a!, b!)
  }

  const rings: number[][] = []
  const open: number[] = []
  edgesBackFrom.forEach((starts, corner) => {
    for (const start of starts.sort(ascending).reverse()) {
      const enclosed = open.splice(open.findLastIndex((each) => each <= start) + 1)
      if (enclosed.length > 0) rings.push([open.at(-1)!, ...enclosed, corner])
    }
    open.push(corner)
  })
  return [...rings, open]
}

const ascending = (a: number, b: number): number => a - b

/** Corners without area go first, since a fan across them could cover ground that is not the face's. */
function cutRing(ring: readonly number[], flat: readonly number[]): Corners[] {
  const step = (from: number, to: number, axis: number): number =>
    flat[2 * to + axis]! - flat[2 * from + axis]!
  const isInLine = (a: number, b: number, c: number): boolean =>
    step(a, b, 0) * step(b, c, 1) === step(a, b, 1) * step(b, c, 0)

  const slivers: Corners[] = []
  const kept: number[] = []
  for (const corner of ring) {
    while (kept.length >= 2 && isInLine(kept.at(-2)!, kept.at(-1)!, corner))
      slivers.push([kept.at(-2)!, kept.pop()!, corner])
    kept.push(corner)
  }
  return [...slivers, ...fanOf(kept)]
}
