import { distance, groundDistance, lerp, type Vec3 } from '../../space/index.ts'
import type { NavMesh, Polygon, Barriers } from '../navigation/index.ts'

/** Gives a complete walk that passes no closed door, or undefined. */
export type FindWalk = (from: Vec3, to: Vec3) => readonly Vec3[] | undefined

/** Beyond this many portals a way round a door is given up, so that a sealed room on a large map stays cheap. */
const MOST_PORTALS = 5000
/** How finely a straight walk is cut short at a door. */
const DOOR_STEP_YARDS = 0.25
/** A cut path that is shorter gets nowhere, however often it is asked for. */
const LEAST_CUT_YARDS = 1
const ON_EDGE_YARDS = 0.05
const SAME_FLOOR_YARDS = 0.5

interface Visit {
  readonly point: Vec3
  readonly polygon: Polygon
  readonly yards: number
  readonly estimate: number
  readonly before: Visit | undefined
}

/** Paths and straight walks on one navmesh, with the doors as they now are. */
export class Pathfinder {
  readonly navmesh: NavMesh
  readonly #barriers: Barriers

  constructor(navmesh: NavMesh, barriers: Barriers) {
    this.navmesh = navmesh
    this.#barriers = barriers
  }

  /** A complete walk that passes no closed door, or undefined. */
  findWalk(from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const walk = this.#plainWalk(from, to)
    if (!walk || !this.#barriers.doorCuts(walk)) return walk
    const stops = stopsRoundDoors(this.navmesh, this.#barriers, walk[0]!, walk.at(-1)!)
    return (
      stops &&
      straightened(stops, (start, end) => {
        const leg = this.#plainWalk(start, end)
        return leg && !this.#barriers.doorCuts(leg) ? leg : undefined
      })
    )
  }

  /** As much of the way as a server's path holds, where one of its limits is what stops it. */
  findCutWalk(from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const path = this.navmesh.server?.findWalk(from, to)
    const isWalked =
      path?.limit && path.lengthYards >= LEAST_CUT_YARDS && !this.#barriers.doorCuts(path.points)
    return isWalked ? path.points : undefined
  }

  /** Where a straight walk toward `to` would end: there, at the edge of the navmesh, or before a closed door. */
  groundToward(from: Vec3, to: Vec3): Vec3 {
    const barriers = this.#barriers
    const end = this.navmesh.raycast(from, to).point
    if (!barriers.doorStops(from, end)) return end
    const step = DOOR_STEP_YARDS / groundDistance(from, end)
    let share = 0
    while (share + step < 1 && !barriers.doorStops(from, lerp(from, end, share + step))) share += step
    return this.navmesh.raycast(from, lerp(from, end, share)).point
  }

  /** The ground over or under `to`, if nothing stops a straight walk there. */
  openGround(from: Vec3, to: Vec3): Vec3 | undefined {
    const { point, blocked } = this.navmesh.raycast(from, to)
    return blocked || this.#barriers.stops(from, point) ? undefined : point
  }

  /** Whether a straight walk gets to a point of the navmesh. That may lie on its very edge, as a path's corners do. */
  isOpenBetween(from: Vec3, to: Vec3): boolean {
    const { point } = this.navmesh.raycast(from, to)
    const isThere = groundDistance(point, to) < ON_EDGE_YARDS && Math.abs(point[1] - to[1]) < SAME_FLOOR_YARDS
    return isThere && !this.#barriers.stops(from, point)
  }

  #plainWalk(from: Vec3, to: Vec3): readonly Vec3[] | undefined {
    const { status, points } = (this.navmesh.server ?? this.navmesh).findWalk(from, to)
    return status === 'complete' ? points : undefined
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
