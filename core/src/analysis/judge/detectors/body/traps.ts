import type { Tuning } from '../../../../runtime/tuning/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import { yards } from '../../wording.ts'
import type { Step } from '../step.ts'
import type { Episode, Episodes, Moment } from './episodes.ts'
import type { Footing, Terrain } from './terrain.ts'

/** How many of the grounds that it has come by are remembered, beside the first. */
const MOST_GROUNDS = 16
/** Two floors of one height are baked to within this. */
const BAKE_YARDS = 0.1

/** Finds the drops after which no walk leads back to any ground that the actor has been on. */
export class TrapDetector {
  readonly #terrain: Terrain
  readonly #episodes: Episodes
  /** From less, it can climb or jump back. */
  readonly #leastDropYards: number
  #last: Footing | undefined
  /** A polygon of each ground that it has left. One that hops on a crate and off again has lost nothing. */
  #grounds: number[] = []
  #trap: { readonly episode: Episode; readonly fromMs: number; readonly grounds: number[] } | undefined

  constructor(terrain: Terrain, { actors }: Tuning, episodes: Episodes) {
    this.#terrain = terrain
    this.#episodes = episodes
    this.#leastDropYards = Math.max(terrain.climbYards, actors.jumpYards) + BAKE_YARDS
  }

  restart(footing: Footing | undefined): void {
    this.#last = footing
    this.#grounds = footing ? [footing.polygon] : []
    this.#trap = undefined
  }

  observe({ state }: SeenActor, step: Step, footing: Footing, departure: Moment): void {
    const last = this.#last
    this.#last = footing
    if (!last) this.#grounds = [footing.polygon]
    if (!last || last.polygon === footing.polygon) return
    const leadsTo = (polygon: number): boolean => this.#terrain.leads(footing.polygon, polygon)
    // The game knew a way that the navmesh does not.
    if (this.#trap?.grounds.some(leadsTo)) {
      this.#episodes.withdraw(this.#trap.episode, this.#trap.fromMs)
      this.#trap = undefined
    }
    const dropYards = last.position[1] - footing.position[1]
    if (Math.abs(dropYards) <= this.#terrain.climbYards) return
    const grounds = this.#grounds
    if (grounds.push(last.polygon) > MOST_GROUNDS) grounds.splice(1, 1)
    if (dropYards <= this.#leastDropYards || grounds.some(leadsTo)) return

    this.#grounds = [footing.polygon]
    // A one-way link that the designer placed is meant, for those who choose to take it.
    const link = this.#terrain.links.carrying(last.position, step.to)
    if ((link?.isByHand ?? step.by === 'link') && state.control !== 'fear') return
    if (this.#episodes.hasSince('no-way-back', step.fromMs)) return
    const diagnosis = {
      code: 'no-way-back',
      complaint: 'drops where it has no way back',
      detail: `, ${yards(dropYards)} down,`,
      remedy:
        'Give that ground a way out, or fence the edge. If the drop is meant, add a one-way link there.',
      isFault: false,
    } as const
    const start =
      departure.position[1] - step.to[1] > dropYards / 2
        ? departure
        : { atMs: step.fromMs, position: last.position }
    this.#trap = { episode: this.#episodes.open(diagnosis, start, step.toMs), fromMs: start.atMs, grounds }
  }
}
