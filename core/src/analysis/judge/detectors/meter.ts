import type { CrowdEventOf } from '../../../runtime/events/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { METRIC_NAMES, type MetricName } from '../../../simulation/scenario/index.ts'
import { distance } from '../../../space/index.ts'
import type { ActorMetrics, Metrics, MetricValues, Scene, SeenActor } from '../../trace/index.ts'
import { HazardExposure } from './hazard-exposure.ts'
import { JitterDetector } from './jitter.ts'
import { isInReach } from './reach.ts'
import { RecentRequests } from './recent-requests.ts'
import { SourceChanges } from './source-changes.ts'
import { StarvationDetector } from './starvation.ts'
import { StuckDetector } from './stuck.ts'

const MINUTE_MS = 60_000

const toHundredths = (value: number): number => Math.round(value * 100) / 100

/** All the detectors of one actor, and its metrics so far. */
export class Meter {
  readonly actor: SeenActor
  readonly jitter: JitterDetector
  readonly stuck: StuckDetector
  readonly starvation: StarvationDetector
  readonly hazards = new HazardExposure()
  wasAsked = false
  wasFeared = false
  hadTarget = false
  readonly #tuning: Tuning
  readonly #requests = new RecentRequests()
  readonly #sources: SourceChanges
  #untilMs = 0
  #inRangeMs = 0
  #frozenMs = 0
  #yards = 0

  constructor(actor: SeenActor, tuning: Tuning) {
    this.actor = actor
    this.#tuning = tuning
    this.jitter = new JitterDetector(tuning.metrics, this.#requests)
    this.stuck = new StuckDetector(tuning.metrics)
    this.starvation = new StarvationDetector(tuning, this.#requests)
    this.#sources = new SourceChanges(tuning.metrics.flipWindowMs)
  }

  hear(event: CrowdEventOf<'request' | 'end'>): void {
    this.wasAsked = true
    this.#requests.hear(event)
    if (event.type === 'request') this.starvation.hear(event, this.actor)
  }

  /** Takes in the tick that has just ended. */
  observe(scene: Scene): void {
    const { actor } = this
    const { state } = actor
    const ms = scene.nowMs - scene.fromMs
    // A player's turns are the designer's own.
    if (actor.kind !== 'player') this.jitter.observe(actor, scene.fromMs)
    this.stuck.observe(actor, scene)
    this.hazards.observe(actor, scene)
    this.#sources.observe(state.source, scene.nowMs)
    if (actor.target?.isPresent) this.hadTarget = true
    if (state.control === 'fear') this.wasFeared = true
    if (state.isFrozen) this.#frozenMs += ms
    if (isInReach(actor, this.#tuning)) this.#inRangeMs += ms
    this.#yards += distance(actor.lastPosition, actor.position)
    this.#untilMs = scene.nowMs
  }

  valueOf(name: MetricName): number {
    switch (name) {
      case 'jitterEpisodes':
        return this.jitter.episodes.length
      case 'stuckMs':
        return this.stuck.spells.reduce((sum, { forMs }) => sum + forMs, 0)
      case 'hazardMs':
        return this.hazards.hazardMs
      case 'hazardReactionMs':
        return this.hazards.reactionMs
      case 'inRangeMs':
        return this.#inRangeMs
      case 'sourceChangesPerMinute':
        return this.#sources.changes && toHundredths((this.#sources.changes * MINUTE_MS) / this.#untilMs)
      case 'flips':
        return this.#sources.flips
      case 'starvedSources':
        return this.#starved.length
      case 'frozenMs':
        return this.#frozenMs
      case 'distanceYards':
        return toHundredths(this.#yards)
    }
  }

  get metrics(): ActorMetrics {
    return {
      ...eachMetric((name) => this.valueOf(name)),
      jitter: this.jitter.episodes.map(({ turns, isSustained }) => ({
        fromMs: turns[0]!.atMs,
        untilMs: turns.at(-1)!.atMs,
        sources: [...new Set(turns.flatMap(({ to, sources }, index) => (index > 0 ? sources : (to ?? []))))],
        isSustained,
      })),
      stuck: this.stuck.spells.map(({ fromMs, untilMs, forMs }) => ({ fromMs, untilMs, forMs })),
      flipPairs: this.#sources.flipPairs,
      starved: this.#starved,
    }
  }

  /** The longest spell of each source. */
  get #starved(): ActorMetrics['starved'] {
    const longest = new Map<string, ActorMetrics['starved'][number]>()
    for (const {
      loser: { source, blockedBy },
      fromMs,
      forMs,
    } of this.starvation.spells)
      if (forMs >= (longest.get(source)?.forMs ?? 0))
        longest.set(source, { source, by: blockedBy!, fromMs, forMs })
    return [...longest.values()]
  }
}

/** The sum over the actors, but for `hazardReactionMs`, which is the worst. */
export function totalOf(meters: readonly Meter[], name: MetricName): number {
  const combine = name === 'hazardReactionMs' ? Math.max : (a: number, b: number) => a + b
  return toHundredths(meters.reduce((total, meter) => combine(total, meter.valueOf(name)), 0))
}

export function metricsOf(meters: readonly Meter[]): Metrics {
  return {
    total: eachMetric((name) => totalOf(meters, name)),
    actors: Object.fromEntries(meters.map(({ actor, metrics }) => [actor.id, metrics])),
  }
}

const eachMetric = (valueOf: (name: MetricName) => number): MetricValues =>
  Object.fromEntries(METRIC_NAMES.map((name) => [name, valueOf(name)])) as MetricValues
