import type { Actor } from '../actor.ts'

/** Which minds and controllers have something new to deal with. The others may be passed over. */
export class Stirs {
  readonly #minds: Uint8Array
  readonly #controllers: Uint8Array

  constructor(count: number) {
    this.#minds = new Uint8Array(count)
    this.#controllers = new Uint8Array(count)
    this.everyone()
  }

  /** Says whether the mind was stirred, and lets it settle. */
  takeMind(index: number): boolean {
    const isStirred = this.#minds[index] === 1
    this.#minds[index] = 0
    return isStirred
  }

  hasController(index: number): boolean {
    return this.#controllers[index] === 1
  }

  settleController(index: number): void {
    this.#controllers[index] = 0
  }

  controller(index: number): void {
    this.#controllers[index] = 1
  }

  actor({ index }: Actor): void {
    this.#minds[index] = this.#controllers[index] = 1
  }

  /** The actor, and the minds of all who may take their target from it. */
  party(actor: Actor): void {
    this.actor(actor)
    if (actor.leader) this.#minds[actor.leader.index] = 1
    for (const { index } of actor.followers) this.#minds[index] = 1
    for (const { index } of actor.companions) this.#minds[index] = 1
  }

  everyone(): void {
    this.#minds.fill(1)
    this.#controllers.fill(1)
  }
}
