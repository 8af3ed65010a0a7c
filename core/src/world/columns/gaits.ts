import type { Actor } from '../actor.ts'
import { NOBODY } from './courses.ts'

/** How each actor may step, as of its controller's latest update. `Actor` explains each. */
export class Gaits {
  readonly speedsYardsPerSecond: Float64Array
  /** Whom it faces while it stands. */
  readonly watched: Int32Array
  readonly hasLegs: Uint8Array
  readonly isPinned: Uint8Array
  readonly isFeared: Uint8Array
  readonly isSolid: Uint8Array
  readonly givesWay: Uint8Array

  constructor(count: number) {
    this.speedsYardsPerSecond = new Float64Array(count)
    this.watched = new Int32Array(count)
    this.hasLegs = new Uint8Array(count)
    this.isPinned = new Uint8Array(count)
    this.isFeared = new Uint8Array(count)
    this.isSolid = new Uint8Array(count)
    this.givesWay = new Uint8Array(count)
  }

  read(actor: Actor): void {
    const { index, kind, controller, target } = actor
    const { control } = controller
    this.speedsYardsPerSecond[index] = controller.speedYardsPerSecond
    this.watched[index] = target && !control ? target.index : NOBODY
    this.hasLegs[index] = Number(kind !== 'player' && kind !== 'totem')
    this.isPinned[index] = Number(actor.isPinned)
    this.isFeared[index] = Number(control === 'fear')
    this.isSolid[index] = Number(actor.isSolid)
    this.givesWay[index] = Number(actor.givesWay)
  }
}
