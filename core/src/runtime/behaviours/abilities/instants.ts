// The abilities that take effect at once, and ask for no movement.
import { distance } from '../../../space/index.ts'
import { applyAura, placeTotem, pull } from '../../crowd/index.ts'
import { fightsInMelee } from '../../tuning/index.ts'
import { meleeAttackerWithin } from '../awareness.ts'
import { groundToward } from '../spots.ts'
import { canUseOn, isReady, use, type Move } from './ability.ts'

const TOTEM_YARDS = 1.5

/** Drags the target in, in place of walking to it. An enemy that is busy with someone else is left there. */
export const pullIn: Move =
  (ability, actor, world) =>
  ({ target }) => {
    const isFree = !target?.target || target.target === actor || actor.role === 'tank'
    if (!isFree || !fightsInMelee(actor.role) || !canUseOn(actor, ability, target, world)) return undefined
    use(actor, ability, world)
    pull(world, actor, target)
    return undefined
  }

/** Slows a melee attacker, so that it can be kited. */
export const slow: Move = (ability, actor, world) => () => {
  const attacker = meleeAttackerWithin(actor, ability.maxYards)
  if (!canUseOn(actor, ability, attacker, world)) return undefined
  const { durationMs, speedFactor } = ability
  use(actor, ability, world)
  applyAura(world, attacker, { kind: 'speed', casterId: actor.id, durationMs, speedFactor })
  return undefined
}

/** Takes another role when a melee attacker closes in, until nobody attacks it. */
export const form: Move = (ability, actor, world) => () => {
  if (actor.attackers.length === 0) actor.role = actor.ownRole
  if (actor.role === ability.role) return undefined
  if (!canUseOn(actor, ability, meleeAttackerWithin(actor, ability.maxYards), world)) return undefined
  use(actor, ability, world)
  actor.role = ability.role
  return undefined
}

/** Sets its totem down once it stands in combat, and again if it has left that one behind. */
export const totem: Move = (ability, actor, world) => {
  const own = actor.companions.find(({ kind }) => kind === 'totem')
  return ({ target }) => {
    if (own?.life !== 'alive' || !target || actor.isMoving || !isReady(actor, ability, world))
      return undefined
    const isBeyond = ({ position }: typeof actor): boolean =>
      distance(position, actor.position) > ability.maxYards
    if (isBeyond(target) || (own.isPresent && !isBeyond(own))) return undefined
    use(actor, ability, world)
    placeTotem(world, own, groundToward(actor, actor.position, actor.facing + Math.PI / 2, TOTEM_YARDS))
    return undefined
  }
}
