import type { CrowdEventOf, StepKind } from '../../../runtime/events/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import type { Tuning } from '../../../runtime/tuning/index.ts'
import { METRIC_NAMES, type MetricName } from '../../../simulation/scenario/index.ts'
import { distance, type Vec3 } from '../../../space/index.ts'
import type { ActorMetrics, Metrics, MetricValues, Scene, SeenActor } from '../../trace/index.ts'
import { BodyDetectors } from './body/body-detectors.ts'
import { HazardExposure } from './hazard-exposure.ts'
import { JitterDetector } from './jitter.ts'
import { isInReach } from './reach.ts'
import { RecentRequests } from './recent-requests.ts'
import { SourceChanges } from './source-changes.ts'
import { StarvationDetector } from './starvation.ts'
import { NOISE_YARDS, Pace, type Step } from './step.ts'
import { StuckDetector } from './stuck.ts'

const MINUTE_MS = 60_000
/** One that is found this near after a gap has gone nowhere meanwhile. */
const STAYED_YARDS = 1

const toHundredths = (value: number): number => Math.round(value * 100) / 100

/** All the detectors of one actor, and its metrics so far. */
export class Meter {
  readonly actor: SeenActor
  readonly jitter: JitterDetector
  readonly stuck: StuckDetector
  readonly starvation: StarvationDetector
  readonly hazards = new HazardExposure()
  readonly body: BodyDetectors
  readonly pace = new Pace()
  wasAsked = false
  wasHeld = false
  wasFeared = false
  hadTarget = false
  readonly #tuning: Tuning
  readonly #requests = new RecentRequests()
  readonly #sources: SourceChanges
  /** Where and when its last step ended, and when it was last known to be there. */
  #position: Vec3
  #untilMs: number
  #knownAtMs: number
  /** The distance has been counted up to here. */
  #counted: Vec3
  #presentMs = 0
  #inRangeMs = 0
  #frozenMs = 0
  #yards = 0

  constructor(actor: SeenActor, level: Level, tuning: Tuning) {
    this.actor = actor
    this.#position = this.#counted = actor.position
    this.#untilMs = this.#knownAtMs = actor.seenAtMs
    this.body = new BodyDetectors(actor, level, tuning)
    this.#tuning = tuning
    this.jitter = new JitterDetector(tuning.metrics, this.#requests)
    this.stuck = new StuckDetector(tuning.metrics)
    this.starvation = new StarvationDetector(tuning, this.#requests)
    this.#sources = new SourceChanges(tuning.metrics.flipWindowMs)
  }

  hear(event: CrowdEventOf<'request' | 'end'>, scene: Scene): void {
    this.wasAsked = true
    this.#requests.hear(event)
    if (event.type === 'request') this.starvation.hear(event, this.actor, scene)
  }

  /** The actor is back in the world, and nothing is known of how it came. */
  respawn(scene: Scene): void {
    const { position, seenAtMs } = this.actor
    this.#position = this.#counted = position
    this.#untilMs = this.#knownAtMs = seenAtMs
    this.stuck.restart()
    this.#observe(this.#stepTo(seenAtMs, 'relocation', false), scene)
  }

  /** Takes in the position that the scene has just heard. */
  move(by: StepKind | undefined, scene: Scene): void {
    const atMs = this.actor.seenAtMs
    this.#observe(this.#stepTo(atMs, by, this.pace.isGap(atMs - this.#knownAtMs)), scene)
    this.#knownAtMs = atMs
  }

  endTick(scene: Scene): void {
    const { actor } = this
    if (!actor.standsWhenSilent) return
    if (isInReach(actor, this.#tuning)) this.#inRangeMs += scene.nowMs - scene.fromMs
    if (this.#untilMs < scene.nowMs) this.#observe(this.#stepTo(scene.nowMs, undefined, false), scene)
    // Any other writer may have dropped some samples, so its silence is no proof against the next step.
    if (actor.isInCrowd) this.#knownAtMs = scene.nowMs
  }

  #stepTo(toMs: number, by: StepKind | undefined, isGap: boolean): Step {
    const [from, to] = [this.#position, this.actor.position]
    const yards = distance(from, to)
    const isCut = by === 'relocation' || (isGap && yards > STAYED_YARDS)
    return { from, to, yards, fromMs: this.#untilMs, toMs, spanMs: toMs - this.#knownAtMs, by, isGap, isCut }
  }

  #observe(step: Step, scene: Scene): void {
    const { actor } = this
    const { state } = actor
    const ms = step.toMs - step.fromMs
    this.body.observe(step, scene)
    // A player's turns are the designer's own.
    if (actor.kind !== 'player') this.jitter.observe(actor, step, scene)
    this.stuck.observe(actor, step, scene)
    this.hazards.observe(actor, step, scene)
    this.#sources.observe(state.source, step.toMs)
    if (actor.target?.isPresent) this.hadTarget = true
    if (state.control === 'fear') this.wasFeared = true
    else if (state.control) this.wasHeld = true
    if (state.isFrozen) this.#frozenMs += ms
    this.#countDistance(step)
    this.#presentMs += ms
    this.#position = step.to
    this.#untilMs = step.toMs
  }

  #countDistance({ to, isCut }: Step): void {
    const { isInCrowd } = this.actor
    const yards = distance(this.#counted, to)
    if (!isInCrowd && yards < NOISE_YARDS) return
    if (isInCrowd || !isCut) this.#yards += yards
    this.#counted = to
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
        return this.#sources.changes && toHundredths((this.#sources.changes * MINUTE_MS) / this.#presentMs)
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
      jitter: this.jitter.episodes.map(({ turns, untilMs, isSustained }) => ({
        fromMs: turns[0]!.atMs,
        untilMs,
        turns: turns.length,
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
