import { distance } from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'
import { fightsInMelee } from '../tuning/index.ts'

export const isFightable = (actor: Actor | undefined): actor is Actor =>
  actor?.life === 'alive' && actor.isPresent && !actor.isReturning

/** An actor keeps its target. Without one it takes its leader's or owner's, then its attacker, then a follower's. */
export function chooseTarget(actor: Actor, world: World): Actor | undefined {
  if (isFightable(actor.target)) return actor.target
  const led = (actor.leader ?? actor.owner)?.target
  if (isEnemy(actor, led) && !isWaitingForPull(actor, led, world)) return led
  for (const attacker of actor.attackers) if (isEnemy(actor, attacker)) return attacker
  for (const { target } of actor.followers) if (isEnemy(actor, target)) return target
  return undefined
}

const isEnemy = ({ team }: Actor, other: Actor | undefined): other is Actor =>
  isFightable(other) && other.team !== team

function isWaitingForPull({ order }: Actor, enemy: Actor, { tuning }: World): boolean {
  return (
    order?.kind === 'pull' &&
    distance(enemy.position, order.position) > tuning.behaviours.dungeonConduct.engageYards
  )
}

/** The nearest melee attacker within `yards`. */
export function meleeAttackerWithin(actor: Actor, yards: number): Actor | undefined {
  let nearest: Actor | undefined
  let nearestYards = yards
  for (const attacker of actor.attackers) {
    const gap = distance(attacker.position, actor.position)
    if (fightsInMelee(attacker.role) && gap <= nearestYards) [nearest, nearestYards] = [attacker, gap]
  }
  return nearest
}

/** The melee attacker that a kiter must run from. The range widens once it runs, so that it cannot flicker. */
export function findPursuer(actor: Actor, { tuning }: World, isKiting: boolean): Actor | undefined {
  if (actor.attackers.length === 0) return undefined
  const { enabled, startYards, endYards } = tuning.behaviours.kiting
  const { kites, without } = tuning.classes[actor.className!]
  if (!enabled || !kites || without.includes('kiting')) return undefined
  return meleeAttackerWithin(actor, isKiting ? endYards : startYards)
}
