import { bakedAgent, spawnPolygons, standingReach } from '../bake/index.ts'
import type { Collision } from '../collision/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { footprintOf, type Level, type NavMesh, type Polygon, type Reach } from '../navmesh/index.ts'
import { coordinates } from '../problems/index.ts'
import type { Agent, Project } from '../project/index.ts'
import { add, scale, subtract, raised, toLocal, toWorld, type Vec3 } from '../space/index.ts'
import type { Finding } from './finding.ts'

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

  /** The most by which a sound navmesh lies off the floor, as it does over a step. */
  get stepYards(): number {
    const { cellHeightYards, detailErrorCells } = this.project.bake
    const climbs = this.project.overrides.map(({ climbYards = 0 }) => climbYards)
    return Math.max(this.agent.climbYards, ...climbs) + (1 + Math.min(detailErrorCells, 1)) * cellHeightYards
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

  /** The triangle that a point of the map's surface lies on. */
  triangleAt(point: Vec3): number | undefined {
    for (const axis of [
      [0, 1, 0],
      [1, 0, 0],
      [0, 0, 1],
    ] as const) {
      const reach = scale(axis, 2 * SKIN_YARDS)
      const hit = this.collision.firstTriangle(add(point, reach), subtract(point, reach))
      if (hit) return hit.triangle
    }
    return undefined
  }

  /** The clear height over a point of the floor, up to `mostYards`. */
  headroomAt(floor: Vec3, mostYards: number): number {
    const share = this.collision.firstHit(raised(floor, SKIN_YARDS), raised(floor, mostYards))
    return share === undefined ? mostYards : SKIN_YARDS + share * (mostYards - SKIN_YARDS)
  }
}

/** A ray starts this far off a surface, so as not to hit it. */
export const SKIN_YARDS = 0.02

export const squareYardsOf = (polygons: readonly Polygon[]): number =>
  polygons.reduce((sum, { corners }) => sum + footprintOf(corners), 0)
