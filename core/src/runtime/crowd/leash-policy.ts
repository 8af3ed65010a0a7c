import { drawsFor } from '../../random/index.ts'
import {
  alongHeading,
  cos,
  groundDistance,
  headingBetween,
  pathLength,
  type Vec3,
} from '../../space/index.ts'
import { delayAfter, legRange, type FearPolicy, type FleeLeg } from '../fear/index.ts'
import type { Actor } from './actor.ts'
import type { World } from './world.ts'

/** How a monster flees by default: straight away from its target, stopped by walls, and never past its leash. */
export function leashPolicy(world: World, actor: Actor): FearPolicy {
  const legTo = (from: Vec3, end: Vec3): FleeLeg => {
    const goal = actor.pathfinder.groundToward(from, end)
    const waypoints = actor.pathfinder.findWalk(from, goal)
    if (!waypoints) return { outcome: 'no-path' }
    const pathYards = pathLength(waypoints)
    return pathYards < world.tuning.fear.minPathYards
      ? { outcome: 'too-short' }
      : { outcome: 'moving', goal, waypoints, pathYards }
  }

  return {
    decide({ actorId, casterId = '', appliedAtMs, index, from, casterPosition, speedYardsPerSecond, nowMs }) {
      const { fear, behaviours } = world.tuning
      const { minYards, maxYards } = legRange({ ...fear, combatReachYards: 0 }, fear.quietMinYards)
      const draw = drawsFor(world.seed, actorId, casterId, appliedAtMs, index)
      const drawnYards = draw(minYards, maxYards)
      const threat = actor.target?.position ?? casterPosition
      const heading = threat ? headingBetween(threat, from) : draw(-Math.PI, Math.PI)
      const slack = yardsToLeash(from, heading, actor.home, behaviours.aggro.leashYards)
      const leg = legTo(from, alongHeading(from, heading, Math.min(drawnYards, slack)))
      const delayMs = delayAfter(leg, speedYardsPerSecond, draw(fear.waitMinMs, fear.waitMaxMs), fear)
      const candidate = alongHeading(from, heading, drawnYards)
      return { ...leg, band: 'leash', from, drawnYards, candidate, nextDecisionAtMs: nowMs + delayMs }
    },
  }
}

/** How far along `heading` it is to the far edge of the circle round `home`; 0 if that is not ahead. */
function yardsToLeash(from: Vec3, heading: number, home: Vec3, leashYards: number): number {
  const out = groundDistance(home, from)
  const outward = out * cos(heading - headingBetween(home, from))
  const square = leashYards * leashYards - out * out + outward * outward
  return square > 0 ? Math.max(0, Math.sqrt(square) - outward) : 0
}
