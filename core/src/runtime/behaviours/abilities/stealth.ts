import { distance, headingBetween, turnBetween, isInsideAny } from '../../../space/index.ts'
import { applyAura, purgeAuras, type Actor } from '../../crowd/index.ts'
import { keepBy } from '../behaviour.ts'
import { fanDegrees } from '../slots.ts'
import { canUseOn, use, type Move } from './ability.ts'

/** Once a fight, creeps unseen round to the target's back, and opens from there. */
export const stealth: Move = (ability, actor, world) => {
  const { meleeYards, spreadDegrees } = world.tuning.behaviours.rolePositioning
  const { durationMs, speedFactor } = ability
  let opened: Actor | undefined

  const isBehind = ({ position, facing }: Actor): boolean =>
    distance(actor.position, position) <= meleeYards + 1 &&
    turnBetween(facing, headingBetween(position, actor.position)) > Math.PI / 2

  return ({ target }) => {
    if (opened !== target && actor.attackers.length === 0 && canUseOn(actor, ability, target, world)) {
      opened = target
      use(actor, ability, world)
      actor.hiddenUntilMs = world.nowMs + durationMs
      applyAura(world, actor, { kind: 'speed', casterId: actor.id, durationMs, speedFactor })
    }
    if (actor.hiddenUntilMs <= world.nowMs) return undefined
    if (target && actor.attackers.length === 0 && !isBehind(target)) {
      // There is no getting behind a target on the move, or one that stands by a hazard.
      if (target.isMoving || isInsideAny(world.hazards, target.position, meleeYards)) return undefined
      const angle = 180 + fanDegrees(actor, spreadDegrees)
      return { avoidHazards: true, ...keepBy(target, meleeYards, angle, `behind ${target.id} in stealth`) }
    }
    actor.hiddenUntilMs = 0
    purgeAuras(world, actor, 'speed', actor.id)
    return undefined
  }
}
