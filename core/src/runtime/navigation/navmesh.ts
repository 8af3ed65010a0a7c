import { distance, groundDistance, lerp, pathLength, type Vec3 } from '../../space/index.ts'
import { Detour, type Spot } from './detour.ts'
import { ALL_OPEN, DoorSwitch, type DoorState } from './door-switch.ts'
import { joinFarLinks } from './far-links.ts'
import { PolygonGraph, type Polygon } from './graph.ts'
import { Ground } from './ground.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { loadRecast } from './recast.ts'
import { enteredTiles } from './server/rules.ts'
import { ServerPaths } from './server/server-paths.ts'
import { Tile } from './tile.ts'
import { WalkBuilder } from './walk-builder.ts'

/**
 * Whether a path reaches its goal.
 * @example
 * const isReachable = navmesh.findPath([0, 0, 0], [30, 0, 0]).status === 'complete'
 */
export type PathStatus = 'complete' | 'partial' | 'off-mesh'

/**
 * A way over the navmesh from one point toward another.
 * @example
 * const { status, points, lengthYards } = navmesh.findPath([0, 0, 0], [30, 0, 0])
 */
export interface Path {
  /** A partial path ends as near the goal as it can. An off-mesh one has an end that is not on the navmesh. */
  readonly status: PathStatus
  /** Both ends included; none when off-mesh. */
  readonly points: readonly Vec3[]
  readonly lengthYards: number
}

/** How far a point may lie from the navmesh and still count as on it. */
export interface Reach {
  readonly sideYards: number
  readonly upDownYards: number
}

const DEFAULT_REACH: Reach = { sideYards: 2, upDownYards: 4 }

const OFF_MESH: Path = { status: 'off-mesh', points: [], lengthYards: 0 }
/** A ray that starts exactly on an edge may miss its own polygon, so one that is stopped ends this far short. */
const EDGE_MARGIN_YARDS = 0.02

/** What all the views of one navmesh share. */
interface Loaded {
  readonly detour: Detour
  readonly ground: Ground
  readonly walks: WalkBuilder
  readonly doorSwitch: DoorSwitch
  readonly server: ServerPaths | undefined
  isDisposed: boolean
  graph?: PolygonGraph
}

