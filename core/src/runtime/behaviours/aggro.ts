import { distance } from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'
import { isFightable } from './awareness.ts'
import type { Behaviour } from './behaviour.ts'

/** A monster turns on whoever attacks it or comes in sight, chases, and goes home when its leash runs out. */
export const aggro: Behaviour = {
  name: 'aggro',
  suits: (actor) => actor.kind === 'npc',
  begin(actor, world) {
    const { tuning } = world
    const { rangeYards } = tuning.classes[actor.className!]

    return () => {
      const yardsFromHome = distance(actor.position, actor.home)
      if (actor.isReturning && yardsFromHome <= tuning.arbiter.arrivalYards)
        actor.change({ isReturning: false })
      if (!actor.isReturning) {
        const target =
          yardsFromHome > tuning.behaviours.aggro.leashYards ? undefined : pickTarget(actor, world)
        if (actor.target && !target) actor.change({ isReturning: true })
        world.setTarget(actor, target)
      }

      if (actor.isReturning) return { goal: { kind: 'point', point: actor.home }, reason: 'going home' }
      if (!actor.target) return undefined
      return {
        goal: { kind: 'chase', targetId: actor.target.id, rangeYards },
        reason: `chasing ${actor.target.id}`,
      }
    }
  },
}

function pickTarget(actor: Actor, world: World): Actor | undefined {
  if (isFightable(actor.target)) return actor.target
  return (
    actor.attackers.find((enemy) => isNoticed(enemy, world)) ??
    world
      .enemiesNear(actor, world.tuning.behaviours.aggro.aggroYards)
      .find((enemy) => isNoticed(enemy, world) && world.hasSight(actor.position, enemy.position))
  )
}

const isNoticed = (enemy: Actor, { nowMs }: World): boolean =>
  enemy.kind !== 'totem' && enemy.hiddenUntilMs <= nowMs && isFightable(enemy)
