import { coordinates } from '../../problems/index.ts'
import type { Agent, Project } from '../../project/index.ts'
import {
  footprintOf,
  middleOf,
  placeOfTile,
  type Level,
  type NavMesh,
  type Polygon,
  type Reach,
} from '../../runtime/navigation/index.ts'
import { boundsOf, toLocal, toWorld, type Bounds, type Vec3 } from '../../space/index.ts'
import { FLOOR_SIDE, type Geometry } from '../geometry/index.ts'
import { bakedAgent, copyOut, spawnPolygons, standingReach } from '../tiles/index.ts'
import { grown, type Rect } from './patch/rect.ts'
import { SKIN_YARDS, Solids } from './patch/solids.ts'
import { trianglesNear } from './triangles-near.ts'

/** A piece of ground that hangs together without off-mesh links. */
export interface Part {
  readonly polygons: readonly Polygon[]
  readonly squareYards: number
}

/** Without a spawn, a part is main ground if it has this share of the most area or the most polygons, or this area. */
const MAIN_GROUND = { share: 0.25, leastPolygons: 40, squareYards: 2500 }
/** The map's triangles are fetched in squares of this side, as they are asked about. */
const SQUARE_YARDS = 12
/** Beyond any level, and still a number that JSON can hold. */
const SKY_YARDS = 1e9

/** One agent's whole navmesh beside the map, with the measurements that checks share. */
export class Survey {
  readonly project: Project
  readonly geometry: Geometry
  readonly navmesh: NavMesh
  /** With the sizes that were really baked. */
  readonly agent: Agent
  readonly agentIndex: number
  /** It was baked elsewhere, so no setting of the project changes it. */
  readonly isOpened: boolean
  readonly standingReach: Reach
  /** The most by which a sound navmesh lies off the floor, as it does over a step. */
  readonly stepYards: number
  /** The polygons under the agent's spawns. */
  readonly spawns: readonly Polygon[]
  readonly parts: readonly Part[]
  /** A quicker way to the triangles in a square than going through them all. */
  shortcut: ((rect: Rect) => ArrayLike<number> | undefined) | undefined
  /** By polygon. A link has none. */
  readonly #partOf: (Part | undefined)[]
  readonly #squares = new Map<string, { solids: Solids; triangles: ArrayLike<number> }>()
  #mainGround: readonly Part[] | undefined
  #reachable: ReadonlySet<Polygon> | undefined

  constructor(project: Project, geometry: Geometry, level: Pick<Level, 'navmeshes'>, agent: Agent) {
    this.project = project
    this.geometry = geometry
    this.navmesh = level.navmeshes.get(agent.id)!
    this.agent = bakedAgent(project.bake, agent)
    this.agentIndex = project.agents.indexOf(agent)
    this.isOpened = project.navmesh !== undefined && this.agentIndex === 0
    this.standingReach = standingReach(project, agent)
    const climbs = [this.agent, ...project.overrides].map(({ climbYards = 0 }) => climbYards)
    this.stepYards = Math.max(...climbs) + 2 * project.bake.cellHeightYards
    this.spawns = spawnPolygons(this.navmesh.open, project, agent, geometry.frame)

    const { graph } = this.navmesh
    this.parts = graph.islands().map((polygons) => ({ polygons, squareYards: squareYardsOf(polygons) }))
    this.#partOf = graph.polygons.map(() => undefined)
    for (const part of this.parts) for (const { id } of part.polygons) this.#partOf[id] = part
  }

  /**
   * The parts with a spawn. Without one, every part that may be where the game is played: the largest alone may be
   * the sea bed, or the plain that a battleground stands on.
   */
  get mainGround(): readonly Part[] {
    return (this.#mainGround ??=
      this.spawns.length > 0
        ? [...new Set(this.spawns.flatMap((spawn) => this.partOf(spawn) ?? []))]
        : this.#majorParts())
  }

  /** What the main ground leads to, with every door open. */
  get reachable(): ReadonlySet<Polygon> {
    return (this.#reachable ??= this.navmesh.graph.reachableFrom(
      this.mainGround.map(({ polygons }) => polygons[0]!),
    ))
  }

