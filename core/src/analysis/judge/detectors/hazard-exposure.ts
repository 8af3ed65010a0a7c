import { groundDistance, isInside, type Area } from '../../../space/index.ts'
import type { Scene, SeenActor } from '../../trace/index.ts'
import type { Step } from './step.ts'

/** A monster and a totem are not hurt. */
export const isVulnerable = ({ kind }: SeenActor): boolean => kind !== 'npc' && kind !== 'totem'

/** Time under a control counts as exposure, but not against the reaction. */
export class HazardExposure {
  hazardMs = 0
  reactionMs = 0
  /** A hazard was open while it was there to be hurt. */
  wasAtRisk = false
  /** For each hazard that it is in: how long it has waited there, or undefined once it has headed out. */
  #waitedMs: WeakMap<Area, number | undefined> | undefined

  observe(actor: SeenActor, { from, to, fromMs, toMs: nowMs, isCut, isGap }: Step, { hazards }: Scene): void {
    if ((hazards.length === 0 && !actor.isInHazard) || !isVulnerable(actor) || (isGap && isCut)) return
    const waits = (this.#waitedMs ??= new WeakMap())
    let isExposed = actor.isInHazard
    this.wasAtRisk = true
    for (const hazard of hazards) {
      if (!isInside(hazard, from) || actor.lastHealthPercent === 0) {
        waits.delete(hazard)
        continue
      }
      isExposed = true
      const waitedMs = waits.has(hazard) ? waits.get(hazard) : 0
      if (waitedMs === undefined || actor.state.control) continue
      const isHeadingOut = groundDistance(to, hazard.centre) > groundDistance(from, hazard.centre)
      waits.set(hazard, isHeadingOut ? undefined : waitedMs + nowMs - fromMs)
      this.reactionMs = Math.max(this.reactionMs, waits.get(hazard) ?? 0)
    }
    if (isExposed) this.hazardMs += nowMs - fromMs
  }
}
