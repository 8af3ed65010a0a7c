import { TICK_MS, type ActorEntry } from '../../runtime/commands/index.ts'
import { distance, groundDistance, toLocal, toShownWorld, vertexAt, type Vec3 } from '../../space/index.ts'
import type { ActorTrack } from '../trace/index.ts'
import { governing, presenceOf, type Clip } from './clip.ts'

/** One actor of the recording, as the scenario has it. */
export interface Member {
  readonly track: ActorTrack
  readonly entry: ActorEntry
  /** The nearest ground on its own navmesh, in world coordinates. */
  readonly groundAt: (point: Vec3) => Vec3 | undefined
}

export const NEARBY_YARDS = 25
const MOST_NEARBY = 20
/** Enough for one that is in mid-jump, or has strayed from the navmesh. */
const GROUND_REACHES = [
  { sideYards: 1, upDownYards: 2 },
  { sideYards: 8, upDownYards: 8 },
]
/** Speed is measured over this many frames, so that noise in the positions adds little. */
const STRIDE_FRAMES = 5
const WALKING_YARDS_PER_SECOND = { least: 0.5, most: 40 }
/** A speed within this share of the tuning's is taken to be the tuning's, and follows it. */
const SAME_SPEED = 0.1

/** The problem's actor, those whom it fled or chased, and those nearest. Any with no ground near is left out. */
export function castOf(clip: Clip, subject: ActorTrack): Member[] {
  const place = toLocal(clip.level.frame, clip.problem.position)
  const nearby = clip.footage.actors
    .map((track) => ({ track, yards: nearestApproach(clip, track, place) }))
    .filter(({ yards }) => yards <= NEARBY_YARDS)
    .sort((a, b) => a.yards - b.yards)
    .slice(0, MOST_NEARBY)
    .map(({ track }) => track)
  const present = [subject, ...nearby]
  const tracks = new Set([...present, ...present.flatMap((track) => heededBy(clip, track))])
  return [...tracks].flatMap((track) => memberOf(clip, track, track === subject) ?? [])
}

/** A scenario has all its actors from the start, so one that comes only after the problem would be in the way. */
function nearestApproach(clip: Clip, track: ActorTrack, place: Vec3): number {
  const [from, last] = presenceOf(clip, track)
  if (clip.footage.originMs + from * TICK_MS > clip.problem.atMs + TICK_MS) return Infinity
  let yards = Infinity
  for (let frame = from; frame <= last; frame++)
    yards = Math.min(yards, distance(vertexAt(track.positions, frame), place))
  return yards
}

function heededBy(clip: Clip, track: ActorTrack): ActorTrack[] {
  const { footage, logged } = clip
  const [from, last] = presenceOf(clip, track)
  const casters = new Set(track.casters.subarray(from, last + 1))
  const targets = new Set(
    logged.map((event) =>
      event.type === 'request' && event.actor === track.id && event.goal.kind !== 'point'
        ? event.goal.targetId
        : undefined,
    ),
  )
  return footage.actors.filter(({ id }, index) => casters.has(index) || targets.has(id))
}

function memberOf(clip: Clip, track: ActorTrack, isSubject: boolean): Member | undefined {
  const { level, logged, problem } = clip
  const spawn = logged.find((event) => event.type === 'spawn' && event.actor === track.id)
  const navmesh = (spawn?.type === 'spawn' && level.navmeshes.get(spawn.agent)) || level.navmesh
  function groundAt(point: Vec3): Vec3 | undefined {
    const spot = GROUND_REACHES.map((reach) => navmesh.nearest(point, reach)).find(Boolean)
    return spot && toShownWorld(level.frame, spot.position)
  }
  const [from, last] = presenceOf(clip, track)
  const position = from <= last && groundAt(vertexAt(track.positions, from))
  if (!position) return undefined

  // Only a class's behaviours get a bot out of a hazard, so without one there would be nothing to tune.
  const needsClass = isSubject && problem.code === 'in-hazard'
  const entry: ActorEntry = {
    id: track.id,
    // A player takes keys and a pet needs its owner, where a bot goes as it is asked.
    kind: (track.kind === 'npc' || track.kind === 'totem') && !needsClass ? track.kind : 'bot',
    position,
    ...(needsClass && { class: track.className ?? 'warrior', companions: false }),
    agent: navmesh === level.navmesh || spawn?.type !== 'spawn' ? undefined : spawn.agent,
    speedYardsPerSecond: ownSpeedOf(clip, track),
  }
  return { track, entry, groundAt }
}

/** Its usual speed while it is free and walking, unless that is the tuning's. */
function ownSpeedOf(clip: Clip, track: ActorTrack): number | undefined {
  const [from, last] = presenceOf(clip, track)
  const speeds: number[] = []
  for (let frame = from; frame + STRIDE_FRAMES <= last; frame++) {
    const yards = groundDistance(
      vertexAt(track.positions, frame),
      vertexAt(track.positions, frame + STRIDE_FRAMES),
    )
    const speed = (yards * 1000) / (STRIDE_FRAMES * TICK_MS)
    const isWalking = speed >= WALKING_YARDS_PER_SECOND.least && speed <= WALKING_YARDS_PER_SECOND.most
    if (isWalking && governing(track, 'controls', frame) < 0) speeds.push(speed)
  }
  // Starts, stops and turns all read as slower, so the usual speed lies above the median.
  const usual = speeds.sort((a, b) => a - b)[Math.floor(speeds.length * 0.8)]
  const base = clip.tuning.actors.speedYardsPerSecond
  if (usual === undefined || Math.abs(usual - base) <= SAME_SPEED * base) return undefined
  return Math.round(usual * 10) / 10
}