/** Answers queries in the local frame. A closed door is a hole in it. It lives on the WebAssembly heap until `dispose`. */
export class NavMesh {
  readonly data: NavMeshData
  /** On a server's tiles, the paths that units really get. This class's own have no limits, on the same ground. */
  readonly server: ServerPaths | undefined
  /** The same navmesh with every door open. */
  readonly open: NavMesh
  readonly #loaded: Loaded
  readonly #doors: DoorState
  readonly #detour: Detour
  readonly #ground: Ground
  readonly #hasCosts: boolean
  readonly #walks: WalkBuilder
  /** Casts come in runs from one point: all round a bot, or to each follower's place. */
  #lastCast: { readonly from: Vec3; readonly start?: Spot | undefined; readonly closed?: object } = {
    from: [NaN, NaN, NaN],
  }
  #hasLinks: boolean | undefined

  /** With every door open. */
  static async create(data: NavMeshData): Promise<NavMesh> {
    await loadRecast()
    const entered = data.server ? { ...data, tiles: enteredTiles(data.server, data.tiles) } : data
    const detour = new Detour(entered)
    joinFarLinks(entered, detour)
    const ground = new Ground(entered, detour)
    const walks = new WalkBuilder(ground)
    const server = data.server && new ServerPaths(data.server, entered.tiles, detour, ground, walks)
    const doorSwitch = new DoorSwitch(data, detour)
    return new NavMesh(data, { detour, ground, walks, doorSwitch, server, isDisposed: false }, ALL_OPEN)
  }

  private constructor(data: NavMeshData, loaded: Loaded, doors: DoorState, open?: NavMesh) {
    this.data = data
    this.server = loaded.server
    this.open = open ?? this
    this.#loaded = loaded
    this.#doors = doors
    this.#detour = loaded.detour
    this.#ground = loaded.ground
    this.#walks = loaded.walks
    this.#hasCosts = data.areaCosts.some((cost) => cost !== 1)
  }

  /** A view that follows these doors as they open and close. It costs nothing, and is disposed with this navmesh. */
  withDoors(doors: DoorState): NavMesh {
    return this.data.doors ? new NavMesh(this.data, this.#loaded, doors, this.open) : this
  }

  get isDisposed(): boolean {
    return this.#loaded.isDisposed
  }

  /** Which polygon leads to which, exactly as Detour joined them. It knows no closed door: see `isClosed`. */
  get graph(): PolygonGraph {
    const loaded = this.#loaded
    if (!loaded.graph) loaded.doorSwitch.set(ALL_OPEN)
    return (loaded.graph ??= new PolygonGraph(
      loaded.detour.linkedTiles(),
      loaded.detour.bits,
      this.data.doors,
    ))
  }

  /** The id of a closed door that the polygon belongs to. */
  closedDoorAt({ doors }: Polygon): string | undefined {
    return doors.find((id) => this.#doors.closed.has(id))
  }

  isClosed(polygon: Polygon): boolean {
    return this.closedDoorAt(polygon) !== undefined
  }

  /** The id of the first closed door on the way that there would be if all were open. */
  doorInTheWay(from: Vec3, to: Vec3, reach: Reach = DEFAULT_REACH): string | undefined {
    if (this.open === this || this.open.findPath(from, to, reach).status !== 'complete') return undefined
    const polygons = this.#detour.corridor.map((reference) => this.graph.polygonOf(reference)!)
    return polygons.map((polygon) => this.closedDoorAt(polygon)).find((door) => door !== undefined)
  }

  nearest(point: Vec3, { sideYards, upDownYards }: Reach = DEFAULT_REACH): Spot | undefined {
    if (!Number.isFinite(point[0] + point[1] + point[2])) return undefined
    const { doorSwitch } = this.#loaded
    doorSwitch.set(this.#doors)
    let spot = this.#ground.nearest(point, sideYards, upDownYards)
    if (spot && doorSwitch.hides(spot.polygon))
      spot = this.#detour.nearest(point, [sideYards, upDownYards, sideYards])
    // Detour takes any polygon whose box is in reach, however far off its surface is.
    const isInReach =
      spot &&
      groundDistance(spot.position, point) <= sideYards &&
      Math.abs(spot.position[1] - point[1]) <= upDownYards
    return isInReach ? spot : undefined
  }

  /** The corners of the path, exactly as a game's own Detour finds them. */
  findPath(from: Vec3, to: Vec3, reach: Reach = DEFAULT_REACH): Path {
    const [start, goal] = [this.nearest(from, reach), this.nearest(to, reach)]
    if (!start || !goal) return OFF_MESH
    const end = this.#endOf(this.#detour.search(start, goal, 'wide'), goal)
    const points = this.#detour
      .findStraightPath(start.position, end.position, 'corners')
      .map(({ position }) => position)
    return { status: end === goal ? 'complete' : 'partial', points, lengthYards: pathLength(points) }
  }

  /**
   * A path whose points follow the ground a yard or less apart, so that it can be walked with no further query.
   * `short` gives up early on a goal that is far round, as suits a flee leg.
   */
  findWalk(
    from: Vec3,
    to: Vec3,
    { short = false, reach = DEFAULT_REACH }: { short?: boolean; reach?: Reach } = {},
  ): Path {
    const start = this.nearest(from, reach)
    const goal = this.nearest(to, reach)
    if (!start || !goal) return OFF_MESH

    if (start.polygon === goal.polygon && this.#ground.staysInPolygon(start, goal.position)) {
      const points = this.#walks.withinPolygon(start, goal)
      return { status: 'complete', points, lengthYards: pathLength(points) }
    }

    // Detour's search runs through the middles of edges, which bends a path even across open ground.
    const ray = this.#hasCosts ? undefined : this.#detour.ray(start, goal.position)
    const isStraight = ray !== undefined && ray.share >= 1 && ray.lastPolygon === goal.polygon
    if (isStraight) this.#detour.followRay()
    const end = isStraight
      ? goal
      : this.#endOf(this.#detour.search(start, goal, short ? 'near' : 'wide'), goal)

    const points = this.#walks.through(
      this.#detour.findStraightPath(start.position, end.position, 'crossings'),
      start,
      end,
    )
    return { status: end === goal ? 'complete' : 'partial', points, lengthYards: pathLength(points) }
  }

  get hasLinks(): boolean {
    return (this.#hasLinks ??= this.data.tiles.some((bytes) => new Tile(bytes).count('offMeshLinks') > 0))
  }

  /** Whether this very point of a walk is the far end of an off-mesh link. */
  isLanding(point: Vec3): boolean {
    return this.#walks.isLanding(point)
  }

  /** The way through the air to this very point of a walk, if it is the far end of a drop or a jump. */
  arcTo(point: Vec3): readonly Vec3[] | undefined {
    return this.#walks.arcTo(point)
  }

  /** Where a straight walk toward `to` ends: over or under `to`, or at the first edge of the navmesh. */
  raycast(from: Vec3, to: Vec3): { point: Vec3; blocked: boolean } {
    const { closed } = this.#doors
    if (distance(from, this.#lastCast.from) !== 0 || closed !== this.#lastCast.closed)
      this.#lastCast = { from, start: this.nearest(from), closed }
    else this.#loaded.doorSwitch.set(this.#doors)
    const { start } = this.#lastCast
    if (!start) return { point: from, blocked: true }
    if (this.#ground.staysInPolygon(start, to))
      return { point: this.#ground.onPolygon(start.polygon, to), blocked: false }
    const { share, lastPolygon } = this.#detour.ray(start, to)
    const blocked = share < 1
    const margin = EDGE_MARGIN_YARDS / Math.max(groundDistance(start.position, to), EDGE_MARGIN_YARDS)
    const end = blocked ? lerp(start.position, to, Math.max(0, share - margin)) : to
    return { point: this.#ground.onPolygon(lastPolygon, end), blocked }
  }

  dispose(): void {
    this.#loaded.isDisposed = true
    this.#detour.dispose()
  }

  #endOf(lastPolygon: number, goal: Spot): Spot {
    if (lastPolygon === goal.polygon) return goal
    return { polygon: lastPolygon, position: this.#ground.onPolygon(lastPolygon, goal.position) }
  }
}
