import { add, distance, pathLength, type Vec3 } from '../../../space/index.ts'
import type { Detour, Spot, Waypoint } from '../detour.ts'
import type { Ground } from '../ground.ts'
import { Tile } from '../tile.ts'
import type { WalkBuilder } from '../walk-builder.ts'
import { haltAlong, MOST_POINTS, STEP_YARDS } from './points.ts'
import { Portals } from './portals.ts'
import { isHarmful, SERVERS, terrainsIn, type ServerRules, type Terrain } from './rules.ts'
import { searchCorridor } from './search.ts'

export const SERVER_LIMITS = {
  polygons: 74,
  points: MOST_POINTS,
  stepYards: STEP_YARDS,
  nodes: 1024,
  /** An end that is farther from its polygon makes a path incomplete. */
  farYards: 7,
} as const

/** An end is looked for this far to the side, and first within the lesser height. */
const EXTENTS = { sideYards: 3, upDownYards: [5, 50] }
const FOOTING = { sideYards: 0.5, upDownYards: 2 }
const SOLE: readonly Vec3[] = [
  [0.1, 0, 0],
  [-0.1, 0, 0],
  [0, 0, 0.1],
  [0, 0, -0.1],
]
/** Detour's largest search. */
const UNLIMITED_NODES = 65_535
/** Overshooting a corner, or taking a link, costs a path at most this many more points. */
const POINTS_OF_CORNER = 3

/** Why a server stops short, though the navmesh may lead on. */
export type ServerLimit = 'polygons' | 'nodes' | 'points' | 'slope' | 'far-start' | 'far-goal'

interface ServerPath {
  readonly status: 'complete' | 'partial' | 'off-mesh'
  readonly points: readonly Vec3[]
  readonly lengthYards: number
  readonly limit?: ServerLimit | undefined
}

export interface SurveyedPath extends ServerPath {
  readonly polygons: number
  readonly yardsOn: Readonly<Partial<Record<Terrain, number>>>
}

interface Options {
  /** AzerothCore checks the slopes of a feared player's path. */
  readonly isFleeing?: boolean
  /** The route that the server would take if its paths and searches had room. */
  readonly isUnlimited?: boolean
}

interface Route {
  readonly start: Spot
  readonly end: Spot
  readonly polygons: readonly number[]
  readonly status: 'complete' | 'partial'
  readonly limit: ServerLimit | undefined
}

const OFF_MESH: SurveyedPath = { status: 'off-mesh', points: [], lengthYards: 0, polygons: 0, yardsOn: {} }

/** Finds paths as a server's `PathGenerator` does, in the local frame. */
export class ServerPaths {
  readonly rules: ServerRules
  /** Whether there is any magma or slime that the unit enters. */
  readonly hasHarm: boolean
  readonly #detour: Detour
  readonly #ground: Ground
  readonly #walks: WalkBuilder
  readonly #portals: Portals

  constructor(
    rules: ServerRules,
    tiles: readonly Uint8Array[],
    detour: Detour,
    ground: Ground,
    walks: WalkBuilder,
  ) {
    this.rules = rules
    this.hasHarm = tiles.some((bytes) => terrainsIn(rules.name, new Tile(bytes)).some(isHarmful))
    this.#detour = detour
    this.#ground = ground
    this.#walks = walks
    this.#portals = new Portals(detour, rules.name)
  }

  /** Where the server takes a unit at this point to be. */
  locate(point: Vec3): Spot | undefined {
    if (!Number.isFinite(point[0] + point[1] + point[2])) return undefined
    for (const upDownYards of EXTENTS.upDownYards) {
      const spot = this.#ground.nearest(point, EXTENTS.sideYards, upDownYards)
      if (spot) return spot
    }
    return undefined
  }

  terrainAt({ polygon }: Spot): Terrain {
    return this.#portals.terrainOf(polygon)
  }

  /** Whether feet that are on the navmesh are in magma or slime. A path that skirts it runs along its very edge, and is not. */
  isHarmfulAt(feet: Vec3): boolean {
    if (!this.hasHarm) return false
    return SOLE.every((offset) => {
      const spot = this.#ground.nearest(add(feet, offset), FOOTING.sideYards, FOOTING.upDownYards)
      return spot !== undefined && isHarmful(this.terrainAt(spot))
    })
  }

