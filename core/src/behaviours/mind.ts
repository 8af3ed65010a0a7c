import { drawsFor } from '../random/index.ts'
import type { Actor, World } from '../world/index.ts'
import { chooseTarget, findPursuer } from './awareness.ts'
import { isBot, type Awareness, type Behaviour, type Think, type Wish } from './behaviour.ts'
import { BEHAVIOURS } from './list.ts'

interface Running {
  readonly behaviour: Behaviour
  readonly source: string
  readonly intervalMs: number
  think: Think
  dueAtMs: number
  wish: Wish | undefined
  /** It has thought in this tick. */
  isFresh: boolean
}

/** Runs the behaviours of one actor with a class, each on its own interval. */
export class Mind {
  readonly #actor: Actor
  readonly #world: World
  readonly #running: readonly Running[]
  /** Undefined at the start and under a control. */
  #awareness: Awareness | undefined

  constructor(actor: Actor, world: World) {
    this.#actor = actor
    this.#world = world
    this.#running = BEHAVIOURS.flatMap((behaviour) => {
      const { enabled, source, intervalMs } = world.tuning.behaviours[behaviour.name]
      if (!enabled || !behaviour.suits(actor)) return []
      // A game's timers are not in step with one another, and neither are these.
      const dueAtMs = Math.floor(drawsFor(world.seed, actor.id, behaviour.name)(0, intervalMs))
      const think = behaviour.begin(actor, world)
      return { behaviour, source, intervalMs, think, dueAtMs, wish: undefined, isFresh: false }
    })
  }

  update(): void {
    if (!this.#actor.isPresent) return
    if (this.#actor.controller.control) this.#forget()
    else this.#run()
  }

  #run(): void {
    const before = this.#awareness
    const awareness = (this.#awareness = this.#perceive(before))
    let needsAll = awareness !== before
    for (const running of this.#running) {
      running.isFresh = false
      if (this.#takeTurn(running) && this.#think(running, awareness)) needsAll = true
    }
    // When one lets go, the rest ask in the same tick, or the lowest could slip in before the next in line.
    if (needsAll) for (const running of this.#running) if (!running.isFresh) this.#think(running, awareness)
    for (const running of this.#running) if (running.isFresh) this.#ask(running)
  }

  /** The same object as before if nothing has changed. */
  #perceive(before: Awareness | undefined): Awareness {
    const [actor, world] = [this.#actor, this.#world]
    if (isBot(actor)) world.setTarget(actor, chooseTarget(actor))
    const pursuer = isBot(actor) ? findPursuer(actor, world, before?.pursuer !== undefined) : undefined
    return before && before.target === actor.target && before.pursuer === pursuer
      ? before
      : { target: actor.target, pursuer }
  }

  #takeTurn(running: Running): boolean {
    const lateMs = this.#world.nowMs - running.dueAtMs
    if (lateMs < 0) return false
    running.dueAtMs += (Math.floor(lateMs / running.intervalMs) + 1) * running.intervalMs
    return true
  }

  /** Says whether the behaviour has just let go. */
  #think(running: Running, awareness: Awareness): boolean {
    const hadWish = running.wish !== undefined
    running.wish = running.think(awareness)
    running.isFresh = true
    if (!hadWish || running.wish) return false

    const { arbiter } = this.#actor
    const isScenarios = arbiter.currentSource === running.source && !arbiter.activeRequest?.behaviour
    if (!this.#speakerFor(running.source) && !isScenarios) arbiter.cancel(running.source)
    return true
  }

  #ask(running: Running): void {
    const { wish, source, behaviour } = running
    if (wish && this.#speakerFor(source) === running) {
      this.#actor.arbiter.request({ ...wish, source, behaviour: behaviour.name })
    }
  }

  #speakerFor(source: string): Running | undefined {
    return this.#running.find((running) => running.source === source && running.wish)
  }

  #forget(): void {
    if (!this.#awareness) return
    this.#awareness = undefined
    for (const running of this.#running) {
      running.think = running.behaviour.begin(this.#actor, this.#world)
      running.wish = undefined
    }
  }
}
