import { distance, groundDistance, headingBetween, lerp, turnBetween, type Vec3 } from '../../space/index.ts'
import { turnsBackAgain, type Actor, type World } from '../crowd/index.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { bestSpot, dangerOf, spotsRound } from './spots.ts'

/** The next step is chosen with this share of the last still to go, so that the bot never stands. */
const LOOK_AHEAD_SHARE = 0.4

/** Runs from a melee attacker, a step at a time, bending along walls. */
export const kiting: Behaviour = {
  name: 'kiting',
  cue: 'fight',
  suits: isBot,
  begin(actor, world) {
    const { stepYards } = world.tuning.behaviours.kiting
    let point: Vec3 | undefined

    return ({ pursuer }) => {
      if (!pursuer) return (point = undefined)
      const isSpent = (goal: Vec3): boolean =>
        distance(actor.position, goal) < stepYards * LOOK_AHEAD_SHARE || !world.isSafe(actor, goal)
      if (!point || isSpent(point)) point = nextStep(actor, pursuer, world, point !== undefined)
      return {
        goal: { kind: 'point', point },
        reason: `kiting ${pursuer.id}`,
        hold: true,
        avoidHazards: true,
      }
    }
  },
}

function nextStep(actor: Actor, pursuer: Actor, world: World, isRunning: boolean): Vec3 {
  const { kiting } = world.tuning.behaviours
  const from = actor.position
  const away = headingBetween(pursuer.position, from)
  // Looking twice as far as it will run keeps the bot out of corners.
  const sightYards = 2 * kiting.stepYards
  const stepToward = (end: Vec3): Vec3 =>
    lerp(from, end, Math.min(1, kiting.stepYards / (groundDistance(from, end) || 1)))

  const best = bestSpot(spotsRound(actor, from, away, sightYards), ({ point, heading, turn }) => {
    const crampedYards = Math.max(0, sightYards - groundDistance(from, point))
    const swerve = turn + (isRunning ? turnBetween(heading, actor.facing) : 0)
    const danger = dangerOf(actor, stepToward(point), world)
    // Turning right round weighs as much as being short of room by a step.
    return crampedYards + (swerve / Math.PI) * kiting.stepYards + danger
  })
  const step = actor.pathfinder.groundToward(from, stepToward(best.point))
  // Cornered, it stands its ground for a moment rather than run from wall to wall.
  const isInTheOpen = !isRunning && best.turn === 0
  const isCornered = !isInTheOpen && turnsBackAgain(world, actor.index, step[0] - from[0], step[2] - from[2])
  return isCornered && world.isSafe(actor, from) ? from : step
}
