import { distance, type Vec3 } from '../../space/index.ts'
import { turnsBackAgain } from '../crowd/index.ts'
import { holdAt, isBot, type Behaviour } from './behaviour.ts'
import { spotAwayFrom } from './spots.ts'

/** It runs again when the enemy has closed to this share of the safe distance. */
const TOO_NEAR_SHARE = 0.6

/** Keeps a bot at low health away from its enemy until it has been healed. */
export const emergency: Behaviour = {
  name: 'emergency',
  cue: 'hurt',
  suits: isBot,
  begin(actor, world) {
    const { startPercent, endPercent, awayYards } = world.tuning.behaviours.emergency
    let refuge: Vec3 | undefined

    return ({ target }) => {
      if (actor.healthPercent >= (refuge ? endPercent : startPercent)) return (refuge = undefined)
      const [enemy = target] = actor.attackers
      if (!enemy) return (refuge = undefined)
      const isSpent = (point: Vec3): boolean =>
        !world.isSafe(actor, point) ||
        (!actor.isMoving && distance(point, enemy.position) < awayYards * TOO_NEAR_SHARE)
      if (!refuge || isSpent(refuge)) {
        const { position } = actor
        const next = spotAwayFrom(actor, enemy.position, awayYards, world)
        // Cornered, it stands its ground for a moment rather than run from wall to wall.
        const isCornered = turnsBackAgain(world, actor.index, next[0] - position[0], next[2] - position[2])
        if (!refuge || !isCornered || !world.isSafe(actor, refuge)) refuge = next
      }
      return holdAt(refuge, `away from ${enemy.id} at low health`)
    }
  },
}
