import type { ControlKind } from '../../../../runtime/status-effects/index.ts'
import { groundDistance, type Vec3 } from '../../../../space/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import { UNDER_CONTROL, yards } from '../../wording.ts'
import { NOISE_YARDS, type Step } from '../step.ts'
import type { Episode, Episodes, Moment } from './episodes.ts'

/** Many games have the confused wander. */
const HOLDS: readonly (ControlKind | undefined)[] = ['stun', 'sleep', 'root']
/** A body needs this long to stop, and word of a control to reach it. */
const STOPPING_MS = 200
/** Less is a nudge from a neighbour. */
const LEAST_YARDS = 0.5

interface Hold {
  readonly sinceMs: number
  place: Vec3
  /** The last at which it was still there. */
  moment: Moment
  episode: Episode | undefined
}

/** Finds where an actor walks while it is rooted, stunned or asleep. It may fall, be thrown, or finish a link. */
export class ControlDetector {
  readonly #episodes: Episodes
  #hold: Hold | undefined

  constructor(episodes: Episodes) {
    this.#episodes = episodes
  }

  restart(): void {
    this.#hold = undefined
  }

  observe({ state: { control } }: SeenActor, step: Step, isGrounded: boolean): void {
    if (!HOLDS.includes(control)) {
      this.#hold = undefined
      return
    }
    const { to, toMs } = step
    const moment = { atMs: toMs, position: to }
    const hold = (this.#hold ??= { sinceMs: toMs, place: to, moment, episode: undefined })
    if (toMs - hold.sinceMs <= STOPPING_MS || !isGrounded || step.by === 'air' || step.by === 'link')
      hold.place = to
    const movedYards = groundDistance(hold.place, to)
    if (movedYards < NOISE_YARDS) hold.moment = moment
    if (movedYards < LEAST_YARDS) return
    const diagnosis = {
      code: 'moved-under-control',
      complaint: `moves while ${UNDER_CONTROL[control!]}`,
      remedy:
        'Have the control stop whatever moves it, and refuse new moves until it ends. Log a knockback as a pull.',
      isFault: true,
    } as const
    hold.episode ??= this.#episodes.open(diagnosis, hold.moment, toMs)
    hold.episode.untilMs = toMs
    hold.episode.detail = `, by ${yards(groundDistance(hold.episode.position, to))},`
  }
}
