import { distance, type Vec3 } from '../../space/index.ts'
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
      if (!refuge || isSpent(refuge)) refuge = spotAwayFrom(actor, enemy.position, awayYards, world)
      return holdAt(refuge, `away from ${enemy.id} at low health`)
    }
  },
}
