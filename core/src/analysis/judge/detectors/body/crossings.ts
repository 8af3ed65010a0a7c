import type { LocalDoor } from '../../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../../runtime/tuning/index.ts'
import { distance, lerp, type Vec3 } from '../../../../space/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import type { Diagnosis, Episode, Episodes } from './episodes.ts'
import type { Terrain } from './terrain.ts'

/** To come out within this time, and this near or from sealed ground, is the end of the same crossing. */
const CROSSING = { ms: 5000, yards: 2 }

/** The navmesh inside a thick wall is looked for this far round. */
const INSIDE_YARDS = 0.5

const THROUGH_MAP: Diagnosis = {
  code: 'through-wall',
  complaint: 'goes through a wall',
  remedy:
    "Give that wall a collider in the game, or sweep fast moves against it. If the game has no wall there, the project's map is out of date.",
  isFault: true,
}

const throughDoor = ({ id }: LocalDoor, isMeant: boolean): Diagnosis => ({
  code: 'through-wall',
  complaint: `goes through the closed door "${id}"`,
  remedy: isMeant
    ? 'Fear ignores doors in this tuning. Turn fear.ignoresDoors off, if the game can.'
    : 'Have the closed door block paths and bodies.',
  isFault: !isMeant,
})

/** One surface that was passed. Its places are those of the feet. */
interface Breach {
  readonly fromMs: number
  readonly toMs: number
  readonly position: Vec3
  /** A place on the side that it came from. */
  readonly outside: Vec3
  readonly door: LocalDoor | undefined
}

interface Crossing {
  readonly episode: Episode
  readonly outside: Vec3
}

/** Makes one problem of a wall, however many of its faces are passed, and by however many parts of the body. */
export class Crossings {
  readonly #terrain: Terrain
  readonly #tuning: Tuning
  readonly #episodes: Episodes
  #last: Crossing | undefined

  constructor(terrain: Terrain, tuning: Tuning, episodes: Episodes) {
    this.#terrain = terrain
    this.#tuning = tuning
    this.#episodes = episodes
  }

  add({ state }: SeenActor, { fromMs, toMs, position, outside, door }: Breach): void {
    const last = this.#last
    if (last && toMs - last.episode.atMs <= CROSSING.ms && this.#isWayOut(last, position)) {
      last.episode.untilMs = toMs
      return
    }
    const isMeant = state.control === 'fear' && this.#tuning.fear.ignoresDoors
    const diagnosis = door ? throughDoor(door, isMeant) : THROUGH_MAP
    this.#last = { episode: this.#episodes.open(diagnosis, { atMs: fromMs, position }, toMs), outside }
  }

  /** Recast floors the inside of a thick wall too, but nothing leads there. */
  #isWayOut({ episode: { position: entry }, outside }: Crossing, exit: Vec3): boolean {
    const { navmesh, reach } = this.#terrain
    if (distance(entry, exit) <= CROSSING.yards) return true
    const middle = navmesh.nearest(lerp(entry, exit, 0.5), { ...reach, sideYards: INSIDE_YARDS })
    return !middle || navmesh.findPath(outside, middle.position, reach).status !== 'complete'
  }
}
