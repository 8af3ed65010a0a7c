import { doorHit, type LocalDoor } from '../../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../../runtime/tuning/index.ts'
import { add, distance, groundDistance, lerp, raised, scale, type Vec3 } from '../../../../space/index.ts'
import type { Scene, SeenActor } from '../../../trace/index.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes } from './episodes.ts'
import type { Terrain } from './terrain.ts'

/** A ray is cast for each such stretch or time, so the cost and the verdict are the same at any frame rate. */
const STRETCH = { yards: 0.5, ms: 500 }
/** A chest that is no deeper than this in a surface has only grazed it. */
const GRAZES: readonly Vec3[] = [
  [0.2, 0, 0],
  [-0.2, 0, 0],
  [0, 0, 0.2],
  [0, 0, -0.2],
  [0, -0.5, 0],
  [0, 0.5, 0],
]
/** Where along a blocked line, and how far aside as a share of the most, a corner is looked for. */
const CORNERS = { along: [0.5, 0.15, 0.85], aside: [0.2, -0.2, 0.5, -0.5, 1, -1] }
/** In a longer step there is time for more than one corner. */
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

/** Finds where an actor's chest passes through the map or a closed door, with no way round in the time that it had. */
export class WallDetector {
  readonly #terrain: Terrain
  readonly #tuning: Tuning
  readonly #episodes: Episodes
  /** The last place for its chest that it came to fairly. */
  #anchor: Vec3 = [0, 0, 0]
  #anchorMs = 0
  /** Nothing yet shows which side of a surface that it grazes is its own. */
  #isFresh = true
  #doors: readonly LocalDoor[] = []
  #crossing: { readonly episode: Episode; readonly before: Vec3 } | undefined

  constructor(terrain: Terrain, tuning: Tuning, episodes: Episodes) {
    this.#terrain = terrain
    this.#tuning = tuning
    this.#episodes = episodes
  }

  restart(feet: Vec3, atMs: number): void {
    this.#anchor = raised(feet, this.#terrain.chestYards)
    this.#anchorMs = atMs
    this.#isFresh = true
  }

  /** Whether it has sunk through a floor, which is a fall and no wall. */
  observe(actor: SeenActor, step: Step, scene: Scene): boolean {
    const { level, chestYards } = this.#terrain
    if (level.hasApproximateSight) return false
    if (step.by === 'link') {
      this.restart(step.to, step.toMs)
      return false
    }
    const [from, to] = [this.#anchor, raised(step.to, chestYards)]
    const yards = distance(from, to)
    if (yards < STRETCH.yards && step.toMs - this.#anchorMs < STRETCH.ms) return false
    if (level.doors.length > 0) this.#doors = closedDoors(level.doors, actor, scene, this.#anchorMs)
    const isFresh = this.#isFresh
    this.#anchor = to
    this.#anchorMs = step.toMs
    this.#isFresh &&= yards < STRETCH.yards
    if (yards === 0 || this.#isOpen(from, to)) return false

    const beside = GRAZES.map((way) => add(to, way)).find((point) => this.#isOpen(from, point))
    if (beside) this.#anchor = beside
    if (beside || (isFresh && GRAZES.some((way) => this.#isOpen(add(from, way), to)))) return false
    const before = raised(from, -chestYards)
    if (this.#hasWayRound(from, to, step) || this.#terrain.isOnLink(before, step.to)) return false
    if (!level.collision.hasSight([to[0], from[1], to[2]], to)) return to[1] < from[1]
    this.#report(actor, step, from, to)
    return false
  }

  #isOpen(from: Vec3, to: Vec3): boolean {
    return (
      this.#terrain.level.collision.hasSight(from, to) && !this.#doors.some((door) => doorHit(door, from, to))
    )
  }

  /** The line between two samples cuts any corner that the actor went round, or anything that it hopped. */
  #hasWayRound(from: Vec3, to: Vec3, step: Step): boolean {
    const { navmesh, reach, level } = this.#terrain
    const { speedYardsPerSecond, sprintFactor } = this.#tuning.actors
    const yards = groundDistance(from, to)
    const mostYards = Math.max(
      1.5 * distance(from, to),
      (speedYardsPerSecond * sprintFactor * step.spanMs) / 1000,
    )
    const aside = scale([from[2] - to[2], 0, to[0] - from[0]], mostYards / 2 / (yards || 1))
    const turnsAt = (corner: Vec3): boolean =>
      distance(from, corner) + distance(corner, to) <= 1.25 * mostYards &&
      this.#isOpen(from, corner) &&
      this.#isOpen(corner, to)
    const hasCorner = CORNERS.along.some((along) => {
      const point = lerp(from, to, along)
      return (
        turnsAt(raised(point, mostYards / 3)) ||
        CORNERS.aside.some((share) => turnsAt(add(point, scale(aside, share))))
      )
    })
    if (hasCorner || step.spanMs <= ONE_CORNER_MS || level.collision.hasSight(from, to)) return hasCorner
    const { status, lengthYards } = navmesh.findPath(step.from, step.to, reach)
    return status === 'complete' && lengthYards > step.yards && lengthYards <= mostYards + reach.sideYards
  }

  #report({ state }: SeenActor, step: Step, from: Vec3, to: Vec3): void {
    const { level, navmesh, reach, chestYards } = this.#terrain
    const wallShare = level.collision.firstHit(from, to)
    const door = wallShare === undefined ? this.#doors.find((each) => doorHit(each, from, to)) : undefined
    const position = raised(lerp(from, to, wallShare ?? doorHit(door!, from, to)!), -chestYards)
    const before = raised(from, -chestYards)
    const crossing = this.#crossing
    const isWayOut =
      crossing &&
      step.toMs - crossing.episode.atMs <= CROSSING.ms &&
      (distance(position, crossing.episode.position) <= CROSSING.yards ||
        navmesh.findPath(crossing.before, before, reach).status !== 'complete')
    if (isWayOut) {
      crossing.episode.untilMs = step.toMs
      return
    }
    const isMeant = state.control === 'fear' && this.#tuning.fear.ignoresDoors
    const diagnosis = door ? throughDoor(door, isMeant) : THROUGH_MAP
    this.#crossing = {
      episode: this.#episodes.open(diagnosis, { atMs: step.fromMs, position }, step.toMs),
      before,
    }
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
