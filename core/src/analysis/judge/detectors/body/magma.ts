import { figure } from '../../../../problems/index.ts'
import type { NavMesh } from '../../../../runtime/navigation/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import { isVulnerable } from '../hazard-exposure.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes } from './episodes.ts'

const IN_MAGMA: Diagnosis = {
  code: 'in-hazard',
  complaint: 'runs through magma or slime',
  remedy: 'A stock server steers round no liquid. Block it with an unwalkable area, and export the tiles.',
  isFault: false,
}

/** Finds where an actor walks in the magma or slime of a server's tiles. */
export class MagmaDetector {
  readonly #server: NavMesh['server']
  readonly #episodes: Episodes
  #latest: { readonly episode: Episode; yards: number } | undefined

  constructor({ server }: NavMesh, episodes: Episodes) {
    this.#server = server
    this.#episodes = episodes
  }

  observe(actor: SeenActor, { to, yards, toMs }: Step): void {
    if (yards === 0 || !this.#server?.isHarmfulAt(to) || !isVulnerable(actor)) return
    const episode = this.#episodes.open(IN_MAGMA, { atMs: toMs, position: to }, toMs)
    if (this.#latest?.episode !== episode) this.#latest = { episode, yards: 0 }
    this.#latest.yards += yards
    episode.detail = `, ${figure(this.#latest.yards, 0)} yd of it,`
  }
}
