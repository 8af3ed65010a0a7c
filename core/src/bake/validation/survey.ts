import { coordinates } from '../../problems/index.ts'
import type { Agent, Project } from '../../project/index.ts'
import type { Collision } from '../../runtime/collision/index.ts'
import {
  footprintOf,
  type Level,
  type NavMesh,
  type Polygon,
  type Reach,
} from '../../runtime/navigation/index.ts'
import { raised, toLocal, toWorld, type Vec3 } from '../../space/index.ts'
import { areaVectorAt, slopeDegreesOf, triangleAt, type Geometry, type Triangle } from '../geometry/index.ts'
import { bakedAgent, spawnPolygons, standingReach } from '../tiles/index.ts'
import type { Finding } from './finding.ts'
import { TriangleIndex, type Crossing } from './triangle-index.ts'

/** A finding as a check makes it: in the local frame, with the size by which it ranks among its kind. */
export interface Observation extends Omit<Finding, 'position' | 'agent' | 'radiusYards' | 'waived' | 'file'> {
  readonly at?: Vec3
  readonly radiusYards?: number
  readonly size?: number
}

export interface Check {
  /** A check of the map alone runs once, with the first agent; the others run for each agent. */
  readonly of: 'map' | 'navmesh'
  run(survey: Survey): Observation[]
}

/** One agent's navmesh beside the real triangles, with the measurements that checks share. */
export class Survey {
  readonly project: Project
  readonly geometry: Geometry
  readonly collision: Collision
  readonly navmesh: NavMesh
  /** With the sizes that were really baked. */
  readonly agent: Agent
  readonly agentIndex: number
  readonly standingReach: Reach
  /** The most by which a sound navmesh lies off the floor, as it does over a step. */
  readonly stepYards: number
  /** The polygons under the agent's spawns. */
  readonly spawns: readonly Polygon[]
  /** What the spawns reach. Without one, what the largest piece of navmesh reaches. */
  readonly reachable: ReadonlySet<Polygon>

  constructor(project: Project, geometry: Geometry, level: Level, agent: Agent) {
    this.project = project
    this.geometry = geometry
    this.collision = level.collision
    this.navmesh = level.navmeshes.get(agent.id)!
    this.agent = bakedAgent(project.bake, agent)
    this.agentIndex = project.agents.indexOf(agent)
    this.standingReach = standingReach(project, agent)
    const climbs = [this.agent, ...project.overrides].map(({ climbYards = 0 }) => climbYards)
    this.stepYards = Math.max(...climbs) + 2 * project.bake.cellHeightYards
    this.spawns = spawnPolygons(this.navmesh, project, agent, geometry.frame)

    const { graph } = this.navmesh
    const largest = (): Polygon[] =>
      graph
        .islands()
        .map((island) => ({ island, area: squareYardsOf(island) }))
        .sort((a, b) => b.area - a.area)[0]!.island
    this.reachable = graph.reachableFrom(this.spawns.length > 0 ? this.spawns : largest())
  }

  /** The ground whose flaws matter: what the spawns reach, or all of it while there is no spawn. */
  get groundInPlay(): Polygon[] {
    return this.navmesh.graph.polygons.filter(
      (polygon) => !polygon.isLink && (this.spawns.length === 0 || this.reachable.has(polygon)),
    )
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
    const share = this.collision.firstHit(raised(point, aboveYards), raised(point, -belowYards))
    return share === undefined ? undefined : raised(point, aboveYards - share * (aboveYards + belowYards))
  }

  /** Every triangle of the map over or under a point, from the bottom up. */
  plumb(point: Vec3): Crossing[] {
    return TriangleIndex.of(this.geometry).plumb(point)
  }

  /** The triangle that a point of the map's surface lies on. Of several, the one that is most like a floor. */
  triangleAt(point: Vec3): number | undefined {
    const slopeOf = (triangle: number): number => slopeDegreesOf(triangleAt(this.geometry, triangle))
    return TriangleIndex.of(this.geometry)
      .at(point, SKIN_YARDS)
      .sort((a, b) => slopeOf(a) - slopeOf(b))[0]
  }

  facesUp(triangle: number): boolean {
    return areaVectorAt(this.geometry, triangle)[1] > 0
  }

  /** The clear height over a point of the floor, up to `mostYards`. */
  headroomAt(floor: Vec3, mostYards: number): number {
    const share = this.collision.firstHit(raised(floor, SKIN_YARDS), raised(floor, mostYards))
    return share === undefined ? mostYards : SKIN_YARDS + share * (mostYards - SKIN_YARDS)
  }
}

/** A ray starts this far off a surface, so as not to hit it. */
export const SKIN_YARDS = 0.02

/** A polygon's true surface. It is read afresh each time: that of a whole large map would fill a gigabyte. */
export const trianglesOf = ({ tile, index }: Polygon): Triangle[] => tile.triangles(index)

export const squareYardsOf = (polygons: readonly Polygon[]): number =>
  polygons.reduce((sum, { corners }) => sum + footprintOf(corners), 0)
