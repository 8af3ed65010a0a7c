import { drawsFor } from '../../random/index.ts'
import { TICK_MS } from '../commands/index.ts'
import type { Actor, World, CrowdRequest } from '../crowd/index.ts'
import { chooseTarget, findPursuer } from './awareness.ts'
import { isBot, type Awareness, type Think, type MoveIntent } from './behaviour.ts'
import { CUES, cuesOf } from './cues.ts'
import type { TunedBehaviour } from './list.ts'

interface Running {
  dueAtMs: number
  readonly intervalMs: number
  readonly cue: number
  readonly isForTheDead: boolean
  isAwake: boolean
  /** Undefined until it is needed. */
  think: Think | undefined
  thoughtAtMs: number
  intent: MoveIntent | undefined
  /** That of its latest intent. */
  source: string
  /** Its intent as a request, once it has been asked. */
  request: CrowdRequest | undefined
  wasOutranked: boolean
  readonly behaviour: TunedBehaviour
}

const NONE: readonly Running[] = []
const UNAWARE: Awareness = { target: undefined, pursuer: undefined, order: undefined }

/**
 * Runs the behaviours of one actor, each on its own interval. One that has thought without its cue, and has no intent,
 * sleeps until the cue is back. It keeps its beat meanwhile, so sleeping changes no run.
 */
export class ActorSchedule {
  readonly #actor: Actor
  readonly #world: World
  /** Undefined at the start, and under a control or a Stop order. */
  #awareness: Awareness | undefined
  #wasAlive = true
  #cues = 0
  /** The earliest of those that are awake. */
  #dueAtMs = 0
  /** The latest earlier tick in which it was not silenced. */
  #ranAtMs: number
  /** What it is aware of may change though nothing marks it dirty, as when an attacker comes near. */
  #isWatchful = false
  /** In order. All that have an intent are among them. */
  #awake = NONE
  readonly #running: readonly Running[]

