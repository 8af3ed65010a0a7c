import { distance } from '../space/index.ts'
import { fightsInMelee, type Actor, type World } from '../world/index.ts'

export const isFightable = (actor: Actor | undefined): actor is Actor =>
  !!actor?.isPresent && !actor.isReturning

/** A bot keeps its target. Without one it takes its leader's, then its attacker, then a follower's. */
export function chooseTarget(actor: Actor): Actor | undefined {
  if (isFightable(actor.target)) return actor.target
  const isEnemy = (other: Actor | undefined): boolean => isFightable(other) && other.team !== actor.team
  if (actor.leader && isEnemy(actor.leader.target)) return actor.leader.target
  for (const attacker of actor.attackers) if (isEnemy(attacker)) return attacker
  return actor.followers.find(({ target }) => isEnemy(target))?.target
}

/** The nearest melee attacker that a kiter must run from. The range widens once it runs, so that it cannot flicker. */
export function findPursuer(actor: Actor, { tuning }: World, isKiting: boolean): Actor | undefined {
  const { enabled, startYards, endYards } = tuning.behaviours.kiting
  if (actor.attackers.size === 0 || !enabled || !tuning.classes[actor.className!].kites) return undefined

  let pursuer: Actor | undefined
  let nearestYards = isKiting ? endYards : startYards
  for (const attacker of actor.attackers) {
    const yards = distance(attacker.position, actor.position)
    if (fightsInMelee(attacker.role) && yards <= nearestYards) [pursuer, nearestYards] = [attacker, yards]
  }
  return pursuer
}
