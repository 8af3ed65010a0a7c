import { drawsFor } from '../../random/index.ts'
import { distance, headingBetween, type Vec3 } from '../../space/index.ts'
import { isBot, walkTo, type Behaviour } from './behaviour.ts'
import { groundToward, hasReached } from './spots.ts'

/** Strolls to one spot after another, and turns back when it has strayed. */
export const wander: Behaviour = {
  name: 'wander',
  suits: (actor) => isBot(actor) && actor.errands.wanders,
  begin(actor, world) {
    const { radiusYards, pauseMs } = world.tuning.behaviours.wander
    let centre: Vec3 | undefined
    let point: Vec3 | undefined
    let restUntilMs = 0

    const nextSpot = (around: Vec3): Vec3 | undefined => {
      const from = actor.footing
      const draw = drawsFor(world.seed, actor.id, 'wander', world.nowMs)
      const hasStrayed = distance(from, around) > radiusYards
      const heading = hasStrayed ? headingBetween(from, around) : draw(-Math.PI, Math.PI)
      const spot = groundToward(actor, from, heading, draw(radiusYards / 3, radiusYards))
      return world.isSafe(actor, spot) ? spot : undefined
    }

    return ({ target }) => {
      // It strolls about wherever something more pressing leaves it.
      const asker = actor.arbiter.activeRequest
      if (target || (asker && asker.behaviour !== 'wander')) return (centre = point = undefined)
      if (point && hasReached(actor, point, world)) [point, restUntilMs] = [undefined, world.nowMs + pauseMs]
      if (world.nowMs >= restUntilMs) point ??= nextSpot((centre ??= actor.position))
      return point && walkTo(point, 'wandering')
    }
  },
}
