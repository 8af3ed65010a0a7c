// What moved an actor, as a scenario's requests: from its logged requests, or else its goals, or else its track.
import { TICK_MS } from '../../runtime/commands/index.ts'
import type { CrowdEventOf } from '../../runtime/events/index.ts'
import {
  distance,
  groundDistance,
  lerp,
  toLocal,
  toShownWorld,
  vertexAt,
  type Vec3,
} from '../../space/index.ts'
import { actorAt, type ActorTrack } from '../trace/index.ts'
import type { Member } from './cast.ts'
import { governing, presenceOf, stintsOf, timeOf, type Clip } from './clip.ts'
import type { TimedCommand } from './happenings.ts'

/** The tuning's source for one that a recording names. */
type SourceFor = (recorded: string | undefined) => string

/** How far a replayed track may be from the recorded one, at any moment. */
const TRACK_TOLERANCE_YARDS = 0.4
/** A goal that has moved less than this is the same goal. */
const SAME_GOAL_YARDS = 1
/** A request that only repeats itself is written this often, which keeps a hold alive and a refused source asking. */
const REPEAT_MS = 1000
const WITHDRAWALS = ['cancelled', 'lapsed', 'target-gone']

export function requestsOf(
  clip: Clip,
  member: Member,
  cast: readonly Member[],
  sourceFor: SourceFor,
): TimedCommand[] {
  if (member.entry.kind === 'totem') return []
  const logged = fromLog(clip, member, cast, sourceFor)
  const goals = fromGoals(clip, member, sourceFor)
  // The request that it was already walking to was made before the clip.
  if (logged.some(({ type }) => type === 'request'))
    return [...goals.filter(({ atMs }) => atMs === 0), ...logged]
  return goals.length > 0 ? goals : fromTrack(clip, member, sourceFor)
}

function asked(track: ActorTrack, atMs: number, recorded: string | undefined, sourceFor: SourceFor) {
  const source = sourceFor(recorded)
  return {
    atMs,
    type: 'request',
    actor: track.id,
    source,
    reason: source === recorded ? undefined : recorded,
  } as const
}

function fromLog(
  clip: Clip,
  { track }: Member,
  cast: readonly Member[],
  sourceFor: SourceFor,
): TimedCommand[] {
  const startMs = clip.footage.originMs + clip.first * TICK_MS
  const commands: TimedCommand[] = []
  const written = new Map<string, CrowdEventOf<'request'>>()
  let holder: string | undefined
  for (const event of clip.logged) {
    const atMs = Math.round(event.atMs - startMs)
    if (event.actor !== track.id || atMs < 0 || atMs > timeOf(clip, clip.last - 1)) continue
    if (event.type === 'end') {
      written.delete(event.source)
      if (WITHDRAWALS.includes(event.cause))
        commands.push({ atMs, type: 'cancel', actor: track.id, source: sourceFor(event.source) })
    } else if (event.type === 'request') {
      const takesOver = event.outcome === 'accepted' && holder !== event.source
      if (takesOver) holder = event.source
      const goal = goalKeysOf(event, cast)
      // A request that was logged without its goal has the actor's own place for one.
      const here = vertexAt(track.positions, clip.first + Math.floor(atMs / TICK_MS))
      if (
        goal?.point &&
        !event.hold &&
        distance(toLocal(clip.level.frame, goal.point), here) < SAME_GOAL_YARDS / 2
      )
        continue
      if (!goal || (!takesOver && isRepeat(clip, event, written.get(event.source)))) continue
      written.set(event.source, event)
      const flags = (['hold', 'sprint', 'force'] as const).filter((flag) => event[flag])
      const request = asked(track, atMs, event.source, sourceFor)
      commands.push({ ...request, ...goal, ...Object.fromEntries(flags.map((flag) => [flag, true])) })
    }
  }
  return commands
}

function goalKeysOf({ goal, actor }: CrowdEventOf<'request'>, cast: readonly Member[]) {
  if (goal.kind === 'point') return { point: goal.point }
  const { targetId: target } = goal
  if (target === actor || !cast.some(({ track }) => track.id === target)) return undefined
  return goal.kind === 'chase'
    ? { chase: { target, rangeYards: goal.rangeYards } }
    : { follow: { target, distanceYards: goal.distanceYards, angleDegrees: goal.angleDegrees } }
}

