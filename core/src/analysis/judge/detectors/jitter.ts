import type { MetricSettings } from '../../../runtime/tuning/index.ts'
import { cos, groundDistance, radians, type Vec3 } from '../../../space/index.ts'
import type { Scene, SeenActor } from '../../trace/index.ts'
import { hasNeighbour } from './neighbours.ts'
import type { Dealings, RecentRequests } from './recent-requests.ts'
import { NOISE_YARDS, type Step } from './step.ts'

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
  /** The first of them, which are enough to find its cause. */
  readonly turns: Turn[]
  untilMs: number
  isSustained: boolean
  /** As of its last turn. */
  dealings: Dealings
}

const MOST_TURNS_KEPT = 100
const MOST_SOURCES_KEPT = 32
/** A heading is taken over at least this long, so that a turn is as sharp at any frame rate. */
const HEADING_MS = 45
/** Where nothing says why an actor turned, a leg this long is taken for a patrol's. */
const PATROL_LEG = { yards: 1.5, ms: 1100 }
/** And a short one, beside another actor, for being jostled, unless there are this many times the turns of jitter. */
const JOSTLE = { legYards: 1.5, besideYards: 1.6, times: 3 }

export class JitterDetector {
  readonly episodes: JitterEpisode[] = []
  readonly #settings: MetricSettings
  readonly #requests: RecentRequests
  readonly #limit: number
  /** The latest heading, which is (0, 0) if none counts, and the source that it was taken under. */
  #wayX = 0
  #wayZ = 0
  #source: string | undefined
  #sources: string[] = []
  /** Where and when that heading was taken, and the farthest that the actor has gone along it since. */
  #base: Vec3 | undefined
  #baseMs = 0
  #tip: Vec3 = [0, 0, 0]
  /** The latest few of all turns, and of those that are in episodes. */
  readonly #turns: Turn[] = []
  #lastTurn: Turn | undefined
  /** Those of the latest window that were put down to neighbours. */
  #jostles: Turn[] = []
  readonly #jitterTurns: { readonly atMs: number; readonly episode: JitterEpisode }[] = []

  constructor(settings: MetricSettings, requests: RecentRequests) {
    this.#settings = settings
    this.#requests = requests
    this.#limit = cos(radians(settings.jitterTurnDegrees))
  }

  observe(actor: SeenActor, step: Step, scene: Scene): void {
    const { source, control } = actor.state
    const { from, to } = step
    if (source !== undefined && this.#sources.length < MOST_SOURCES_KEPT && !this.#sources.includes(source))
      this.#sources.push(source)
    if (control === 'fear' || step.isCut || step.by === 'pull') {
      this.#wayX = this.#wayZ = 0
      this.#base = undefined
      return
    }
    if (!this.#base) this.#base = this.#tip = from
    const tip = this.#tip
    const gainYards = (to[0] - tip[0]) * this.#wayX + (to[2] - tip[2]) * this.#wayZ
    const yards = groundDistance(tip, to)
    const hasWay = this.#wayX !== 0 || this.#wayZ !== 0
    if (hasWay && yards >= NOISE_YARDS && gainYards / yards < this.#limit) {
      const turn = {
        atMs: step.fromMs,
        position: tip,
        from: this.#source,
        to: source,
        sources: this.#sources,
      }
      const isExplained = actor.isInCrowd || !this.#requests.isEmpty || turn.from !== turn.to
      if (isExplained) this.#addTurn(turn)
      else this.#addBareTurn(turn, actor, scene)
      this.#lastTurn = turn
      this.#sources = []
      this.#head(tip, step, source)
      return
    }
    if (gainYards > 0) this.#tip = to
    // A turn back that is still within the noise must not be taken for a new heading.
    const isUnderWay = gainYards > 0 || yards >= NOISE_YARDS
    if (isUnderWay && step.toMs - this.#baseMs >= HEADING_MS && groundDistance(this.#base, to) >= NOISE_YARDS)
      this.#head(this.#base, step, source)
  }

  #head(from: Vec3, { to, toMs }: Step, source: string | undefined): void {
    const yards = groundDistance(from, to)
    this.#wayX = (to[0] - from[0]) / yards
    this.#wayZ = (to[2] - from[2]) / yards
    this.#source = source
    this.#base = this.#tip = to
    this.#baseMs = toMs
  }

  /** Nothing says why it turned, so what patrols and crowds do by design must be told by its looks. */
  #addBareTurn(turn: Turn, actor: SeenActor, scene: Scene): void {
    const { jitterTurns, jitterWindowMs } = this.#settings
    const last = this.#lastTurn ?? turn
    const [ms, yards] = [turn.atMs - last.atMs, groundDistance(last.position, turn.position)]
    if (ms > PATROL_LEG.ms && yards >= PATROL_LEG.yards) this.#turns.length = 0
    const goesOn = turn.atMs - (this.episodes.at(-1)?.untilMs ?? -Infinity) <= PATROL_LEG.ms
    const isShort = yards < JOSTLE.legYards || ms > jitterWindowMs
    const isJostled = !goesOn && isShort && hasNeighbour(actor, scene, JOSTLE.besideYards)
    const earlier = isJostled ? this.#jostles.filter(({ atMs }) => turn.atMs - atMs <= jitterWindowMs) : []
    this.#jostles = [...earlier, turn]
    if (isJostled && this.#jostles.length < JOSTLE.times * jitterTurns) return
    for (const each of this.#jostles.splice(0)) this.#addTurn(each)
  }

  #addTurn(turn: Turn): void {
    const { jitterTurns, jitterWindowMs } = this.#settings
    const turns = this.#turns
    if (turns.push(turn) > jitterTurns) turns.shift()
    if (turns.length < jitterTurns || turn.atMs - turns[0]!.atMs > jitterWindowMs) return

    let episode = this.episodes.at(-1)
    const untilMs = episode?.untilMs ?? -Infinity
    const dealings = this.#requests.snapshot()
    if (!episode || turns[0]!.atMs > untilMs)
      this.episodes.push((episode = { turns: [], untilMs, isSustained: false, dealings }))
    episode.dealings = dealings
    episode.untilMs = turn.atMs
    for (const each of turns.filter(({ atMs }) => atMs > untilMs)) {
      if (episode.turns.length < MOST_TURNS_KEPT) episode.turns.push(each)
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
