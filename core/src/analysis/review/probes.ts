import type { Level } from '../../runtime/navigation/index.ts'
import { distance, type Vec3 } from '../../space/index.ts'
import { Terrain } from '../judge/index.ts'
import type { SeenActor } from '../trace/index.ts'
import type { Sample } from './records.ts'

/** One step of a recording, as the file gave it. */
export interface Probe {
  readonly position: Vec3
  /** In the file's own unit. */
  readonly length: number
  readonly spanMs: number
  readonly agent: string
}

const MOST_KEPT = 400
/** One actor cannot be this far apart at one time. */
const APART_YARDS = 3

/** Keeps an even draw of a recording's steps, by which to tell whether it is in this level's units, axes and time. */
export class Probes {
  readonly kept: Probe[] = []
  /** How many actors came, and how many of them came on the navmesh. */
  starts = 0
  startsOnMesh = 0
  /** For each actor that has any: the rows that put it in a second place at one time. */
  readonly clashes = new Map<string, number>()
  readonly #level: Level
  readonly #startedOnMesh = new WeakSet<SeenActor>()
  #count = 0
  #draw = 1

  constructor(level: Level) {
    this.#level = level
  }

  start(actor: SeenActor, position: Vec3): void {
    const isOnMesh = Terrain.of(this.#level, actor.agent).footing(actor.position) !== undefined
    this.starts++
    if (isOnMesh) {
      this.startsOnMesh++
      this.#startedOnMesh.add(actor)
    } else this.#add(position, position, 0, actor)
  }

  hear(actor: SeenActor, from: Vec3, { position, by }: Sample, spanMs: number): void {
    // A crowd works in the level's own frame, however far one of its actors may fall.
    if (actor.isInCrowd && this.#startedOnMesh.has(actor)) return
    if (spanMs > 0) this.#add(from, position, spanMs, actor)
    else if (!by && distance(from, position) > APART_YARDS * this.#level.world.worldUnitsPerYard)
      this.clashes.set(actor.id, (this.clashes.get(actor.id) ?? 0) + 1)
  }

  /** Reservoir sampling, on Park and Miller's generator: a hash for each of millions of rows would cost too much. */
  #add(from: Vec3, position: Vec3, spanMs: number, { agent }: SeenActor): void {
    this.#draw = (this.#draw * 48_271) % 2_147_483_647
    const place = this.#count++ < MOST_KEPT ? this.#count - 1 : this.#draw % this.#count
    if (place < MOST_KEPT) this.kept[place] = { position, length: distance(from, position), spanMs, agent }
  }
}
