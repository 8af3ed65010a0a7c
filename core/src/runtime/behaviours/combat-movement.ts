import { distance, headingBetween, type Vec3 } from '../../space/index.ts'
import type { Actor } from '../crowd/index.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { groundToward } from './spots.ts'

/** Keeps a bot at its class's range from its target. It knows nothing of roles or hazards, and never holds. */
export const combatMovement: Behaviour = {
  name: 'combatMovement',
  cue: 'fight',
  suits: isBot,
  begin(actor, { tuning }) {
    const { rangeYards } = tuning.classes[actor.className!]
    let chosen: { target: Actor; targetWasAt: Vec3; point: Vec3 } | undefined

    const spotFor = (target: Actor): Vec3 => {
      // Backing away from an attacker is kiting's job.
      if (target.target === actor && distance(actor.position, target.position) <= rangeYards)
        return actor.position
      return groundToward(actor, target.position, headingBetween(target.position, actor.position), rangeYards)
    }

    return ({ target }) => {
      if (!target) return (chosen = undefined)
      const { targetMovedYards } = tuning.behaviours.combatMovement
      if (chosen?.target !== target || distance(chosen.targetWasAt, target.position) > targetMovedYards) {
        chosen = { target, targetWasAt: target.position, point: spotFor(target) }
      }
      return { goal: { kind: 'point', point: chosen.point }, reason: `its class's range from ${target.id}` }
    }
  },
}
