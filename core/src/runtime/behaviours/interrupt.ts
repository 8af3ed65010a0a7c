import { distance } from '../../space/index.ts'
import { endCast, type Actor, type World } from '../crowd/index.ts'
import { abilitiesOf, isReady, use, type NamedAbility } from './abilities/ability.ts'
import { chase, isBot, type Behaviour } from './behaviour.ts'

/** It aims this far inside its range, so that it is in range when it next looks. */
const INSIDE_SHARE = 0.8

/** Gets a bot, or the pet of a class whose pet interrupts, in range of a casting enemy, and stops the cast. */
export const interrupt: Behaviour = {
  name: 'interrupt',
  cue: 'cast',
  suits: (actor, world) => interruptOf(actor, world) !== undefined,
  begin(actor, world) {
    const ability = interruptOf(actor, world)!
    const { noticeYards } = world.tuning.behaviours.interrupt
    const yardsTo = ({ position }: Actor): number => distance(actor.position, position)

    return () => {
      if (world.casters.size === 0 || !isReady(actor, ability, world)) return undefined
      const caster = [...world.casters].find(
        (each) => each.team !== actor.team && yardsTo(each) <= noticeYards,
      )
      if (!caster) return undefined
      if (yardsTo(caster) > ability.maxYards || !world.hasSight(actor.position, caster.position))
        return chase(caster, ability.maxYards * INSIDE_SHARE, `to interrupt ${caster.id}`)
      use(actor, ability, world)
      endCast(world, caster, 'interrupted')
      return undefined
    }
  },
}

function interruptOf(actor: Actor, world: World): NamedAbility | undefined {
  if (isBot(actor)) return abilitiesOf(actor, world).find(({ kind }) => kind === 'interrupt')
  if (actor.kind !== 'summon' || !actor.owner) return undefined
  return abilitiesOf(actor.owner, world).find(({ kind }) => kind === 'petInterrupt')
}
