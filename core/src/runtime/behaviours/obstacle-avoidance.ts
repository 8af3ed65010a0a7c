import { distance, isInsideAny, type Vec3 } from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'
import { isBot, walkTo, type Behaviour } from './behaviour.ts'

/** It rejoins its path this far from the obstacle, which leaves room for the arc round it. */
const REJOIN_YARDS = 1.5

/** Takes a bot round an obstacle on its path, to where the path is clear again. */
export const obstacleAvoidance: Behaviour = {
  name: 'obstacleAvoidance',
  cue: 'obstacle',
  suits: (actor) => isBot(actor) || actor.kind === 'summon',
  begin(actor, world) {
    let beyond: Vec3 | undefined
    return () => {
      if (world.barriers.obstacles.length === 0) return (beyond = undefined)
      // Once it is there the arbiter has ended the request, and if it never got the bot there is none.
      if (actor.arbiter.activeRequest?.behaviour !== 'obstacleAvoidance') beyond = pointBeyond(actor, world)
      return beyond && { avoidObstacles: true, ...walkTo(beyond, 'round an obstacle') }
    }
  },
}

function pointBeyond({ pathAhead: ahead, position }: Actor, { barriers, tuning }: World): Vec3 | undefined {
  const first = ahead.findIndex((point) => isInsideAny(barriers.obstacles, point))
  if (first < 0 || distance(position, ahead[first]!) > tuning.behaviours.obstacleAvoidance.lookAheadYards)
    return undefined
  const rest = ahead.slice(first)
  const clearBy = (yards: number) => rest.find((point) => !isInsideAny(barriers.obstacles, point, yards))
  return clearBy(REJOIN_YARDS) ?? clearBy(0)
}
