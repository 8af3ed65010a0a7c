import {
  distance,
  groundDistance,
  headingBetween,
  lerp,
  radians,
  turnBetween,
  isInsideAny,
  type Vec3,
} from '../../space/index.ts'
import { hasJustTurnedBack, type Actor, type World } from '../crowd/index.ts'
import { fightsInMelee } from '../tuning/index.ts'
import { isBot, type Behaviour } from './behaviour.ts'
import { fanDegrees } from './slots.ts'
import { bestSpot, dangerOf, isTaken, spotsRound, type Spot } from './spots.ts'

/** A spot that a wall brings nearer than this share of the range is too cramped. */
const ROOMY_SHARE = 0.8
/** A fighter that finds every place taken presses in to this share of its reach. */
const SECOND_RANK_SHARE = 0.85

interface Place {
  readonly target: Actor
  readonly role: Actor['role']
  readonly targetWasAt: Vec3
  readonly targetFaced: number
  readonly point: Vec3
  /** It is taken, and so is every other. */
  readonly isFull: boolean
}

/** Holds the tank in front of its target, melee behind it, and ranged bots and healers at their range. */
export const rolePositioning: Behaviour = {
  name: 'rolePositioning',
  cue: 'fight',
  suits: isBot,
  begin(actor, world) {
    const { meleeYards, rangedYards, healerYards, settleMs } = world.tuning.behaviours.rolePositioning
    const ranges = { tank: meleeYards, melee: meleeYards, ranged: rangedYards, healer: healerYards }
    const secondRankYards = SECOND_RANK_SHARE * world.tuning.actors.meleeReachYards
    let place: Place | undefined

    return ({ target, pursuer }) => {
      // It outranks kiting, so it has to make way.
      if (!target || pursuer) return (place = undefined)
      const role = actor.role!
      const rangeYards = ranges[role]
      const manner = { reason: `the ${role} place at ${target.id}`, hold: true, avoidHazards: true }
      const canChase = (yards: number): boolean =>
        !isInsideAny(world.hazards, endOfChase(actor, target, yards))
      const chase = (yards: number) =>
        ({ goal: { kind: 'chase', targetId: target.id, rangeYards: yards }, ...manner }) as const

      // There is no getting round a target that turns to face the bot, nor one that is on the move.
      const isElusive = target.target === actor || world.msSinceLastMovement(target) < settleMs
      if (
        place &&
        (place.target !== target || place.role !== role || isStale(actor, place, world, isElusive))
      )
        place = undefined
      // Nor does it dance round one that keeps turning, or stopping.
      const isSteadying = !place && hasJustTurnedBack(world, actor.index)
      if ((isElusive || isSteadying) && canChase(rangeYards)) {
        place = undefined
        return chase(rangeYards)
      }
      if (!place) place = choosePlace(actor, target, rangeYards, world)
      else if (isKeptOutOfReach(actor, place, world))
        place = choosePlace(actor, target, rangeYards, world, true)
      if (place.isFull && canChase(secondRankYards)) return chase(secondRankYards)
      // With no safe place it waits where it is. Letting go would leave it to generic movement, which walks in.
      const point = isInsideAny(world.hazards, place.point) ? actor.position : place.point
      return { goal: { kind: 'point', point }, ...manner }
    }
  },
}

function endOfChase({ position }: Actor, target: Actor, rangeYards: number): Vec3 {
  const yards = distance(target.position, position)
  return yards <= rangeYards ? position : lerp(target.position, position, rangeYards / yards)
}

function isStale(
  actor: Actor,
  { target, targetWasAt, targetFaced, point }: Place,
  world: World,
  isElusive: boolean,
): boolean {
  if (!world.isSafe(actor, point)) return true
  // On its way round a hazard it does not set out afresh at each step of a target that runs.
  if (isElusive && actor.isMoving) return false
  return (
    distance(targetWasAt, target.position) > world.tuning.behaviours.rolePositioning.targetMovedYards ||
    turnBetween(targetFaced, target.facing) > Math.PI / 2
  )
}

/** Others stand on a fighter's place, and it has stopped behind them. */
function isKeptOutOfReach(actor: Actor, { target, point }: Place, world: World): boolean {
  return (
    fightsInMelee(actor.role) &&
    !actor.isMoving &&
    distance(actor.position, target.position) > world.tuning.actors.meleeReachYards &&
    isTaken(actor, point, world)
  )
}

/** In a corridor, the only room may be along the way that the bot came. */
function* placesRound(actor: Actor, { position }: Actor, heading: number, yards: number): Generator<Spot> {
  yield* spotsRound(actor, position, heading, yards)
  yield spotsRound(actor, position, headingBetween(position, actor.position), yards).next().value as Spot
}

function choosePlace(
  actor: Actor,
  target: Actor,
  rangeYards: number,
  world: World,
  mustBeFree = false,
): Place {
  const { rolePositioning } = world.tuning.behaviours
  const { facing } = target
  // At range, the party fans out behind whoever the target is busy with; failing that, from where each bot is.
  const atRange = target.target ? facing : headingBetween(target.position, actor.position)
  const middle = { tank: facing, melee: facing + Math.PI, ranged: atRange, healer: atRange }[actor.role!]
  const heading = middle + radians(fanDegrees(actor, rolePositioning.spreadDegrees))

  const { point } = bestSpot(placesRound(actor, target, heading, rangeYards), (spot) => {
    const crampedYards = Math.max(0, rangeYards * ROOMY_SHARE - groundDistance(spot.point, target.position))
    const takenYards = mustBeFree && isTaken(actor, spot.point, world) ? rangeYards : 0
    return crampedYards + takenYards + dangerOf(actor, spot.point, world)
  })
  const isFull = mustBeFree && isTaken(actor, point, world)
  return { target, role: actor.role, targetWasAt: target.position, targetFaced: facing, point, isFull }
}
