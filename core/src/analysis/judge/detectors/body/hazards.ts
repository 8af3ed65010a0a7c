import type { MetricSettings } from '../../../../runtime/tuning/index.ts'
import { groundDistance, isInside, type Area } from '../../../../space/index.ts'
import type { Scene, SeenActor } from '../../../trace/index.ts'
import { isVulnerable } from '../hazard-exposure.ts'
import type { Step } from '../step.ts'
import type { Diagnosis, Episode, Episodes, Moment } from './episodes.ts'

/** Each yard that it has gained toward the edge excuses this long, so that leaving a wide hazard is no fault. */
const MS_PER_YARD_OUT = 1000
/** One that stands on the very edge may be outside by the game's arithmetic, and inside by ours. */
const ROUNDING_YARDS = 0.01

const IN_HAZARD: Diagnosis = {
  code: 'in-hazard',
  complaint: 'stays in a hazard',
  remedy:
    'Nothing took it out. See that a behaviour dodges for it, with a source above the one that holds it there.',
  isFault: false,
}

interface Stay {
  readonly start: Moment
  freeMs: number
  /** The nearest that it has been to the middle. */
  deepestYards: number
  episode: Episode | undefined
}

/** Finds where an actor that is free to leave a hazard does not. */
export class HazardDetector {
  readonly #limitMs: number
  readonly #episodes: Episodes
  /** A hazard that a log only says it is in has no area. */
  readonly #stays = new Map<Area | undefined, Stay>()

  constructor({ inHazardMs }: MetricSettings, episodes: Episodes) {
    this.#limitMs = inHazardMs
    this.#episodes = episodes
  }

  observe(actor: SeenActor, step: Step, { hazards }: Scene, isDead: boolean): void {
    const stays = this.#stays
    if (hazards.length === 0 && !actor.isInHazard && stays.size === 0) return
    const { to, toMs } = step
    const around: (Area | undefined)[] = hazards.filter((hazard) => isInside(hazard, to, -ROUNDING_YARDS))
    if (actor.isInHazard) around.push(undefined)
    if (isDead || step.isCut || !isVulnerable(actor)) around.length = 0
    for (const hazard of stays.keys()) if (!around.includes(hazard)) stays.delete(hazard)

    for (const hazard of around) {
      const yards = hazard ? groundDistance(hazard.centre, to) : 0
      const stay = stays.get(hazard)
      if (!stay) {
        stays.set(hazard, {
          start: { atMs: toMs, position: to },
          freeMs: 0,
          deepestYards: yards,
          episode: undefined,
        })
        continue
      }
      if (!actor.state.control && !step.isGap) stay.freeMs += toMs - step.fromMs
      stay.deepestYards = Math.min(stay.deepestYards, yards)
      if (stay.freeMs >= this.#limitMs + MS_PER_YARD_OUT * (yards - stay.deepestYards))
        stay.episode ??= this.#episodes.open(IN_HAZARD, stay.start, toMs)
      if (stay.episode) stay.episode.untilMs = toMs
    }
  }
}
