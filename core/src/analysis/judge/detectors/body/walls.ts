import { doorHit, type LocalDoor } from '../../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../../runtime/tuning/index.ts'
import {
  add,
  alongHeading,
  distance,
  lerp,
  pathLength,
  raised,
  scale,
  type Vec3,
} from '../../../../space/index.ts'
import type { Scene, SeenActor } from '../../../trace/index.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes } from './episodes.ts'
import type { Terrain } from './terrain.ts'

/** A ray is cast for each such stretch or time, so the cost and the verdict are the same at any frame rate. */
const STRETCH = { yards: 0.5, ms: 500 }
/** A chest that is no deeper than this in a surface has only grazed it. */
const GRAZE_YARDS = 0.2
const GRAZES: readonly Vec3[] = [
  [GRAZE_YARDS, 0, 0],
  [-GRAZE_YARDS, 0, 0],
  [0, 0, GRAZE_YARDS],
  [0, 0, -GRAZE_YARDS],
  [0, -0.5, 0],
  [0, 0.5, 0],
]
/** A crossing is dated from the graze that led to it, but one may slide along a wall for long before. */
const LONGEST_GRAZE_MS = 1500
/** Corners are looked for from these places along a blocked line, every way, and this far as a share of the way allowed. */
const CORNERS = { along: [0.5, 0.15, 0.85], aside: [0.1, 0.25, 0.5] }
const WAYS: readonly Vec3[] = [
  ...Array.from({ length: 8 }, (_, eighth) => alongHeading([0, 0, 0], (eighth * Math.PI) / 4, 1)),
  [0, 0.7, 0],
]
/** In a longer step there is time for more than a corner or a hairpin. */
const ONE_CORNER_MS = 150
/** To come out within this time, and this near or from sealed ground, is the end of the same crossing. */
const CROSSING = { ms: 5000, yards: 2 }

const THROUGH_MAP: Diagnosis = {
  code: 'through-wall',
  complaint: 'goes through a wall',
  remedy:
    "Give that wall a collider in the game, or sweep fast moves against it. If the game has no wall there, the project's map is out of date.",
  isFault: true,
}

interface Crossing {
  readonly episode: Episode
  /** A place on the side that it came from. */
  readonly outside: Vec3
}

/** Finds where an actor's chest passes through the map or a closed door, with no way round in the time that it had. */
export class WallDetector {
  readonly #terrain: Terrain
  readonly #tuning: Tuning
  readonly #episodes: Episodes
  /** The last place for its chest that it came to fairly. */
  #anchor: Vec3 = [0, 0, 0]
  #anchorMs = 0
  #walkedYards = 0
  /** Since when it has been just inside a surface, if it is. */
  #grazedAtMs: number | undefined
  #doors: readonly LocalDoor[] = []
  #crossing: Crossing | undefined

  constructor(terrain: Terrain, tuning: Tuning, episodes: Episodes) {
    this.#terrain = terrain
    this.#tuning = tuning
    this.#episodes = episodes
  }

  restart(feet: Vec3, atMs: number): void {
    const { navmesh, reach, chestYards } = this.#terrain
    // Of a surface that it starts by grazing, its own side is the one with the navmesh.
    const [x, , z] = navmesh.nearest(feet, reach)?.position ?? feet
    const ground: Vec3 = [x, feet[1], z]
    this.#anchor = raised(lerp(feet, ground, Math.min(1, GRAZE_YARDS / distance(feet, ground))), chestYards)
    this.#anchorMs = atMs
    this.#walkedYards = 0
    this.#grazedAtMs = undefined
  }

  /** Whether it has sunk through a floor, which is a fall and no wall. */
  observe(actor: SeenActor, step: Step, scene: Scene): boolean {
    const { level, chestYards, links } = this.#terrain
    if (level.hasApproximateSight) return false
    if (step.by === 'link') {
      this.restart(step.to, step.toMs)
      return false
    }
    const walkedYards = (this.#walkedYards += step.yards)
    if (walkedYards < STRETCH.yards && step.toMs - this.#anchorMs < STRETCH.ms) return false
    const [from, to] = [this.#anchor, raised(step.to, chestYards)]
    const sinceMs = this.#anchorMs
    this.#anchorMs = step.toMs
    if (walkedYards === 0) return false
    if (level.doors.length > 0) this.#doors = closedDoors(level.doors, actor, scene, sinceMs)
    const grazedAtMs = this.#grazedAtMs
    this.#anchor = to
    this.#walkedYards = 0
    this.#grazedAtMs = undefined
    if (this.#isOpen(from, to)) return false

    const atMs = Math.max(grazedAtMs ?? step.fromMs, step.fromMs - LONGEST_GRAZE_MS)
    const beside = GRAZES.map((way) => add(to, way)).find((point) => this.#isOpen(from, point))
    if (beside) {
      this.#anchor = beside
      this.#grazedAtMs = atMs
      return false
    }
    if (this.#hasWayRound(from, to, step, walkedYards) || links.carrying(raised(from, -chestYards), step.to))
      return false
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
    const shifts = CORNERS.aside.flatMap((share) => WAYS.map((way) => scale(way, share * mostYards)))
    const hasCorner = shifts.some(
      (shift) =>
        CORNERS.along.some((along) => isOpenBy(add(lerp(from, to, along), shift))) ||
        isOpenBy(add(from, shift), add(to, shift)),
    )
    if (hasCorner || step.spanMs <= ONE_CORNER_MS || level.collision.hasSight(from, to)) return hasCorner
    const { status, lengthYards } = navmesh.findPath(step.from, step.to, reach)
    return status === 'complete' && lengthYards > step.yards && lengthYards <= mostYards + reach.sideYards
  }

  #report({ state }: SeenActor, step: Pick<Step, 'fromMs' | 'toMs'>, from: Vec3, to: Vec3): void {
    const { level, chestYards } = this.#terrain
    const wallShare = level.collision.firstHit(from, to)
    const door = wallShare === undefined ? this.#doors.find((each) => doorHit(each, from, to)) : undefined
    const position = raised(lerp(from, to, wallShare ?? doorHit(door!, from, to)!), -chestYards)
    const crossing = this.#crossing
    if (crossing && step.toMs - crossing.episode.atMs <= CROSSING.ms && this.#isWayOut(crossing, position)) {
      crossing.episode.untilMs = step.toMs
      return
    }
    const isMeant = state.control === 'fear' && this.#tuning.fear.ignoresDoors
    const diagnosis = door ? throughDoor(door, isMeant) : THROUGH_MAP
    this.#crossing = {
      episode: this.#episodes.open(diagnosis, { atMs: step.fromMs, position }, step.toMs),
      outside: raised(lerp(from, to, -STRETCH.yards / distance(from, to)), -chestYards),
    }
  }

  /** Recast floors the inside of a thick wall too, but nothing leads there. */
  #isWayOut({ episode: { position: entry }, outside }: Crossing, exit: Vec3): boolean {
    const { navmesh, reach } = this.#terrain
    if (distance(entry, exit) <= CROSSING.yards) return true
    const middle = navmesh.nearest(lerp(entry, exit, 0.5), { ...reach, sideYards: STRETCH.yards })
    return !middle || navmesh.findPath(outside, middle.position, reach).status !== 'complete'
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

const throughDoor = ({ id }: LocalDoor, isMeant: boolean): Diagnosis => ({
  code: 'through-wall',
  complaint: `goes through the closed door "${id}"`,
  remedy: isMeant
    ? 'Fear ignores doors in this tuning. Turn fear.ignoresDoors off, if the game can.'
    : 'Have the closed door block paths and bodies.',
  isFault: !isMeant,
})
