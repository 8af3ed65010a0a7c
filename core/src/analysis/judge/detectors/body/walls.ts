import { doorHit, type LocalDoor } from '../../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../../runtime/tuning/index.ts'
import {
  add,
  alongHeading,
  distance,
  groundDistance,
  lerp,
  pathLength,
  raised,
  scale,
  type Vec3,
} from '../../../../space/index.ts'
import type { Scene, SeenActor } from '../../../trace/index.ts'
import type { Step } from '../step.ts'
import type { Crossings } from './crossings.ts'
import type { Footing, Terrain } from './terrain.ts'

/** The chest finds walls, doors and floors. The waist finds fences, railings and crates. */
type Part = 'chest' | 'waist'

/** A ray is cast for each such stretch or time, so the cost and the verdict are the same at any frame rate. */
const STRETCH = { yards: 0.5, ms: 500 }
/** A body that is no deeper than this in a surface has only grazed it. */
const GRAZE_YARDS = 0.2
const SIDE_GRAZES: readonly Vec3[] = [
  [GRAZE_YARDS, 0, 0],
  [-GRAZE_YARDS, 0, 0],
  [0, 0, GRAZE_YARDS],
  [0, 0, -GRAZE_YARDS],
]
/** A chest is let off a low ceiling or a high step too. It is the waist that finds what it then passes over. */
const GRAZES: Record<Part, readonly Vec3[]> = {
  chest: [...SIDE_GRAZES, [0, -0.5, 0], [0, 0.5, 0]],
  waist: SIDE_GRAZES,
}
/** A crossing is dated from the graze that led to it, but one may slide along a wall for long before. */
const LONGEST_GRAZE_MS = 1500
/** Corners are looked for from these places along a blocked line, every way, and this far as a share of the way allowed. */
const CORNERS = { along: [0.5, 0.15, 0.85], aside: [0.1, 0.25, 0.5] }
const LEVEL_WAYS = Array.from({ length: 8 }, (_, eighth) =>
  alongHeading([0, 0, 0], (eighth * Math.PI) / 4, 1),
)
const ALL_WAYS: readonly Vec3[] = [...LEVEL_WAYS, [0, 0.7, 0]]
/** In a longer step there is time for more than a corner or a hairpin. */
const ONE_CORNER_MS = 150
/** In a longer one there is time to hop what is as high as the waist. */
const HOP_MS = 300
/** Navmesh that is this near to the side is under the feet. */
const UNDERFOOT_YARDS = 0.01

/** Finds where a part of an actor's body passes through the map or a closed door, with no way round in the time that it had. */
export class WallDetector {
  readonly #terrain: Terrain
  readonly #tuning: Tuning
  readonly #crossings: Crossings
  readonly #part: Part
  readonly #heightYards: number
  /** The last place for that part that it came to fairly. */
  #anchor: Vec3 = [0, 0, 0]
  #anchorMs = 0
  /** The polygon that was under its feet there, if that is known. */
  #anchorPolygon: number | undefined
  #walkedYards = 0
  /** Since when it has been just inside a surface, if it is. */
  #grazedAtMs: number | undefined
  #doors: readonly LocalDoor[] = []

  constructor(terrain: Terrain, tuning: Tuning, crossings: Crossings, part: Part) {
    this.#terrain = terrain
    this.#tuning = tuning
    this.#crossings = crossings
    this.#part = part
    this.#heightYards = part === 'chest' ? terrain.chestYards : terrain.waistYards
  }

