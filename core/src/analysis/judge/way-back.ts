import type { Collision } from '../../runtime/collision/index.ts'
import { Tile, type NavMesh, type Polygon, type Reach } from '../../runtime/navigation/index.ts'
import { alongHeading, raised, type Vec3 } from '../../space/index.ts'
import { WayUp } from './cliffs/way-up.ts'
import { reachableFrom } from './reachable.ts'

const SLIDE_YARDS = 1
/** Ground that falls less than this in one slide stops it. */
const LEAST_FALL_YARDS = 0.1
const WAIST_YARDS = 1
const MOST_SLIDES = 100
const HEADINGS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4)
/** Two bakes of one floor differ by a cell or two, to the side and in height. */
const BAKE_SLACK_YARDS = 0.6

type Judgement = Pick<WayBack, 'isLost'>

const known = new WeakMap<NavMesh, WeakMap<NavMesh, Judgement>>()

/** Whether a victim can walk back from where a fear took it. Its navmesh may be stricter than the one fear paths on. */
export class WayBack {
  readonly #collision: Collision
  readonly #fled: NavMesh
  readonly #own: NavMesh
  readonly #reach: Reach
  /** A navmesh keeps the agent's radius from the foot of a slope, which is just where a slide ends. */
  readonly #restReach: Reach
  readonly #climbYards: number
  /** By the cell that a slide starts in. */
  readonly #rests = new Map<string, Polygon | undefined>()

  /** What it learns of two navmeshes is kept for as long as they are. */
  static of(collision: Collision, fled: NavMesh, own: NavMesh): Judgement {
    if (!known.has(fled)) known.set(fled, new WeakMap())
    const byOwn = known.get(fled)!
    const { player } = own.data
    if (!byOwn.has(own)) byOwn.set(own, player ? new WayUp(own, player) : new WayBack(collision, fled, own))
    return byOwn.get(own)!
  }

  private constructor(collision: Collision, fled: NavMesh, own: NavMesh) {
    const [, radiusYards = 0, climbYards = 0] = new Tile(own.data.tiles[0]!).agentSizes
    const [, fledRadiusYards = 0] = new Tile(fled.data.tiles[0]!).agentSizes
    this.#collision = collision
    this.#fled = fled
    this.#own = own
    this.#climbYards = climbYards
    this.#restReach = { sideYards: radiusYards + SLIDE_YARDS + BAKE_SLACK_YARDS, upDownYards: SLIDE_YARDS }
    this.#reach = {
      sideYards: Math.max(0, radiusYards - fledRadiusYards) + BAKE_SLACK_YARDS,
      upDownYards: BAKE_SLACK_YARDS,
    }
  }

  /** `topYards` is the greatest height at which it has rested since `home`. One that could not stand at home is never lost. */
  isLost(home: Vec3, topYards: number, end: Vec3): boolean {
    if (topYards - end[1] <= this.#climbYards) return false
    const start = this.#footing(home)
    if (!start) return false
    const rest = this.#footing(end) ?? this.#restBelow(end)
    return !rest || !reachableFrom(this.#own, rest).has(start)
  }

  #footing(point: Vec3, reach = this.#reach): Polygon | undefined {
    const spot = this.#own.nearest(point, reach)
    return spot && this.#own.graph.polygonOf(spot.polygon)
  }

  /** On ground too steep to stand on, it slides. The slide starts from a whole yard, so that the answer can be kept. */
  #restBelow([x, y, z]: Vec3): Polygon | undefined {
    const cell: Vec3 = [Math.round(x), Math.round(y), Math.round(z)]
    const key = cell.join()
    if (!this.#rests.has(key)) this.#rests.set(key, this.#slide(this.#fled.nearest(cell)?.position ?? cell))
    return this.#rests.get(key)
  }

  #slide(from: Vec3): Polygon | undefined {
    for (let slides = 0, at = from; slides < MOST_SLIDES; slides++) {
      const lowest = HEADINGS.map(
        (heading) => this.#fled.raycast(at, alongHeading(at, heading, SLIDE_YARDS)).point,
      )
        // At a tile's edge Detour may join a slope to the floor under it.
        .filter((point) => this.#collision.hasSight(raised(at, WAIST_YARDS), raised(point, WAIST_YARDS)))
        .reduce((low, point) => (point[1] < low[1] ? point : low), at)
      const footing = this.#footing(lowest)
      if (footing) return footing
      if (at[1] - lowest[1] < LEAST_FALL_YARDS) return this.#footing(at, this.#restReach)
      at = lowest
    }
    return undefined
  }
}
