import type { NavMesh, Polygon } from '../../runtime/navigation/index.ts'

const known = new WeakMap<Polygon, ReadonlySet<Polygon>>()

/** All that a walk leads to from a polygon. The answer is kept for as long as the navmesh is. */
export function reachableFrom({ graph }: NavMesh, from: Polygon): ReadonlySet<Polygon> {
  if (!known.has(from)) {
    const reached = graph.reachableFrom([from])
    // Only a link can be one-way, so all of an island reaches the same.
    for (const member of graph.reachableFrom([from], ({ isLink }) => !isLink)) known.set(member, reached)
  }
  return known.get(from)!
}
