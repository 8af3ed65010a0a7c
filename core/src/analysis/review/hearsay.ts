import type { State } from '../../runtime/events/index.ts'
import { StatusEffects, type ControlKind } from '../../runtime/status-effects/index.ts'
import { distance, type Vec3 } from '../../space/index.ts'
import type { Entry, Facts } from './records.ts'

/** A corpse may tumble, but not this far. */
const RISEN_YARDS = 3

/** What a log that tells no states says of one actor in other ways: beside its positions, or in requests and auras. */
export class Hearsay {
  facts: Facts | undefined
  condition: State['condition']
  readonly #effects = new StatusEffects()
  #grave: Vec3 | undefined
  #request: { readonly source: string; readonly goal: Vec3 | undefined } | undefined

  get source(): string | undefined {
    return this.facts?.source ?? this.#request?.source
  }

  /** In world coordinates. */
  get goal(): Vec3 | undefined {
    const logged = this.facts?.goal
    return logged === undefined ? this.#request?.goal : (logged ?? undefined)
  }

  controlAt(atMs: number): ControlKind | undefined {
    this.#effects.expire(atMs)
    return this.facts?.control ?? this.#effects.current
  }

  /** A log that tells of a death may leave the rest to be seen. `position` is in the local frame. */
  noteStep(position: Vec3): void {
    if (this.condition === 'dead' && distance((this.#grave ??= position), position) > RISEN_YARDS)
      this.condition = undefined
  }

  hear(entry: Entry): void {
    switch (entry.type) {
      case 'request':
        if (entry.outcome === 'accepted')
          this.#request = {
            source: entry.source,
            goal: entry.goal?.kind === 'point' ? entry.goal.point : undefined,
          }
        break
      case 'end':
        if (entry.source === this.#request?.source) this.#request = undefined
        break
      case 'aura':
        this.#effects.apply(
          { kind: entry.aura, durationMs: entry.durationMs, casterId: entry.caster },
          entry.atMs,
        )
        break
      case 'purge':
        this.#effects.purge(entry.aura)
        break
      case 'cast':
        if (entry.outcome === 'started') this.condition = 'casting'
        else if (entry.outcome !== 'suppressed' && this.condition === 'casting') this.condition = undefined
        break
      case 'death':
        this.#effects.purge()
        this.#request = this.#grave = undefined
        this.condition = 'dead'
        break
      case 'release':
        this.condition = 'ghost'
        break
      case 'revive':
        this.condition = undefined
    }
  }
}
