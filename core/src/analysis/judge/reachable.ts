import type { NavMesh, Polygon } from '../../runtime/navigation/index.ts'

const known = new WeakMap<NavMesh, Map<Polygon, ReadonlySet<Polygon>>>()

/** All that a walk leads to from a polygon. The answer is kept for as long as the navmesh is, so its doors must not move. */
export function reachableFrom(navmesh: NavMesh, from: Polygon): ReadonlySet<Polygon> {
  if (!known.has(navmesh)) known.set(navmesh, new Map())
  const byStart = known.get(navmesh)!
  if (!byStart.has(from)) {
    const { graph } = navmesh
    const reached = graph.reachableFrom([from], (next) => !navmesh.isClosed(next))
    // Only a link can be one-way, so all of an island reaches the same.
    for (const member of graph.reachableFrom([from], (next) => !next.isLink && !navmesh.isClosed(next)))
      byStart.set(member, reached)
  }
  return byStart.get(from)!
}
