// The abilities that carry a bot along a straight line, faster than it runs.
import { distance, groundDistance, headingBetween, type Vec3 } from '../../../space/index.ts'
import type { Actor, World } from '../../crowd/index.ts'
import { fightsInMelee } from '../../tuning/index.ts'
import { meleeAttackerWithin } from '../awareness.ts'
import type { Awareness, Think } from '../behaviour.ts'
import { groundToward } from '../spots.ts'
import { canUseOn, isReady, use, type Move, type NamedAbility } from './ability.ts'

/** A line that a wall cuts to less than this share is not worth the ability. */
const LEAST_SHARE = 0.9
const LEAST_YARDS = 3
/** The cooldown that all of a bot's leaps share. */
const ANY_LEAP = { name: 'any leap' }

interface Line {
  readonly heading: number
  readonly yards: number
}

/** A dash closes to melee over safe ground. A flight closes to the role's range, over any hazard. */
export const dash: Move = (ability, actor, world) =>
  leap(ability, actor, world, ({ target }) => {
    if (ability.kind === 'dash' && !fightsInMelee(actor.role)) return undefined
    if (!canUseOn(actor, ability, target, world)) return undefined
    const { meleeYards, rangedYards } = world.tuning.behaviours.rolePositioning
    const rangeYards = fightsInMelee(actor.role) ? meleeYards : rangedYards
    // Aimed at where an oncoming target is now, it would shoot past.
    const share =
      target.target === actor && target.isMoving ? ability.speedFactor / (ability.speedFactor + 1) : 1
    const yards = (groundDistance(actor.position, target.position) - rangeYards) * share
    return {
      heading: headingBetween(actor.position, target.position),
      yards: Math.min(yards, ability.lengthYards),
    }
  })

/** Leaps away from a melee attacker, unless it is there to be attacked. */
export const retreat: Move = (ability, actor, world) =>
  leap(ability, actor, world, () => {
    const attacker = actor.role === 'tank' ? undefined : meleeAttackerWithin(actor, ability.maxYards)
    if (!canUseOn(actor, ability, attacker, world)) return undefined
    return { heading: headingBetween(attacker.position, actor.position), yards: ability.lengthYards }
  })

function leap(
  ability: NamedAbility,
  actor: Actor,
  world: World,
  aim: (awareness: Awareness) => Line | undefined,
): Think {
  let end: Vec3 | undefined
  const { source } = world.tuning.behaviours.classLogic

  return (awareness) => {
    const isUnderWay = end !== undefined && actor.arbiter.activeRequest?.reason === ability.name
    if (!isUnderWay) {
      const isFree =
        !awareness.pursuer && actor.arbiter.wouldAccept(source) && isReady(actor, ANY_LEAP, world)
      const line = isFree ? aim(awareness) : undefined
      end = line && landingOf(line, ability, actor, world)
      if (end) {
        use(actor, ability, world)
        actor.readyAtMs.set(ANY_LEAP.name, world.nowMs + world.tuning.behaviours.classLogic.betweenLeapsMs)
      }
    }
    return (
      end && { goal: { kind: 'point', point: end }, reason: ability.name, dashFactor: ability.speedFactor }
    )
  }
}

function landingOf({ heading, yards }: Line, { kind }: NamedAbility, actor: Actor, world: World) {
  if (yards < LEAST_YARDS || actor.isOnLink) return undefined
  const end = groundToward(actor, actor.position, heading, yards)
  if (distance(actor.position, end) < yards * LEAST_SHARE) return undefined
  const touched = kind === 'fly' ? [end] : actor.pathfinder.findWalk(actor.position, end)
  return touched?.every((point) => world.isSafe(actor, point)) ? end : undefined
}
