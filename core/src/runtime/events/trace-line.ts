import { roundWorld, type Vec3, type World } from '../../space/index.ts'
import type { CrowdEvent, CrowdEventOf } from './events.ts'
import type { GameRecord } from './game-record.ts'

type Round = (point: Vec3) => Vec3

const whenSet = (flag: boolean): true | undefined => flag || undefined
const rounded = (yards: number | undefined): number | undefined =>
  yards && Math.round(yards * 10_000) / 10_000

/** An event as a line of a trace: with its positions rounded, less what is false or undefined. A `turn` has none. */
export function traceLine(event: CrowdEvent, world: World): string | undefined {
  const record = recordOf(event, (point) => roundWorld(world, point))
  return record && `${JSON.stringify(record)}\n`
}

/** A game's unit is not known here, and a ten-thousandth of any is fine enough. */
const ANY_WORLD: World = { worldUnitsPerYard: 1, axes: 'y-up' }

/** The same, for a game with its own mover. A fact that it gives as undefined is written as null: known to be none. */
export function gameLine(record: GameRecord): string {
  const shown: Record<string, unknown> = { ...record, atMs: Math.round(record.atMs * 1000) / 1000 }
  if ('position' in record) shown.position = roundWorld(ANY_WORLD, record.position)
  if ('goal' in record && record.goal) shown.goal = roundWorld(ANY_WORLD, record.goal)
  if (record.type === 'position')
    for (const fact of ['goal', 'source', 'control']) if (fact in record) shown[fact] ??= null
  return `${JSON.stringify(shown)}\n`
}

function recordOf(event: CrowdEvent, round: Round): object | undefined {
  switch (event.type) {
    case 'turn':
      return undefined
    case 'position': {
      const { type, atMs, actor, position, by, nextWaypoint } = event
      return { type, atMs, actor, position: round(position), by, nextWaypoint }
    }
    case 'spawn':
    case 'hazard':
    case 'obstacle':
    case 'shout':
      return { ...event, position: round(event.position) }
    case 'path':
      return { ...event, waypoints: event.waypoints.map(round) }
    case 'state': {
      const { type, ...rest } = event
      return { type, ...rest, isFrozen: whenSet(event.isFrozen) }
    }
    case 'request':
      return requestOf(event, round)
    case 'flee':
      return fleeOf(event, round)
    case 'aura':
      return { ...event, cower: whenSet(event.cower) }
    default:
      return event
  }
}

function requestOf(event: CrowdEventOf<'request'>, round: Round): object {
  const { goal } = event
  return {
    ...event,
    goal: goal.kind === 'point' ? { kind: 'point', point: round(goal.point) } : goal,
    hold: whenSet(event.hold),
    sprint: whenSet(event.sprint),
    force: whenSet(event.force),
    direct: whenSet(event.direct),
    isBlockedByForce: whenSet(event.isBlockedByForce),
  }
}

function fleeOf(event: CrowdEventOf<'flee'>, round: Round): object {
  return {
    ...event,
    casterYards: undefined,
    from: round(event.from),
    drawnYards: rounded(event.drawnYards),
    candidate: round(event.candidate),
    goal: event.goal && round(event.goal),
    pathYards: rounded(event.pathYards),
  }
}
