import type { Actor, World } from '../world/index.ts'
import { cuesAround } from './cues.ts'
import { tunedBehaviours } from './list.ts'
import { Mind } from './mind.ts'

/** A player has a mind only to choose its target, which its followers take. */
const hasMind = ({ kind, className }: Actor): boolean =>
  kind === 'player' || kind === 'summon' || (kind !== 'totem' && className !== undefined)

/** Updates the minds that have news or are due, in the cast's order. Passing over the others changes no run. */
export class Minds {
  readonly #world: World
  /** Of the actors that have one. */
  readonly #indices: readonly number[]
  // The rest is by the actor's index.
  readonly #minds: readonly (Mind | undefined)[]
  readonly #dueAtMs: Float64Array
  readonly #cuesAround: Int32Array

  constructor(world: World) {
    const { cast, tuning } = world
    const behaviours = tunedBehaviours(tuning)
    this.#world = world
    this.#indices = cast.filter(hasMind).map(({ index }) => index)
    this.#minds = cast.map((actor) => (hasMind(actor) ? new Mind(actor, world, behaviours) : undefined))
    this.#dueAtMs = new Float64Array(cast.length)
    this.#cuesAround = new Int32Array(cast.length)
  }

  update(): void {
    const world = this.#world
    for (const index of this.#indices) {
      const cues = cuesAround(world, index)
      const hasNews = world.stirs.takeMind(index) || cues !== this.#cuesAround[index]
      if (!hasNews && world.nowMs < this.#dueAtMs[index]!) continue
      this.#cuesAround[index] = cues
      this.#dueAtMs[index] = this.#minds[index]!.update(hasNews, cues)
    }
  }
}