function isRepeat(
  { level }: Clip,
  now: CrowdEventOf<'request'>,
  before: CrowdEventOf<'request'> | undefined,
): boolean {
  if (!before || now.atMs - before.atMs >= REPEAT_MS) return false
  if (now.goal.kind !== 'point' || before.goal.kind !== 'point')
    return JSON.stringify(now.goal) === JSON.stringify(before.goal)
  return (
    distance(toLocal(level.frame, now.goal.point), toLocal(level.frame, before.goal.point)) < SAME_GOAL_YARDS
  )
}

function fromGoals(clip: Clip, { track }: Member, sourceFor: SourceFor): TimedCommand[] {
  const { footage, level, tuning } = clip
  let wish: { source: string | undefined; goal: Vec3 } | undefined
  const stints = stintsOf(presenceOf(clip, track), (frame) => {
    const { source, control, path = [] } = actorAt(footage, track, frame + 1) ?? {}
    const goal = path.length > 0 && !control && vertexAt(path, path.length / 3 - 1)
    if (!goal) return (wish = undefined)
    const isSame = wish && wish.source === source && distance(wish.goal, goal) < SAME_GOAL_YARDS
    return isSame ? wish : (wish = { source, goal })
  })

  return stints.flatMap(({ value, from, until }, index): TimedCommand[] => {
    if (!value) return []
    const request = asked(track, timeOf(clip, from), value.source, sourceFor)
    const untilMs = timeOf(clip, until)
    // A source that soon has the actor back was fighting for it, and had not let go. The arbiter is to settle that.
    const isSoon = (later: { from: number }): boolean =>
      timeOf(clip, later.from) - untilMs <= tuning.metrics.flipWindowMs
    const later = stints.slice(index + 1)
    const asksAgain = later.some(
      (next) => isSoon(next) && next.value && sourceFor(next.value.source) === request.source,
    )
    const hasArrived = distance(vertexAt(track.positions, until), value.goal) <= SAME_GOAL_YARDS
    const letsGo = later.length > 0 && !asksAgain && (!hasArrived || later[0]!.value !== undefined)
    return [
      { ...request, point: toShownWorld(level.frame, value.goal) },
      ...(letsGo
        ? [{ atMs: untilMs, type: 'cancel', actor: track.id, source: request.source } as const]
        : []),
    ]
  })
}

function fromTrack(clip: Clip, { track, groundAt }: Member, sourceFor: SourceFor): TimedCommand[] {
  const isFree = (frame: number): boolean => governing(track, 'controls', frame) < 0
  const free = stintsOf(presenceOf(clip, track), isFree).filter(({ value }) => value)
  return free.flatMap(({ from, until }) => {
    const corners = [from, ...cornersAfter(track, from, until)]
    let reached = vertexAt(track.positions, from)
    return corners.slice(1).flatMap((corner, index) => {
      const [start, place] = [corners[index]!, vertexAt(track.positions, corner)]
      const point = groundDistance(reached, place) > clip.tuning.arbiter.arrivalYards && groundAt(place)
      if (!point) return []
      reached = place
      const source = clip.footage.sources[governing(track, 'sources', start)]
      return { ...asked(track, timeOf(clip, start), source, sourceFor), point }
    })
  })
}

/** Douglas and Peucker's simplification, against where the actor would be at each time, so that a pause is a corner too. */
function cornersAfter(track: ActorTrack, from: number, last: number): number[] {
  const [start, end] = [vertexAt(track.positions, from), vertexAt(track.positions, last)]
  let worst = { frame: from, yards: TRACK_TOLERANCE_YARDS }
  for (let frame = from + 1; frame < last; frame++) {
    const yards = groundDistance(
      vertexAt(track.positions, frame),
      lerp(start, end, (frame - from) / (last - from)),
    )
    if (yards > worst.yards) worst = { frame, yards }
  }
  if (worst.frame === from) return [last]
  return [...cornersAfter(track, from, worst.frame), ...cornersAfter(track, worst.frame, last)]
}
