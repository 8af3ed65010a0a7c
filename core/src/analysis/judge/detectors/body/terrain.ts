import {
  chestYardsOf,
  Tile,
  type Level,
  type NavMesh,
  type Reach,
} from '../../../../runtime/navigation/index.ts'
import { distance, groundDistance, raised, toLocal, type Vec3 } from '../../../../space/index.ts'
import { reachableFrom } from '../../reachable.ts'
import { Links } from './links.ts'

export type Footing = NonNullable<ReturnType<NavMesh['nearest']>>

/** A slim body reaches the wall, from which the navmesh keeps the agent's radius and up to this much more. */
const MARGIN_YARDS = 1
/** How far over or under the navmesh feet may be: in general, and when they are known to stand on the map. */
const UP_DOWN = { yards: 1.3, onMapYards: 2.5 }
/** Feet this near a surface stand on it. */
const CONTACT_YARDS = 0.5
const OVER_STEP_YARDS = 0.1
const SPAWN_YARDS = 2
const BOTTOMLESS_YARDS = 10_000

const known = new WeakMap<Level, Map<NavMesh, Terrain>>()

/** What the judge asks of a level, for one size of body. It allows for all that parts real bodies from a navmesh. */
export class Terrain {
  readonly level: Level
  readonly navmesh: NavMesh
  readonly heightYards: number
  readonly radiusYards: number
  readonly climbYards: number
  readonly chestYards: number
  /** Just over what the agent steps onto. */
  readonly waistYards: number
  readonly reach: Reach
  readonly links: Links

  /** An agent that the level lacks is taken for its first. */
  static of(level: Level, agent = ''): Terrain {
    // A run may open any door, and `through-wall` tells of one that was closed.
    const navmesh = (level.navmeshes.get(agent) ?? level.navmesh).open
    if (!known.has(level)) known.set(level, new Map())
    const byNavMesh = known.get(level)!
    if (!byNavMesh.has(navmesh)) byNavMesh.set(navmesh, new Terrain(level, navmesh))
    return byNavMesh.get(navmesh)!
  }

  private constructor(level: Level, navmesh: NavMesh) {
    const [heightYards = 0, radiusYards = 0, climbYards = 0] = new Tile(navmesh.data.tiles[0]!).agentSizes
    this.level = level
    this.navmesh = navmesh
    this.links = new Links(level, navmesh)
    this.heightYards = heightYards
    this.radiusYards = radiusYards
    this.climbYards = climbYards
    this.chestYards = chestYardsOf(navmesh)
    this.waistYards = Math.max(heightYards / 2, climbYards + OVER_STEP_YARDS)
    this.reach = { sideYards: radiusYards + MARGIN_YARDS, upDownYards: Math.max(UP_DOWN.yards, climbYards) }
  }

  /** The spot of the navmesh that these feet count as being on. */
  footing(feet: Vec3): Footing | undefined {
    const spot = this.navmesh.nearest(feet, this.reach)
    if (spot || !this.supports(feet)) return spot
    return this.navmesh.nearest(feet, { sideYards: this.reach.sideYards, upDownYards: UP_DOWN.onMapYards })
  }

  /** Whether the feet stand on that footing, and are not merely near it. */
  isFirm(feet: Vec3, { position }: Footing): boolean {
    return (
      Math.abs(feet[1] - position[1]) <= CONTACT_YARDS && groundDistance(feet, position) <= this.radiusYards
    )
  }

  /** Whether the feet stand on any of the map, walkable or not. */
  supports(feet: Vec3): boolean {
    return !this.level.collision.hasSight(raised(feet, CONTACT_YARDS), raised(feet, -CONTACT_YARDS))
  }

  isOverVoid(feet: Vec3): boolean {
    return this.level.collision.hasSight(feet, raised(feet, -BOTTOMLESS_YARDS))
  }

  /** Whether a walk leads from one polygon to another, each by its Detour reference. */
  leads(from: number, to: number): boolean {
    const [start, end] = [from, to].map((polygon) => this.navmesh.graph.polygonOf(polygon))
    return !start || !end || reachableFrom(this.navmesh, start).has(end)
  }

  isAtSpawn(feet: Vec3): boolean {
    const { markup, frame } = this.level
    return markup.spawns.some(({ position }) => distance(toLocal(frame, position), feet) <= SPAWN_YARDS)
  }
}
