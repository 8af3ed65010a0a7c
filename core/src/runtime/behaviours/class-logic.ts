import type { AbilityKind } from '../tuning/index.ts'
import { abilitiesOf, type Move } from './abilities/ability.ts'
import { form, pullIn, slow, totem } from './abilities/instants.ts'
import { dash, retreat } from './abilities/leaps.ts'
import { stealth } from './abilities/stealth.ts'
import { isBot, type Behaviour } from './behaviour.ts'

/** The other kinds belong to other behaviours: pets to pet control, and interrupts to interrupt. */
const MOVES: Partial<Record<AbilityKind, Move>> = {
  dash,
  fly: dash,
  retreat,
  pull: pullIn,
  slow,
  stealth,
  form,
  totem,
}

/** Uses a class's abilities, in the order listed. The first that wants to move has its way. */
export const classLogic: Behaviour = {
  name: 'classLogic',
  cue: 'fight',
  suits: (actor, world) => isBot(actor) && abilitiesOf(actor, world).some(({ kind }) => kind in MOVES),
  begin(actor, world) {
    const moves = abilitiesOf(actor, world).flatMap(
      (ability) => MOVES[ability.kind]?.(ability, actor, world) ?? [],
    )
    return (awareness) => {
      for (const move of moves) {
        const intent = move(awareness)
        if (intent) return intent
      }
      return undefined
    }
  },
}
