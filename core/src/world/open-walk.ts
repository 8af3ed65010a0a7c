import type { NavMesh, Polygon } from '../navmesh/index.ts'
import { distance, lerp, type Vec3 } from '../space/index.ts'
import type { Barriers } from './barriers.ts'

/** Gives a complete walk that passes no closed door, or undefined. */
export type FindWalk = (from: Vec3, to: Vec3) => readonly Vec3[] | undefined

/** Beyond this many portals a way round a door is given up, so that a sealed room on a large map stays cheap. */
const MOST_PORTALS = 5000

interface Visit {
  readonly point: Vec3
  readonly polygon: Polygon
  readonly yards: number
  readonly estimate: number
  readonly before: Visit | undefined
}

export function walkFinder(navmesh: NavMesh, barriers: Barriers): FindWalk {
  const plainWalk: FindWalk = (from, to) => {
    const { status, points } = navmesh.findWalk(from, to)
    return status === 'complete' ? points : undefined
  }
  const openWalk: FindWalk = (from, to) => {
    const walk = plainWalk(from, to)
    return walk && !barriers.doorCuts(walk) ? walk : undefined
  }

  return (from, to) => {
    const walk = plainWalk(from, to)
    if (!walk || !barriers.doorCuts(walk)) return walk
    const stops = stopsRoundDoors(navmesh, barriers, walk[0]!, walk.at(-1)!)
    return stops && straightened(stops, openWalk)
  }
}

/** Detour knows nothing of doors, so this is an A* search of our own, through the middles of portals. */
function stopsRoundDoors(navmesh: NavMesh, barriers: Barriers, from: Vec3, to: Vec3): Vec3[] | undefined {
  const [start, goal] = [from, to].map((end) => navmesh.graph.polygonOf(navmesh.nearest(end)?.polygon ?? 0))
  if (!start || !goal) return undefined
  const open: Visit[] = [{ point: from, polygon: start, yards: 0, estimate: 0, before: undefined }]
  const seen = new Set<object>()

  for (let visit = open.pop(); visit && seen.size < MOST_PORTALS; visit = open.pop()) {
    if (visit.polygon === goal && !barriers.doorStops(visit.point, to)) return [...trailOf(visit), to]
    for (const exit of visit.polygon.exits) {
      const point = portalOf(visit, exit)
      if (seen.has(exit) || barriers.doorStops(visit.point, point)) continue
      seen.add(exit)
      const yards = visit.yards + distance(visit.point, point)
      const next = { point, polygon: exit.to, yards, estimate: yards + distance(point, to), before: visit }
      open.splice(open.findLastIndex(({ estimate }) => estimate > next.estimate) + 1, 0, next)
    }
  }
  return undefined
}

function portalOf({ polygon, point }: Visit, { to, edge, span }: Polygon['exits'][number]): Vec3 {
  const { corners } = polygon
  if (polygon.isLink) return corners[edge]!
  if (to.isLink) return to.corners.toSorted((a, b) => distance(a, point) - distance(b, point))[0]!
  return lerp(corners[edge]!, corners[(edge + 1) % corners.length]!, (span[0] + span[1]) / 2)
}

function trailOf(last: Visit): Vec3[] {
  const points: Vec3[] = []
  for (let visit: Visit | undefined = last; visit; visit = visit.before) points.push(visit.point)
  return points.reverse()
}

/** Walks from each stop to the farthest of the next ones that it can reach without meeting a door. */
function straightened(stops: readonly Vec3[], openWalk: FindWalk): Vec3[] | undefined {
  const points = [stops[0]!]
  for (let reached = 0; reached < stops.length - 1;) {
    let leg: readonly Vec3[] | undefined
    for (let next; reached < stops.length - 1 && (next = openWalk(points.at(-1)!, stops[reached + 1]!));) {
      leg = next
      reached++
    }
    if (!leg) return undefined
    points.push(...leg.slice(1))
  }
  return points
}