  restart(feet: Vec3, atMs: number): void {
    const { navmesh, reach } = this.#terrain
    // Of a surface that it starts by grazing, its own side is the one with the navmesh.
    const [x, , z] = navmesh.nearest(feet, reach)?.position ?? feet
    const ground: Vec3 = [x, feet[1], z]
    this.#anchor = raised(
      lerp(feet, ground, Math.min(1, GRAZE_YARDS / distance(feet, ground))),
      this.#heightYards,
    )
    this.#anchorMs = atMs
    this.#anchorPolygon = undefined
    this.#walkedYards = 0
    this.#grazedAtMs = undefined
  }

  /** Whether it has sunk through a floor, which is a fall and no wall. A `footing` saves it most of its rays. */
  observe(actor: SeenActor, step: Step, scene: Scene, footing?: Footing): boolean {
    const { level, links } = this.#terrain
    if (level.hasApproximateSight) return false
    if (step.by === 'link') {
      this.restart(step.to, step.toMs)
      return false
    }
    const walkedYards = (this.#walkedYards += step.yards)
    if (walkedYards < STRETCH.yards && step.toMs - this.#anchorMs < STRETCH.ms) return false
    const [from, to] = [this.#anchor, raised(step.to, this.#heightYards)]
    const sinceMs = this.#anchorMs
    this.#anchorMs = step.toMs
    if (walkedYards === 0) return false
    if (this.#part === 'chest' && level.doors.length > 0)
      this.#doors = closedDoors(level.doors, actor, scene, sinceMs)
    const grazedAtMs = this.#grazedAtMs
    this.#anchor = to
    this.#walkedYards = 0
    this.#grazedAtMs = undefined
    const isUnderfoot = footing && groundDistance(footing.position, step.to) <= UNDERFOOT_YARDS
    const isOnOnePolygon = isUnderfoot && footing.polygon === this.#anchorPolygon
    this.#anchorPolygon = isUnderfoot ? footing.polygon : undefined
    const mayHaveHopped = this.#part === 'waist' && step.spanMs > HOP_MS
    if (isOnOnePolygon || mayHaveHopped || this.#isOpen(from, to)) return false
    // Before grazing, which would keep one that has rounded a thin wall on the side that it left.
    if (this.#hasWayRound(from, to, step, walkedYards)) return false

    const atMs = Math.max(grazedAtMs ?? step.fromMs, step.fromMs - LONGEST_GRAZE_MS)
    const beside = GRAZES[this.#part].map((way) => add(to, way)).find((point) => this.#isOpen(from, point))
    if (beside) {
      this.#anchor = beside
      this.#grazedAtMs = atMs
      return false
    }
    if (links.carrying(raised(from, -this.#heightYards), step.to)) return false
    if (!level.collision.hasSight([to[0], from[1], to[2]], to)) return to[1] < from[1]
    this.#report(actor, { fromMs: atMs, toMs: step.toMs }, from, to)
    return false
  }

  #isOpen(from: Vec3, to: Vec3): boolean {
    return (
      this.#terrain.level.collision.hasSight(from, to) && !this.#doors.some((door) => doorHit(door, from, to))
    )
  }

  /** The line between two samples cuts any corner that the actor went round, or anything that it hopped. */
  #hasWayRound(from: Vec3, to: Vec3, step: Step, walkedYards: number): boolean {
    const { navmesh, reach, level } = this.#terrain
    const { speedYardsPerSecond, sprintFactor } = this.#tuning.actors
    const mostYards = Math.max(1.5 * walkedYards, (speedYardsPerSecond * sprintFactor * step.spanMs) / 1000)
    const isOpenBy = (...corners: Vec3[]): boolean => {
      const way = [from, ...corners, to]
      return (
        pathLength(way) <= 1.5 * mostYards &&
        way.slice(1).every((point, index) => this.#isOpen(way[index]!, point))
      )
    }
    const ways = this.#part === 'chest' ? ALL_WAYS : LEVEL_WAYS
    const shifts = CORNERS.aside.flatMap((share) => ways.map((way) => scale(way, share * mostYards)))
    const hasCorner = shifts.some(
      (shift) =>
        CORNERS.along.some((along) => isOpenBy(add(lerp(from, to, along), shift))) ||
        isOpenBy(add(from, shift), add(to, shift)),
    )
    if (hasCorner || step.spanMs <= ONE_CORNER_MS || level.collision.hasSight(from, to)) return hasCorner
    const { status, lengthYards } = navmesh.findPath(step.from, step.to, reach)
    return status === 'complete' && lengthYards > step.yards && lengthYards <= mostYards + reach.sideYards
  }

  #report(actor: SeenActor, period: Pick<Step, 'fromMs' | 'toMs'>, from: Vec3, to: Vec3): void {
    const { level, navmesh, reach } = this.#terrain
    const feetAt = (share: number): Vec3 => raised(lerp(from, to, share), -this.#heightYards)
    const wallShare = level.collision.firstHit(from, to)
    const door = wallShare === undefined ? this.#doors.find((each) => doorHit(each, from, to)) : undefined
    const position = feetAt(wallShare ?? doorHit(door!, from, to)!)
    // Whoever follows a navmesh wades through the bumps that it smooths over.
    if (this.#part === 'waist' && navmesh.nearest(position, { ...reach, sideYards: UNDERFOOT_YARDS })) return
    const outside = feetAt(-STRETCH.yards / distance(from, to))
    this.#crossings.add(actor, { ...period, position, outside, door })
  }
}

/** Those known to have been closed since `sinceMs`, each as the plane through its middle: a door may close on an actor. */
function closedDoors(
  doors: readonly LocalDoor[],
  actor: SeenActor,
  scene: Scene,
  sinceMs: number,
): LocalDoor[] {
  const unlogged = actor.isInCrowd ? -Infinity : Infinity
  return doors
    .filter(({ id }) => scene.closedDoors.has(id) && (scene.doorMovedAtMs.get(id) ?? unlogged) <= sinceMs)
    .map((door) => {
      const [width, height, depth] = door.sizeYards
      return { ...door, sizeYards: width >= depth ? [width, height, 0] : [0, height, depth] }
    })
}
