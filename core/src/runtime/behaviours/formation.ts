import { atan2, degrees } from '../../space/index.ts'
import type { Actor } from '../crowd/index.ts'
import { isBot, keepBy, type Behaviour } from './behaviour.ts'
import { ringPlace } from './slots.ts'

/** Out of combat, keeps a bot's slot in the shape that was ordered. */
export const formation: Behaviour = {
  name: 'formation',
  cue: 'order',
  suits: (actor) => isBot(actor) && actor.leader !== undefined,
  begin(actor, { tuning }) {
    const leader = actor.leader!
    return ({ target, order }) => {
      const shape = order?.kind
      if (target || !leader.isPresent || (shape !== 'line' && shape !== 'wedge' && shape !== 'circle'))
        return undefined
      const slot = slotIn(shape, actor, tuning.behaviours.formation.spacingYards)
      return keepBy(leader, slot.yards, slot.degrees, `its slot in the ${shape}`)
    }
  },
}

/** A line is abreast of the leader, and a wedge sweeps back from it. Both fill outward, a side at a time. */
function slotIn(shape: 'line' | 'wedge' | 'circle', actor: Actor, gapYards: number) {
  if (shape === 'circle') return ringPlace(actor, gapYards)
  const { rank } = actor
  const side = rank % 2 === 0 ? 1 : -1
  const yards = (Math.floor(rank / 2) + 1) * gapYards
  return { yards, degrees: degrees(atan2(side, shape === 'line' ? 0 : -1)) }
}