  /** The corners of the path, and what it runs over. */
  findPath(from: Vec3, to: Vec3, options: Options = {}): SurveyedPath {
    const route = this.#route(from, to, options)
    if (!route) return OFF_MESH
    const { status, limit, polygons, end } = route
    const yardsOn: Partial<Record<Terrain, number>> = {}
    this.#line(route, 'crossings').forEach(({ position, polygon }, index, line) => {
      const terrain = this.#portals.terrainOf(polygon || end.polygon)
      const yards = distance(position, line[index + 1]?.position ?? position)
      if (yards > 0) yardsOn[terrain] = (yardsOn[terrain] ?? 0) + yards
    })
    const points = this.#line(route, 'corners').map(({ position }) => position)
    return { status, points, lengthYards: pathLength(points), limit, polygons: polygons.length, yardsOn }
  }

  /** As `NavMesh.findWalk`. */
  findWalk(from: Vec3, to: Vec3, options: Options = {}): ServerPath {
    const route = this.#route(from, to, options)
    if (!route) return OFF_MESH
    const points = this.#walks.through(this.#line(route, 'crossings'), route.start, route.end)
    return { status: route.status, points, lengthYards: pathLength(points), limit: route.limit }
  }

  #route(from: Vec3, to: Vec3, { isFleeing = false, isUnlimited = false }: Options): Route | undefined {
    const [start, goal] = [this.locate(from), this.locate(to)]
    if (!start || !goal) return undefined
    const nodes = isUnlimited ? UNLIMITED_NODES : SERVER_LIMITS.nodes
    const found = searchCorridor(this.#portals, this.rules, [start, goal], nodes)
    const polygons = isUnlimited ? found.polygons : found.polygons.slice(0, SERVER_LIMITS.polygons)
    const last = polygons.at(-1)!
    const isWhole = last === goal.polygon
    const end = isWhole ? goal : { polygon: last, position: this.#ground.onPolygon(last, goal.position) }
    const status = isWhole ? 'complete' : 'partial'
    const route: Route = { start, end, polygons, status, limit: undefined }
    if (isUnlimited) return route

    const halted = this.#halted(route, isFleeing)
    if (halted) return halted
    const limit = (
      [
        ['polygons', polygons.length < found.polygons.length],
        ['nodes', !isWhole && found.isOutOfNodes],
        ['far-start', distance(from, start.position) > SERVER_LIMITS.farYards],
        ['far-goal', distance(to, goal.position) > SERVER_LIMITS.farYards],
      ] as const
    ).find(([, isMet]) => isMet)?.[0]
    return limit ? { start, end, polygons, status: 'partial', limit } : route
  }

  /** What is left of a route once the server has stepped along it, if that is less. */
  #halted(route: Route, isFleeing: boolean): Route | undefined {
    const { start, end, polygons } = route
    const { name, slopeCheck } = this.rules
    const checksSlope =
      SERVERS[name].heedsSlope && (slopeCheck === 'always' || (slopeCheck === 'fear' && isFleeing))
    if (!checksSlope) {
      const corners = this.#line(route, 'corners').map(({ position }) => position)
      if (pathLength(corners) / STEP_YARDS + POINTS_OF_CORNER * corners.length < MOST_POINTS) return undefined
    }
    const isSwum = (polygon: number): boolean => {
      const terrain = this.#portals.terrainOf(polygon)
      return terrain === 'water' || isHarmful(terrain)
    }
    const halt = haltAlong(this.#detour, polygons, [start, end], checksSlope ? { isSwum } : undefined)
    if (!halt) return undefined
    const { position, trail, limit } = halt
    return { start, end: { position, polygon: trail.at(-1)! }, polygons: trail, status: 'partial', limit }
  }

  #line({ start, end, polygons }: Route, detail: 'corners' | 'crossings'): Waypoint[] {
    this.#detour.follow(polygons)
    return this.#detour.findStraightPath(start.position, end.position, detail)
  }
}
