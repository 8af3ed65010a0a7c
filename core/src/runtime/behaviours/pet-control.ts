import { chase, keepBy, type Behaviour } from './behaviour.ts'

/** Sends a summon at its target, and otherwise keeps it beside its owner. */
export const petControl: Behaviour = {
  name: 'petControl',
  suits: (actor) => actor.kind === 'summon',
  begin({ owner }, { tuning }) {
    const { heelYards, attackYards } = tuning.behaviours.petControl
    const atHeel = owner && keepBy(owner, heelYards, 90, `at the heel of ${owner.id}`)
    return ({ target }) => {
      if (target) return chase(target, attackYards, `attacking ${target.id}`)
      return owner?.isPresent && owner.life === 'alive' ? atHeel : undefined
    }
  },
}
