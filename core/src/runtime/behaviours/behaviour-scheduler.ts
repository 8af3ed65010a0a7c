import type { Actor, World } from '../crowd/index.ts'
import { ActorSchedule, choosesTargets } from './actor-schedule.ts'
import { cuesAround } from './cues.ts'
import { tunedBehaviours, type TunedBehaviour } from './list.ts'

/** Runs the behaviours of the actors that have news or are due, in order. Passing over the others changes no run. */
export class BehaviourScheduler {
  readonly #world: World
  readonly #extras: readonly TunedBehaviour[]
  #behaviours: readonly TunedBehaviour[] = []
  /** By the actor's index. */
  readonly #schedules: (ActorSchedule | undefined)[] = []

  /** `extras` come first, so they speak for a source that they share. */
  constructor(world: World, extras: readonly TunedBehaviour[]) {
    this.#world = world
    this.#extras = extras
    this.retune()
  }

  /** Starts every actor afresh, under the world's tuning. */
  retune(): void {
    this.#behaviours = [...this.#extras, ...tunedBehaviours(this.#world.tuning)]
    for (const actor of this.#world.actors) if (actor) this.restart(actor)
  }

  /** Whatever its behaviours still want, they ask for again before it next moves. */
  restart(actor: Actor): void {
    const world = this.#world
    const request = actor.arbiter.activeRequest
    if (request?.behaviour !== undefined) actor.arbiter.cancel(request.source)
    this.#schedules[actor.index] = undefined
    actor.markDirty()
    if (actor.kind === 'totem') return
    const suited = this.#behaviours.filter((behaviour) => behaviour.suits(actor, world))
    if (suited.length > 0 || choosesTargets(actor))
      this.#schedules[actor.index] = new ActorSchedule(actor, world, suited)
  }

  update(): void {
    const world = this.#world
    const { dirty } = world.table
    for (const index of world.present) {
      const cues = cuesAround(world, index)
      const hasNews = dirty.behaviours[index] === 1 || cues !== dirty.cues[index]
      if (!hasNews && world.nowMs < dirty.dueAtMs[index]!) continue
      dirty.behaviours[index] = 0
      dirty.cues[index] = cues
      dirty.dueAtMs[index] = this.#schedules[index]?.update(hasNews, cues) ?? Infinity
    }
  }
}