  /** The box of the navmesh's tiles. */
  get extent(): Bounds {
    const { tiles, tileYards } = this.navmesh.data
    return boundsOf(
      tiles
        .map(placeOfTile)
        .flatMap(([x, z]) => [
          ...[x * tileYards, -SKY_YARDS, z * tileYards],
          ...[(x + 1) * tileYards, SKY_YARDS, (z + 1) * tileYards],
        ]),
    )
  }

  partOf(polygon: Polygon): Part | undefined {
    return this.#partOf[polygon.id]
  }

  /** The polygon on which an actor at this point stands, or would if the doors were open. */
  polygonAt(point: Vec3, reach = this.standingReach): Polygon | undefined {
    const spot = this.navmesh.open.nearest(point, reach)
    return spot && this.navmesh.graph.polygonOf(spot.polygon)
  }

  local(world: Vec3): Vec3 {
    return toLocal(this.geometry.frame, world)
  }

  /** A local position as a message gives it. */
  named(local: Vec3): string {
    return coordinates(toWorld(this.geometry.frame, local))
  }

  /** The highest surface from `aboveYards` over the point down to `belowYards` under it. */
  floorNear(point: Vec3, aboveYards: number, belowYards = aboveYards): Vec3 | undefined {
    const [x, y, z] = point
    const height = this.#squareAt(point).solids.floorAt(x, z, y - belowYards, y + aboveYards)
    return Number.isNaN(height) ? undefined : [x, height, z]
  }

  /** The triangle that a point of the map's surface lies on. Of several, the one that is most like a floor. */
  triangleAt(point: Vec3): number | undefined {
    const { solids, triangles } = this.#squareAt(point)
    const triangle = solids.triangleAt(point)
    return triangle === undefined ? undefined : triangles[triangle]
  }

  /** The clear height over a point of the floor, up to `mostYards`. */
  headroomAt(floor: Vec3, mostYards: number): number {
    const [x, y, z] = floor
    const ceiling = this.#squareAt(floor)
      .solids.plumb(x, z)
      .find(({ height }) => height > y + SKIN_YARDS)
    return Math.min(mostYards, (ceiling?.height ?? Infinity) - y)
  }

  /** Looking up from inside a solid, one sees the back of its top. */
  isInsideSolid(point: Vec3): boolean {
    const { solids } = this.#squareAt(point)
    const above = solids.plumb(point[0], point[2]).find(({ height }) => height > point[1] + this.stepYards)
    return (
      above !== undefined &&
      solids.floorSides[above.triangle] !== FLOOR_SIDE.both &&
      solids.upwards[above.triangle]! > 0
    )
  }

  #majorParts(): Part[] {
    const mostOf = (measure: (part: Part) => number): number =>
      this.parts.reduce((most, part) => Math.max(most, measure(part)), 0)
    const largest = mostOf(({ squareYards }) => squareYards)
    const leastArea = Math.min(MAIN_GROUND.squareYards, MAIN_GROUND.share * largest)
    const leastPolygons = Math.max(
      MAIN_GROUND.leastPolygons,
      MAIN_GROUND.share * mostOf(({ polygons }) => polygons.length),
    )
    return this.parts.filter(
      ({ squareYards, polygons }) => squareYards >= leastArea || polygons.length >= leastPolygons,
    )
  }

  #squareAt([x, , z]: Vec3): { solids: Solids; triangles: ArrayLike<number> } {
    const [minX, minZ] = [x, z].map((yards) => Math.floor(yards / SQUARE_YARDS) * SQUARE_YARDS) as [
      number,
      number,
    ]
    let square = this.#squares.get(`${minX},${minZ}`)
    if (!square) {
      const rect = grown({ minX, minZ, maxX: minX + SQUARE_YARDS, maxZ: minZ + SQUARE_YARDS }, SKIN_YARDS)
      const triangles = this.shortcut?.(rect) ?? trianglesNear(this.geometry, rect)
      square = { solids: new Solids(copyOut(this.geometry, triangles), rect), triangles }
      this.#squares.set(`${minX},${minZ}`, square)
    }
    return square
  }
}

const squareYardsOf = (polygons: readonly Polygon[]): number =>
  polygons.reduce((sum, { corners }) => sum + footprintOf(corners), 0)

/** A point well inside a part. */
export const heartOf = ({ polygons }: Part): Vec3 =>
  middleOf(
    polygons.reduce((top, polygon) =>
      footprintOf(polygon.corners) > footprintOf(top.corners) ? polygon : top,
    ),
  )
