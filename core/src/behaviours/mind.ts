import { drawsFor } from '../random/index.ts'
import type { Actor, World } from '../world/index.ts'
import { chooseTarget, findPursuer } from './awareness.ts'
import { isBot, type Awareness, type Think, type Wish } from './behaviour.ts'
import { behavioursOf, type TunedBehaviour } from './list.ts'

interface Running {
  readonly behaviour: TunedBehaviour
  readonly intervalMs: number
  readonly isForTheDead: boolean
  /** That of its latest wish. */
  source: string
  think: Think
  wish: Wish | undefined
  thoughtAtMs: number
}

/** A player has a mind only to choose its target, which its followers take. */
export const hasMind = ({ kind, className }: Actor): boolean =>
  kind === 'player' || kind === 'summon' || (kind !== 'totem' && className !== undefined)

/** Runs the behaviours of one actor, each on its own interval. */
export class Mind {
  readonly #actor: Actor
  readonly #world: World
  readonly #running: readonly Running[]
  /** Side by side, so that a tick touches only the behaviours that are due. */
  readonly #dueAtMs: number[]
  /** Those with a wish, in order. */
  #wishing: readonly Running[] = []
  /** Undefined at the start, and under a control or a Stop order. */
  #awareness: Awareness | undefined
  #wasAlive = true

  constructor(actor: Actor, world: World) {
    this.#actor = actor
    this.#world = world
    this.#running = behavioursOf(actor, world).map((behaviour) => ({
      behaviour,
      intervalMs: behaviour.intervalMs,
      isForTheDead: behaviour.isForTheDead,
      source: behaviour.source,
      think: behaviour.begin(actor, world),
      wish: undefined,
      thoughtAtMs: -1,
    }))
    // A game's timers are not in step with one another, and neither are these.
    this.#dueAtMs = this.#running.map(({ behaviour: { name, intervalMs } }) =>
      Math.floor(drawsFor(world.seed, actor.id, name)(0, intervalMs)),
    )
  }

  update(): void {
    const actor = this.#actor
    if (!actor.isPresent) return
    const isAlive = actor.life === 'alive'
    const isSilenced = actor.controller.control !== undefined || actor.order?.kind === 'stop'
    if (isSilenced || isAlive !== this.#wasAlive) this.#forget()
    this.#wasAlive = isAlive
    if (!isSilenced) this.#run(this.#world.nowMs)
  }

  #run(nowMs: number): void {
    const before = this.#awareness
    const awareness = (this.#awareness = this.#perceive(before))
    let needsAll = awareness !== before
    const dueAtMs = this.#dueAtMs
    for (let index = 0; index < dueAtMs.length; index++) {
      const lateMs = nowMs - dueAtMs[index]!
      if (lateMs < 0) continue
      const running = this.#running[index]!
      dueAtMs[index]! += (Math.floor(lateMs / running.intervalMs) + 1) * running.intervalMs
      if (this.#think(running, awareness)) needsAll = true
    }
    // When one lets go, the rest ask in the same tick, or the lowest could slip in before the next in line.
    if (needsAll)
      for (const running of this.#running) if (running.thoughtAtMs < nowMs) this.#think(running, awareness)
    for (const running of this.#wishing) if (running.thoughtAtMs === nowMs) this.#ask(running)
  }

  /** The same object as before if nothing has changed. */
  #perceive(before: Awareness | undefined): Awareness {
    const actor = this.#actor
    const world = this.#world
    if (actor.kind !== 'npc' && this.#wasAlive) world.setTarget(actor, chooseTarget(actor, world))
    const pursuer = isBot(actor) ? findPursuer(actor, world, before?.pursuer !== undefined) : undefined
    const { target, order } = actor
    return before && before.target === target && before.pursuer === pursuer && before.order === order
      ? before
      : { target, pursuer, order }
  }

  /** Says whether the behaviour has just let go of a source. */
  #think(running: Running, awareness: Awareness): boolean {
    const { behaviour, wish: before, source } = running
    running.wish = running.isForTheDead === this.#wasAlive ? undefined : running.think(awareness)
    if (running.wish) running.source = running.wish.source ?? behaviour.source
    if (!before !== !running.wish) this.#wishing = this.#running.filter(({ wish }) => wish)
    running.thoughtAtMs = this.#world.nowMs
    if (!before || (running.wish && running.source === source)) return false

    const { arbiter } = this.#actor
    const isScenarios = arbiter.currentSource === source && !arbiter.activeRequest?.behaviour
    if (!this.#speakerFor(source) && !isScenarios) arbiter.cancel(source)
    return true
  }

  #ask(running: Running): void {
    const { wish, source, behaviour } = running
    if (!wish || this.#speakerFor(source) !== running) return
    // Spelt out, so that every request has one shape, which keeps the arbiter quick.
    this.#actor.arbiter.request({
      source,
      behaviour: behaviour.name,
      goal: wish.goal,
      reason: wish.reason,
      hold: wish.hold,
      sprint: wish.sprint,
      avoidHazards: wish.avoidHazards,
      avoidObstacles: wish.avoidObstacles,
      dashFactor: wish.dashFactor,
    })
  }

  #speakerFor(source: string): Running | undefined {
    return this.#wishing.find((running) => running.source === source)
  }

  #forget(): void {
    if (!this.#awareness) return
    this.#awareness = undefined
    this.#wishing = []
    for (const running of this.#running) {
      running.think = running.behaviour.begin(this.#actor, this.#world)
      running.wish = undefined
    }
  }
}
