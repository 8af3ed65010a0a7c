import type { ActorMetrics } from '../trace/index.ts'
import type { Tuning } from '../tuning/index.ts'
import type { WorldEvent } from '../world/index.ts'

type Starved = ActorMetrics['starved'][number]

interface Refusals {
  /** The spell that is going on. */
  spell: { fromMs: number; lastMs: number } | undefined
  longest: Starved | undefined
}

/** Watches for sources that keep asking and keep losing. */
export class StarvationWatch {
  readonly #tuning: Tuning
  readonly #byActor = new Map<string, Map<string, Refusals>>()

  constructor(tuning: Tuning) {
    this.#tuning = tuning
  }

  addEvent(event: WorldEvent): void {
    if (event.type !== 'request') return
    const { source, blockedBy, atMs } = event.result
    const refusals = this.#refusalsOf(event.actor.id, source)
    if (blockedBy === undefined) {
      refusals.spell = undefined
      return
    }

    // A source that is silent for longer than a request may wait has stopped asking.
    const { spell } = refusals
    const fromMs = spell && atMs - spell.lastMs <= this.#tuning.arbiter.queueTimeoutMs ? spell.fromMs : atMs
    refusals.spell = { fromMs, lastMs: atMs }
    const forMs = atMs - fromMs
    if (forMs >= (refusals.longest?.forMs ?? this.#tuning.metrics.starvedMs))
      refusals.longest = { source, by: blockedBy, fromMs, forMs }
  }

  starvedOf(actorId: string): Starved[] {
    return [...(this.#byActor.get(actorId)?.values() ?? [])].flatMap(({ longest }) => longest ?? [])
  }

  #refusalsOf(actorId: string, source: string): Refusals {
    const bySource = this.#byActor.get(actorId) ?? new Map<string, Refusals>()
    const refusals = bySource.get(source) ?? { spell: undefined, longest: undefined }
    this.#byActor.set(actorId, bySource.set(source, refusals))
    return refusals
  }
}
