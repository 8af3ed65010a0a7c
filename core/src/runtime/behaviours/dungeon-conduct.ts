import { radians, type Vec3 } from '../../space/index.ts'
import type { Actor } from '../crowd/index.ts'
import { chase, holdAt, isBot, keepBy, type Behaviour } from './behaviour.ts'
import { ringPlace } from './slots.ts'
import { groundToward } from './spots.ts'

/** Carries out the orders stay, stack, spread and pull. */
export const dungeonConduct: Behaviour = {
  name: 'dungeonConduct',
  cue: 'order',
  suits: isBot,
  begin(actor, { tuning }) {
    const { stackYards, spreadYards } = tuning.behaviours.dungeonConduct
    const { leader } = actor

    return ({ target, order }) => {
      if (!order) return undefined
      if (order.kind === 'stay') return holdAt(order.position, 'staying')
      if (order.kind === 'pull')
        return target ? undefined : holdAt(placeAt(actor, order.position, stackYards), 'waiting for the pull')
      if (!leader?.isPresent) return undefined
      if (order.kind === 'stack') return chase(leader, stackYards, `stacking on ${leader.id}`)
      if (order.kind !== 'spread') return undefined
      const { yards, degrees } = ringPlace(actor, spreadYards)
      return keepBy(leader, yards, degrees, 'spreading out')
    }
  },
}

function placeAt(actor: Actor, spot: Vec3, gapYards: number): Vec3 {
  const { yards, degrees } = ringPlace(actor, gapYards)
  return groundToward(actor, spot, radians(degrees), yards)
}
