import {
  alongHeading,
  distance,
  headingBetween,
  lerp,
  isInside,
  isInsideAny,
  pathLength,
  type Vec3,
  type Area,
} from '../../space/index.ts'
import type { Actor, World } from '../crowd/index.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { bestSpot, groundToward, HAZARD_COST, HEADINGS, spotsRound } from './spots.ts'

/** Leaves a hazard by the shortest way, and holds the safe ground until that hazard has closed. */
export const encounter: Behaviour = {
  name: 'encounter',
  cue: 'inHazard',
  suits: (actor) => isBot(actor) || actor.kind === 'summon',
  begin(actor, world) {
    let escape: { from: Area; point: Vec3 } | undefined

    return () => {
      const { hazards } = world
      if (hazards.length === 0) return (escape = undefined)
      if (escape && !hazards.includes(escape.from)) escape = undefined
      const underfoot = hazards.find((hazard) => isInside(hazard, actor.position))
      const ahead = escape && hazards.find((hazard) => isInside(hazard, escape!.point))
      // It may have been crowded out of its safe spot, or an obstacle may have come down on that.
      const isOnItsWay = escape && actor.isMoving && world.isAllowed(actor, escape.point)
      const threat = ahead ?? (isOnItsWay ? undefined : underfoot)
      if (threat) escape = { from: threat, point: safeGround(actor, threat, world) }
      return (
        escape && {
          goal: { kind: 'point', point: escape.point },
          reason: 'out of a hazard',
          hold: true,
          avoidHazards: true,
        }
      )
    }
  },
}

function safeGround(actor: Actor, hazard: Area, world: World): Vec3 {
  const { tuning, hazards } = world
  const { marginYards } = tuning.behaviours.encounter
  const from = actor.position
  // From the very centre every way is as short, and sideways to the target keeps the bot in range.
  const isCentred = distance(hazard.centre, from) < tuning.arbiter.arrivalYards
  const outward = isCentred ? actor.facing + Math.PI / 2 : headingBetween(hazard.centre, from)
  const widestYards = hazards.reduce((sum, { radiusYards }) => sum + 2 * (radiusYards + marginYards), 0)

  const exits = [...spotsRound(actor, from, outward, widestYards)].map((spot) => {
    const roomYards = distance(from, spot.point)
    const yards = Math.min(roomYards, yardsToSafety(from, spot.point, hazards, marginYards))
    return { ...spot, point: groundToward(actor, from, spot.heading, yards) }
  })
  const { point: straight } = bestSpot(exits, ({ point, turn }) => {
    if (!world.isAllowed(actor, point)) return 3 * HAZARD_COST
    if (isInsideAny(hazards, point)) return 2 * HAZARD_COST - distance(hazard.centre, point)
    const isPoor = isInsideAny(hazards, point, marginYards / 2)
    return distance(from, point) + turn + (isPoor ? HAZARD_COST : 0)
  })
  return world.isSafe(actor, straight) ? straight : (safeGroundRoundCorner(actor, world) ?? straight)
}

/** The shortest walk to the edge of any hazard, for where walls cut every straight way short. */
function safeGroundRoundCorner(actor: Actor, world: World): Vec3 | undefined {
  const { marginYards } = world.tuning.behaviours.encounter
  const walks = world.hazards.flatMap(({ centre, radiusYards }) =>
    HEADINGS.flatMap((heading) => {
      const walk = actor.pathfinder.findWalk(
        actor.footing,
        alongHeading(centre, heading, radiusYards + 2 * marginYards),
      )
      const out = walk?.findIndex((point) => !isInsideAny(world.hazards, point, marginYards)) ?? -1
      const wayOut = out < 0 ? walk : walk!.slice(0, out + 1)
      return wayOut && world.isSafe(actor, wayOut.at(-1)!) ? [wayOut] : []
    }),
  )
  return walks.sort((a, b) => pathLength(a) - pathLength(b))[0]?.at(-1)
}

/** How far along the straight way the first point lies that is clear of every hazard by the margin. */
function yardsToSafety(from: Vec3, to: Vec3, hazards: readonly Area[], marginYards: number): number {
  const length = distance(from, to)
  let yards = 0
  while (yards < length && isInsideAny(hazards, lerp(from, to, yards / length), marginYards))
    yards += marginYards / 4
  return yards
}
