import Flatbush from 'flatbush'
import {
  chestYardsOf,
  Tile,
  type Level,
  type NavMesh,
  type Reach,
} from '../../../../runtime/navigation/index.ts'
import { distance, groundDistance, lerp, raised, toLocal, type Vec3 } from '../../../../space/index.ts'
import { reachableFrom } from '../../reachable.ts'

export type Footing = NonNullable<ReturnType<NavMesh['nearest']>>
type Link = readonly [from: Vec3, to: Vec3]

/** A slim body reaches the wall, from which the navmesh keeps the agent's radius and up to this much more. */
const MARGIN_YARDS = 1
/** How far over or under the navmesh feet may be: in general, and when they are known to stand on the map. */
const UP_DOWN = { yards: 1.3, onMapYards: 2.5 }
/** Feet this near a surface stand on it. */
const CONTACT_YARDS = 0.5
/** A game takes a link along a curve of its own, which keeps this near the line and may arch by this much. */
const LINK = { sideYards: 1.5, archYards: 3, archShare: 0.5 }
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
  readonly reach: Reach
  #links: { readonly list: readonly Link[]; readonly boxes: Flatbush | undefined } | undefined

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
    this.heightYards = heightYards
    this.radiusYards = radiusYards
    this.climbYards = climbYards
    this.chestYards = chestYardsOf(navmesh)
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

  /** Whether one and the same off-mesh link accounts for both points. */
  isOnLink(one: Vec3, other = one): boolean {
    const { list, boxes } = (this.#links ??= indexOfLinks(this.level, this.navmesh))
    const near = boxes?.search(one[0], one[2], one[0], one[2]) ?? []
    return near.some((index) => carries(list[index]!, one) && carries(list[index]!, other))
  }
}

function indexOfLinks({ markup, frame }: Level, navmesh: NavMesh) {
  const baked = navmesh.hasLinks ? navmesh.graph.polygons.filter(({ isLink }) => isLink) : []
  const list = [
    ...markup.links.map(({ from, to }): Link => [toLocal(frame, from), toLocal(frame, to)]),
    ...baked.map(({ corners }): Link => [corners[0]!, corners[1]!]),
  ]
  if (list.length === 0) return { list, boxes: undefined }
  const boxes = new Flatbush(list.length)
  const side = LINK.sideYards
  for (const [[x0, , z0], [x1, , z1]] of list)
    boxes.add(
      Math.min(x0, x1) - side,
      Math.min(z0, z1) - side,
      Math.max(x0, x1) + side,
      Math.max(z0, z1) + side,
    )
  boxes.finish()
  return { list, boxes }
}

function carries([from, to]: Link, point: Vec3): boolean {
  const yards = groundDistance(from, to)
  const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[2] - from[2]) * (to[2] - from[2])
  const share = Math.min(1, Math.max(0, along / (yards * yards || 1)))
  return (
    groundDistance(lerp(from, to, share), point) <= LINK.sideYards &&
    point[1] >= Math.min(from[1], to[1]) - UP_DOWN.yards &&
    point[1] <= Math.max(from[1], to[1]) + Math.max(LINK.archYards, LINK.archShare * yards)
  )
}
