import type { Vec3 } from '../../../../space/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import type { Symptom } from '../../symptoms/symptom.ts'

/** Where an actor was, and when. */
export interface Moment {
  readonly atMs: number
  readonly position: Vec3
}

export type Diagnosis = Pick<Symptom, 'code' | 'complaint' | 'remedy' | 'isFault' | 'detail'>
/** A symptom that may still be going on. */
export type Episode = Omit<Symptom, 'untilMs' | 'detail'> & { untilMs: number; detail?: string }

/** What starts again this soon never really stopped. */
const REJOIN_MS = 1000

/** What has gone wrong with one actor's body. */
export class Episodes {
  readonly all: Episode[] = []
  readonly #actor: SeenActor
  readonly #latest = new Map<string, Episode>()

  constructor(actor: SeenActor) {
    this.#actor = actor
  }

  /** Starts an episode, or goes on with one of the same complaint that has only just ended. */
  open(diagnosis: Diagnosis, { atMs, position }: Moment, untilMs: number): Episode {
    let episode = this.#latest.get(diagnosis.complaint)
    if (!episode || atMs - episode.untilMs > REJOIN_MS) {
      const { source } = this.#actor.state
      episode = { ...diagnosis, atMs, untilMs, position, sources: source === undefined ? [] : [source] }
      this.#latest.set(diagnosis.complaint, episode)
      this.all.push(episode)
    }
    episode.untilMs = untilMs
    return episode
  }

  /** Whether an episode with this code has gone on until about this time, or later. */
  hasSince(code: Diagnosis['code'], atMs: number): boolean {
    return [...this.#latest.values()].some((each) => each.code === code && atMs - each.untilMs <= REJOIN_MS)
  }

  /** Takes back an episode that what followed has explained, unless it began before `fromMs`. */
  withdraw(episode: Episode, fromMs = episode.atMs): void {
    const index = this.all.lastIndexOf(episode)
    if (index < 0 || episode.atMs < fromMs) return
    this.all.splice(index, 1)
    this.#latest.delete(episode.complaint)
  }
}
