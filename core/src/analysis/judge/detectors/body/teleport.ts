import type { MetricSettings } from '../../../../runtime/tuning/index.ts'
import { dot, subtract } from '../../../../space/index.ts'
import type { SeenActor } from '../../../trace/index.ts'
import { yards } from '../../wording.ts'
import type { Step } from '../step.ts'
import type { Episode, Episodes } from './episodes.ts'
import type { Terrain } from './terrain.ts'

/** A charge or a knockback is slower. */
const DASH_YARDS_PER_SECOND = 35
/** What already goes faster, as in a fall or on a mount, may gain this much from one step to the next. */
const SURGE = 2.5
/** Over less time, noise would pass for speed. */
const LEAST_SECONDS = 0.005
/** A second step that keeps this share of the first one's velocity shows the two to be a run. */
const KEPT_SHARE = 0.5

const REMEDY =
  'Look for a network correction, a warp or a physics blow-up. If it is meant, log it as a teleport or a respawn, or mark a spawn or a link there.'

/** Finds the steps that no body could take in their time. */
export class TeleportDetector {
  readonly #terrain: Terrain
  readonly #leastYards: number
  readonly #episodes: Episodes
  #yardsPerSecond = 0
  #suspect: { readonly step: Step; readonly episode: Episode } | undefined

  constructor(terrain: Terrain, { teleportYards }: MetricSettings, episodes: Episodes) {
    this.#terrain = terrain
    this.#leastYards = teleportYards
    this.#episodes = episodes
  }

  /** Whether the actor was put at the end of the step, rightly or wrongly. `mayRespawn` makes it right. */
  observe({ state }: SeenActor, step: Step, mayRespawn: boolean): boolean {
    const { from, to, fromMs, toMs } = step
    const seconds = Math.max(step.spanMs, 1) / 1000
    if (step.yards === 0) return false
    const suspect = this.#suspect
    const isRun = suspect !== undefined && carriesOn(suspect.step, step)
    if (isRun) this.#episodes.withdraw(suspect.episode, suspect.step.fromMs)
    this.#suspect = undefined

    const fastest = Math.max(
      DASH_YARDS_PER_SECOND,
      SURGE * Math.max(this.#yardsPerSecond, state.speedYardsPerSecond),
    )
    const isFar = step.yards > Math.max(this.#leastYards, fastest * seconds)
    // A long fall is fast enough to hide the way back up.
    const isPut = !isRun && (isFar || (mayRespawn && to[1] - from[1] > this.#leastYards))
    this.#yardsPerSecond =
      isPut || step.isCut || step.by === 'pull' ? 0 : step.yards / Math.max(seconds, LEAST_SECONDS)
    if (!isPut || (step.by && step.by !== 'air')) return false
    if (step.isCut || mayRespawn || this.#terrain.isAtSpawn(to) || this.#terrain.links.carrying(from, to))
      return true

    const diagnosis = {
      code: 'teleport',
      complaint: 'teleports',
      detail: ` ${yards(step.yards)}`,
      remedy: REMEDY,
      isFault: true,
    } as const
    this.#suspect = { step, episode: this.#episodes.open(diagnosis, { atMs: fromMs, position: from }, toMs) }
    return true
  }
}

function carriesOn(first: Step, second: Step): boolean {
  const along = dot(subtract(first.to, first.from), subtract(second.to, second.from)) / first.yards
  return along * first.spanMs >= KEPT_SHARE * first.yards * second.spanMs
}