  constructor(actor: Actor, world: World, behaviours: readonly TunedBehaviour[]) {
    this.#actor = actor
    this.#world = world
    this.#ranAtMs = world.nowMs - 1
    this.#running = behaviours.map((behaviour) => ({
      // A game's timers are not in step with one another, and neither are these.
      dueAtMs: Math.floor(drawsFor(world.seed, actor.id, behaviour.name)(0, behaviour.intervalMs)) | 0,
      intervalMs: behaviour.intervalMs,
      cue: CUES[behaviour.cue],
      isForTheDead: behaviour.isForTheDead,
      isAwake: false,
      think: undefined,
      thoughtAtMs: -1,
      intent: undefined,
      source: behaviour.source,
      request: undefined,
      wasOutranked: false,
      behaviour,
    }))
  }

  /** Gives the time until which it needs no other update, unless it has news: it is dirty, or has other cues around it. */
  update(hasNews: boolean, cuesAround: number): number {
    const awareness = hasNews || this.#isWatchful ? this.#lookRound(cuesAround) : this.#awareness
    if (!awareness) return this.#isWatchful ? 0 : Infinity
    const { nowMs } = this.#world
    const isNew = awareness !== this.#awareness
    this.#awareness = awareness
    if (isNew || nowMs >= this.#dueAtMs) this.#run(nowMs, awareness, isNew)
    return this.#isWatchful ? 0 : this.#dueAtMs
  }

  /** Undefined if the actor is silenced, or gone. */
  #lookRound(cuesAround: number): Awareness | undefined {
    const actor = this.#actor
    if (this.#awareness) this.#ranAtMs = this.#world.nowMs - TICK_MS
    const isAlive = actor.life === 'alive'
    const isSilenced =
      !actor.isPresent || actor.controller.control !== undefined || actor.order?.kind === 'stop'
    if (isSilenced || isAlive !== this.#wasAlive) this.#forget()
    this.#wasAlive = isAlive
    this.#isWatchful =
      actor.isPresent && (isSilenced || actor.attackers.length > 0 || actor.order?.kind === 'pull')
    if (isSilenced) {
      actor.silencedAtMs = this.#world.nowMs
      return undefined
    }

    const awareness = this.#perceive(this.#awareness)
    const cues = cuesOf(actor) | cuesAround
    if (cues !== this.#cues) this.#wake(cues)
    return awareness
  }

  #run(nowMs: number, awareness: Awareness, hasNews: boolean): void {
    const awake = this.#awake
    let needsAll = hasNews
    let isAsked = false
    let dueAtMs = Infinity
    for (const running of awake) {
      if (nowMs >= running.dueAtMs) {
        skipPast(running, nowMs)
        if (this.#think(running, awareness)) needsAll = true
        if (running.intent) isAsked = true
      }
      dueAtMs = Math.min(dueAtMs, running.dueAtMs)
    }
    this.#dueAtMs = dueAtMs
    // The lowest must not slip in before the next in line. So when one lets go, the rest ask in the same tick, and
    // when a request has ended by arriving, those that it kept out ask as soon as any does.
    const isVacant = isAsked && !this.#actor.arbiter.activeRequest
    for (const running of awake) {
      if (running.thoughtAtMs < nowMs && (needsAll || (isVacant && running.intent && running.wasOutranked)))
        this.#think(running, awareness)
    }
    for (const running of awake) if (running.thoughtAtMs === nowMs) this.#ask(running)
  }

  #wake(cues: number): void {
    this.#cues = cues
    for (const running of this.#running) {
      if (running.isAwake || !(running.cue & cues)) continue
      running.isAwake = true
      skipPast(running, this.#ranAtMs)
      this.#dueAtMs = Math.min(this.#dueAtMs, running.dueAtMs)
    }
    this.#awake = this.#running.filter(({ isAwake }) => isAwake)
  }

  /** The same object as before if nothing has changed. */
  #perceive(before: Awareness | undefined): Awareness {
    const actor = this.#actor
    const world = this.#world
    if (choosesTargets(actor) && this.#wasAlive) world.setTarget(actor, chooseTarget(actor, world))
    const pursuer =
      isBot(actor) && actor.className ? findPursuer(actor, world, before?.pursuer !== undefined) : undefined
    const { target, order } = actor
    if (before && before.target === target && before.pursuer === pursuer && before.order === order)
      return before
    return target || pursuer || order ? { target, pursuer, order } : UNAWARE
  }

  /** Says whether the behaviour has just let go of a source. */
  #think(running: Running, awareness: Awareness): boolean {
    const { intent: before, source } = running
    running.think ??= running.behaviour.begin(this.#actor, this.#world)
    const intent = running.isForTheDead === this.#wasAlive ? undefined : running.think(awareness)
    running.thoughtAtMs = this.#world.nowMs
    if (!intent && !(running.cue & this.#cues)) {
      running.isAwake = false
      this.#awake = this.#awake.filter((other) => other !== running)
    }
    if (intent === before) return false

    running.intent = intent
    running.request = undefined
    if (intent) running.source = intent.source ?? running.behaviour.source
    if (!before || (intent && running.source === source)) return false

    const { arbiter } = this.#actor
    const isCommanded = arbiter.currentSource === source && !arbiter.activeRequest?.behaviour
    if (!this.#speakerFor(source) && !isCommanded) arbiter.cancel(source)
    return true
  }

  #ask(running: Running): void {
    const { intent, source } = running
    if (!intent || this.#speakerFor(source) !== running) return
    // Spelt out, so that every request has one shape, which keeps the arbiter quick.
    running.request ??= {
      source,
      behaviour: running.behaviour.name,
      goal: intent.goal,
      reason: intent.reason,
      hold: intent.hold,
      sprint: intent.sprint,
      avoidHazards: intent.avoidHazards,
      avoidObstacles: intent.avoidObstacles,
      dashFactor: intent.dashFactor,
    }
    running.wasOutranked = this.#actor.arbiter.request(running.request).outcome === 'outranked'
  }

  #speakerFor(source: string): Running | undefined {
    for (const running of this.#awake) if (running.intent && running.source === source) return running
    return undefined
  }

  #forget(): void {
    if (!this.#awareness) return
    this.#awareness = undefined
    for (const running of this.#running) {
      running.think = running.intent = undefined
    }
  }
}

/** A monster picks its own, by aggro. A player has no behaviour, but its followers take its target. */
export const choosesTargets = ({ kind, className }: Actor): boolean =>
  kind === 'player' || kind === 'summon' || (kind === 'bot' && className !== undefined)

/** Makes a behaviour due at the first of its beats after `ms`. */
function skipPast(running: Running, ms: number): void {
  const { dueAtMs, intervalMs } = running
  if (ms >= dueAtMs) running.dueAtMs += (Math.floor((ms - dueAtMs) / intervalMs) + 1) * intervalMs
}
