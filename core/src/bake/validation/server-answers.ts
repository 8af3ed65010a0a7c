// What `path` and `why` add on a server's tiles. Positions in are local, and positions out are the world's.
import { coordinates, figure } from '../../problems/index.ts'
import {
  closedBy,
  groundPolygons,
  isHarmful,
  prismHolds,
  SERVER_LIMITS,
  SERVERS,
  terrainOf,
  Tile,
  type NavMesh,
  type ServerLimit,
  type ServerName,
  type ServerPaths,
  type SurveyedPath,
  type Terrain,
} from '../../runtime/navigation/index.ts'
import { boundsOf, distance, raised, toShownWorld, type Frame, type Vec3 } from '../../space/index.ts'
import type { Fix } from './finding.ts'

export interface ServerVerdict {
  readonly name: ServerName
  /** In the server's path. */
  readonly polygons: number
  readonly yardsOn: SurveyedPath['yardsOn']
  /** Of magma and slime, on the whole route. */
  readonly harmfulYards: number
  /** Where a limit stops the server, and the route that it would take without any. */
  readonly cut?: {
    readonly limit: ServerLimit
    readonly position: Vec3
    readonly route: Omit<SurveyedPath, 'limit'>
  }
}

/** A polygon's true surface may lie this far from its corners' heights. */
const SURFACE_SLACK_YARDS = 2

const yards = (length: number): string => `${figure(length, 1)} yd`

/** The server's path, and sentences that say what stops it and what it runs over. */
export function askServer(
  server: ServerPaths,
  frame: Frame,
  [from, to]: readonly [Vec3, Vec3],
): { path: SurveyedPath; verdict: ServerVerdict; cutMessage?: string; terrainMessage?: string } {
  const path = server.findPath(from, to)
  const { limit, polygons, yardsOn } = path
  const route = limit ? server.findPath(from, to, { isUnlimited: true }) : path
  const harmfulYards = wetYardsOf(route).reduce(
    (sum, [terrain, length]) => sum + (isHarmful(terrain) ? length : 0),
    0,
  )
  const verdict = { name: server.rules.name, polygons, yardsOn, harmfulYards }
  const terrainMessage = describeTerrain(server, route, limit ? 'the whole route' : 'it')
  if (!limit) return { path, verdict, terrainMessage }

  const position = toShownWorld(frame, path.points.at(-1)!)
  const points = route.points.map((point) => toShownWorld(frame, point))
  const { title } = SERVERS[server.rules.name]
  const reason = reasonFor(limit, route, server, [from, to])
  const cutMessage = limit.startsWith('far')
    ? `${title} calls this path of ${yards(path.lengthYards)} incomplete: ${reason}.`
    : route.status === 'complete'
      ? `${title} would cut this route short at ${coordinates(position)}, after ${figure(path.lengthYards, 1)} of its ${yards(route.lengthYards)}: ${reason}.`
      : `No route reaches the goal. ${title} would cut even its way toward it short at ${coordinates(position)}, after ${yards(path.lengthYards)}: ${reason}.`
  return {
    path,
    verdict: { ...verdict, cut: { limit, position, route: { ...route, points } } },
    cutMessage,
    terrainMessage,
  }
}

function reasonFor(
  limit: ServerLimit,
  route: SurveyedPath,
  server: ServerPaths,
  [from, to]: readonly [Vec3, Vec3],
): string {
  const { polygons, points, stepYards, nodes, farYards } = SERVER_LIMITS
  const far = (name: string, end: Vec3): string =>
    `the ${name} is ${yards(distance(end, server.locate(end)!.position))} from the navmesh, and may be ${farYards}`
  switch (limit) {
    case 'polygons':
      return `a path holds ${polygons} polygons, and this one has ${figure(route.polygons)}`
    case 'points':
      return `a path holds ${points} points, ${stepYards} yd apart, and a longer one is refused`
    case 'nodes':
      return `its search gives up after ${figure(nodes)} nodes`
    case 'slope':
      return 'its slope check refuses a step just ahead'
    case 'far-start':
      return far('start', from)
    case 'far-goal':
      return far('goal', to)
  }
}

const wetYardsOf = ({ yardsOn }: SurveyedPath): [Terrain, number][] =>
  (Object.entries(yardsOn) as [Terrain, number][])
    .filter(([terrain]) => terrain !== 'ground')
    .sort(([a], [b]) => Number(isHarmful(b)) - Number(isHarmful(a)))

function describeTerrain({ rules }: ServerPaths, route: SurveyedPath, subject: string): string | undefined {
  const parts = wetYardsOf(route)
  if (parts.length === 0) return undefined
  const list = parts.map(
    ([terrain, length]) => `${yards(length)} ${terrain === 'water' ? 'through' : 'over'} ${terrain}`,
  )
  const isBlind = rules.magmaCost === 1 && parts.some(([terrain]) => isHarmful(terrain))
  const remedy = ` A stock ${SERVERS[rules.name].title} steers round no liquid: block it with an unwalkable area.`
  return `${subject.replace(/^./, (first) => first.toUpperCase())} runs ${list.join(', and ')}.${isBlind ? remedy : ''}`
}

/** Navmesh at this point that the server's filter keeps the unit off. `cause` has no capital and no full stop. */
export function closedGroundAt({ data }: NavMesh, point: Vec3): { cause: string; fix?: Fix } | undefined {
  const { server, tiles } = data
  if (!server) return undefined
  for (const tile of tiles.map((bytes) => new Tile(bytes))) {
    const [left, , back, right, , front] = tile.bounds
    if (point[0] < left! || point[0] > right! || point[2] < back! || point[2] > front!) continue
    for (const polygon of groundPolygons(tile)) {
      const terrain = terrainOf(server.name, tile.flags(polygon))
      const setting = closedBy(server, terrain)
      if (!setting) continue
      const outline = tile.corners(polygon)
      const { min, max } = boundsOf(outline.flat())
      if (
        !prismHolds(
          { outline, bounds: { min, max: raised(max, SURFACE_SLACK_YARDS) } },
          point,
          SURFACE_SLACK_YARDS,
        )
      )
        continue
      if (setting === 'server')
        return { cause: `this is ${terrain}, and ${SERVERS[server.name].title} finds no path over it` }
      const fix = {
        title: `Set server.${setting} to true`,
        edits: [{ path: ['server', setting], value: true }],
      }
      return { cause: `this is ${terrain}, and server.${setting} is off`, fix }
    }
  }
  return undefined
}

/** A sentence on what the server makes of a unit at this point, unless that is plain ground. */
export function describeFooting(
  server: ServerPaths,
  frame: Frame,
  point: Vec3,
  isOnNavMesh: boolean,
): string | undefined {
  const { title } = SERVERS[server.rules.name]
  const spot = server.locate(point)
  if (!spot) return `${title} finds no polygon within 3 yd to the side and 50 yd up or down, and so no path.`
  if (!isOnNavMesh) {
    const place = coordinates(toShownWorld(frame, spot.position))
    return `${title} would start or end a path at ${place}, ${yards(distance(point, spot.position))} away.`
  }
  const terrain = server.terrainAt(spot)
  return terrain === 'ground'
    ? undefined
    : `It is ${terrain}, and ${title} sends this unit ${terrain === 'water' ? 'through' : 'over'} it.`
}
