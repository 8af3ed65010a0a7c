import type { MetricSettings } from '../../../runtime/tuning/index.ts'
import { cos, radians, type Vec3 } from '../../../space/index.ts'
import type { SeenActor } from '../../trace/index.ts'
import type { Dealings, RecentRequests } from './recent-requests.ts'

/** A step that turns sharply from the step before, however long the actor stood between them. */
export interface Turn {
  readonly atMs: number
  readonly position: Vec3
  /** What had the actor in the step before, and in this one. */
  readonly from: string | undefined
  readonly to: string | undefined
  /** All that have had it since the turn before. */
  readonly sources: readonly string[]
}

/** A spell in which sharp turns come in quick succession. Spells that share a turn are one. */
export interface JitterEpisode {
  readonly turns: Turn[]
  isSustained: boolean
  /** As of its last turn. */
  dealings: Dealings
}

/** A shorter step has no direction that anyone could see. */
const LEAST_STEP_YARDS = 0.02

export class JitterDetector {
  readonly episodes: JitterEpisode[] = []
  readonly #settings: MetricSettings
  readonly #requests: RecentRequests
  readonly #limit: number
  /** The direction of the latest step, which is (0, 0) if none counts, and the source that it was taken under. */
  #wayX = 0
  #wayZ = 0
  #source: string | undefined
  #sources: string[] = []
  /** The latest few of all turns, and of those that are in episodes. */
  readonly #turns: Turn[] = []
  readonly #jitterTurns: { readonly atMs: number; readonly episode: JitterEpisode }[] = []

  constructor(settings: MetricSettings, requests: RecentRequests) {
    this.#settings = settings
    this.#requests = requests
    this.#limit = cos(radians(settings.jitterTurnDegrees))
  }

  /** `atMs` is when the step began. */
  observe({ lastPosition, position, state: { source, control } }: SeenActor, atMs: number): void {
    if (source !== undefined && !this.#sources.includes(source)) this.#sources.push(source)
    if (control === 'fear') {
      this.#wayX = this.#wayZ = 0
      return
    }
    const x = position[0] - lastPosition[0]
    const z = position[2] - lastPosition[2]
    const yards = Math.sqrt(x * x + z * z)
    if (yards < LEAST_STEP_YARDS) return
    const hasWay = this.#wayX !== 0 || this.#wayZ !== 0
    if (hasWay && (x * this.#wayX + z * this.#wayZ) / yards < this.#limit) {
      this.#addTurn({ atMs, position: lastPosition, from: this.#source, to: source, sources: this.#sources })
      this.#sources = []
    }
    this.#wayX = x / yards
    this.#wayZ = z / yards
    this.#source = source
  }

  #addTurn(turn: Turn): void {
    const { jitterTurns, jitterWindowMs } = this.#settings
    const turns = this.#turns
    if (turns.push(turn) > jitterTurns) turns.shift()
    if (turns.length < jitterTurns || turn.atMs - turns[0]!.atMs > jitterWindowMs) return

    let episode = this.episodes.at(-1)
    const untilMs = episode?.turns.at(-1)!.atMs ?? -Infinity
    const dealings = this.#requests.snapshot()
    if (!episode || turns[0]!.atMs > untilMs)
      this.episodes.push((episode = { turns: [], isSustained: false, dealings }))
    episode.dealings = dealings
    for (const each of turns.filter(({ atMs }) => atMs > untilMs)) {
      episode.turns.push(each)
      this.#judgeLength(each.atMs, episode)
    }
  }

  #judgeLength(atMs: number, episode: JitterEpisode): void {
    const { sustainedJitterTurns, sustainedJitterWindowMs } = this.#settings
    const turns = this.#jitterTurns
    if (turns.push({ atMs, episode }) > sustainedJitterTurns) turns.shift()
    if (turns.length === sustainedJitterTurns && atMs - turns[0]!.atMs <= sustainedJitterWindowMs)
      for (const turn of turns) turn.episode.isSustained = true
  }
}
