import type { World, WorldEvent } from '../world/index.ts'
import type { Evidence } from './evidence.ts'

/** Notes each time that a feared actor gives up on its caster. */
export class FallbackWatch {
  readonly seen: Evidence['fallbacks'][number][] = []
  readonly #world: World

  constructor(world: World) {
    this.#world = world
  }

  addEvent(event: WorldEvent): void {
    if (event.type !== 'flee' || event.decision.band !== 'sourceless') return
    if (this.#world.find(event.actor.controller.fear?.casterId))
      this.seen.push({ actor: event.actor.id, atMs: this.#world.nowMs })
  }
}
