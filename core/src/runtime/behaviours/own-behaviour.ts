import { distance, toLocal, isInsideAny, type Vec3 } from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'
import type { OwnBehaviour } from '../tuning/index.ts'
import { chase, walkTo, type Think, type MoveIntent } from './behaviour.ts'
import { spotAwayFrom } from './spots.ts'

/** How far off a nearest enemy may be, if the condition does not say. */
const NOTICE_YARDS = 40

/** Runs a behaviour that the tuning declares as data. */
export function beginOwn(name: string, settings: OwnBehaviour, actor: Actor, world: World): Think {
  const { goal, hold, sprint } = settings
  let isOn = false
  let refuge: Vec3 | undefined

  const intentFor = (anchor: Actor | Vec3): MoveIntent => {
    const place = 'id' in anchor ? anchor.position : anchor
    if (goal.awayFrom === undefined) {
      if ('id' in anchor) return chase(anchor, goal.yards, name)
      return walkTo(distance(actor.position, place) <= goal.yards ? actor.footing : place, name)
    }
    const isSpent = !refuge || (!actor.isMoving && distance(refuge, place) < goal.yards)
    if (isSpent) refuge = spotAwayFrom(actor, place, goal.yards, world)
    return walkTo(refuge!, name)
  }

  return () => {
    const slackYards = isOn ? settings.slackYards : 0
    const anchor = holds(settings, actor, world, slackYards)
      ? anchorOf(settings, actor, world, slackYards)
      : undefined
    isOn = anchor !== undefined
    return anchor ? { hold, sprint, ...intentFor(anchor) } : (refuge = undefined)
  }
}

function holds({ when }: OwnBehaviour, actor: Actor, world: World, slackYards: number): boolean {
  const { target, leader, position } = actor
  const { roles, healthBelowPercent = Infinity, enemyWithinYards, leaderBeyondYards } = when
  const fits = (wanted: boolean | undefined, actual: boolean): boolean => (wanted ?? actual) === actual
  return (
    roles?.includes(actor.role!) !== false &&
    actor.healthPercent < healthBelowPercent &&
    fits(when.inCombat, target !== undefined) &&
    fits(when.inHazard, isInsideAny(world.hazards, position, when.inHazard ? slackYards : 0)) &&
    fits(when.targetCasting, target !== undefined && world.casters.has(target)) &&
    (leaderBeyondYards === undefined ||
      (!!leader?.isPresent && distance(leader.position, position) > leaderBeyondYards - slackYards)) &&
    (enemyWithinYards === undefined || world.enemiesNear(actor, enemyWithinYards + slackYards).length > 0)
  )
}

function anchorOf({ goal, when }: OwnBehaviour, actor: Actor, world: World, slackYards: number) {
  const anchor = (goal.toward ?? goal.awayFrom)!
  if (anchor === 'target') return actor.target
  if (anchor === 'leader') return world.find(actor.leader?.id)
  if (anchor === 'nearestEnemy')
    return world.enemiesNear(actor, (when.enemyWithinYards ?? NOTICE_YARDS) + slackYards).at(0)
  return anchor === 'home' ? actor.home : toLocal(world.level.frame, anchor)
}
