import { CONTROL_KINDS } from '../controls/index.ts'
import type { LocalDoor } from '../geometry/index.ts'
import { chestYardsOf } from '../navmesh/index.ts'
import { coordinates } from '../problems/index.ts'
import { groundDistance, toShownWorld, vertexAt, type Vec3 } from '../space/index.ts'
import type { ActorTrack, Recording } from '../trace/index.ts'
import { firstBreach } from './breach.ts'
import { neverHappened, seconds, type Evidence, type Kind, type Verdict } from './evidence.ts'
import { WayBack } from './way-back.ts'

/** A spell of unbroken movement under fear. */
interface Leg {
  readonly firstFrame: number
  readonly walk: Vec3[]
  /** Where the fear began, and the greatest height at which a leg of it has started. */
  readonly home: Vec3
  readonly topYards: number
}

interface Fault {
  readonly frame: number
  readonly did: string
}

type Finder = (expectation: Kind<'flight'>, track: ActorTrack, evidence: Evidence) => Fault[]

const FEAR = CONTROL_KINDS.indexOf('fear')

const FAULTS: Record<Kind<'flight'>['never'], { readonly words: string; readonly find: Finder }> = {
  fallback: { words: 'fell back to fleeing from nobody', find: fallbacks },
  'no-way-back': { words: 'went down where it has no way back', find: falls },
  'through-barrier': { words: 'went through the map or a closed door', find: breaches },
}

export function judgeFlight(expectation: Kind<'flight'>, track: ActorTrack, evidence: Evidence): Verdict {
  const { tickMs, frameCount } = evidence.recording
  const { fromMs, byMs = (frameCount - 1) * tickMs } = expectation
  const isInPeriod = (frame: number): boolean => frame * tickMs >= fromMs && frame * tickMs <= byMs
  const period = `from ${seconds(fromMs)} to ${seconds(byMs)}`
  const isFeared = (frame: number): boolean => track.controls[frame] === FEAR && isInPeriod(frame)
  if (!track.controls.some((_, frame) => isFeared(frame)))
    return neverHappened(`"${track.id}" was never feared ${period}`, byMs)
  if (expectation.never === 'fallback') {
    if (!track.casters.some((caster, frame) => caster >= 0 && isFeared(frame)))
      return neverHappened(`"${track.id}" had no caster to flee from ${period}`, byMs)
  } else if (
    !legsOf(track).some(({ firstFrame, walk }) => walk.some((_, step) => isFeared(firstFrame + step)))
  )
    return neverHappened(`"${track.id}" took no step under fear ${period}`, byMs)

  const { words, find } = FAULTS[expectation.never]
  const fault = find(expectation, track, evidence).find(({ frame }) => isInPeriod(frame))
  if (!fault) return { passed: true, atMs: undefined, message: `"${track.id}" never ${words}.` }
  const atMs = fault.frame * tickMs
  const place = coordinates(toShownWorld(evidence.level.frame, vertexAt(track.positions, fault.frame)))
  return { passed: false, atMs, message: `"${track.id}" ${fault.did}: at ${seconds(atMs)}, at ${place}.` }
}

function fallbacks(_: Kind<'flight'>, { id }: ActorTrack, { fallbacks, recording }: Evidence): Fault[] {
  return fallbacks
    .filter(({ actor }) => actor === id)
    .map(({ atMs }) => ({ frame: atMs / recording.tickMs, did: FAULTS.fallback.words }))
}

function falls({ agent }: Kind<'flight'>, track: ActorTrack, { level, navmeshOf }: Evidence): Fault[] {
  const fled = navmeshOf(track.id)
  const wayBack = WayBack.of(level.collision, fled, agent === undefined ? fled : level.navmeshes.get(agent)!)
  return legsOf(track)
    .filter(({ home, topYards, walk }) => wayBack.isLost(home, topYards, walk.at(-1)!))
    .map(({ firstFrame, walk }) => ({
      frame: firstFrame + walk.length - 1,
      did: FAULTS['no-way-back'].words,
    }))
}

function breaches(_: Kind<'flight'>, track: ActorTrack, { level, navmeshOf, recording }: Evidence): Fault[] {
  const chestYards = chestYardsOf(navmeshOf(track.id))
  return legsOf(track).flatMap(({ firstFrame, walk }) => {
    const untilFrame = firstFrame + walk.length - 1
    const doors = (level.doors ?? []).filter((door) => staysClosed(door, recording, firstFrame, untilFrame))
    const breach = firstBreach(walk, { collision: level.collision, doors }, chestYards)
    if (!breach) return []
    const what = breach.door === undefined ? 'the map' : `the closed door "${breach.door}"`
    return { frame: firstFrame + breach.step, did: `went through ${what}` }
  })
}

function staysClosed(door: LocalDoor, { doors, tickMs }: Recording, from: number, until: number): boolean {
  const changes = doors.filter((change) => change.door === door.id && change.atMs < until * tickMs)
  const isOpen = changes.findLast(({ atMs }) => atMs <= from * tickMs)?.open ?? door.startsOpen
  return !isOpen && !changes.some(({ atMs, open }) => open && atMs > from * tickMs)
}

function legsOf({ positions, controls, casters, presentFrames }: ActorTrack): Leg[] {
  const legs: Leg[] = []
  let home: Vec3 | undefined
  let topYards = -Infinity
  for (let frame = 1; frame < presentFrames; frame++) {
    const [from, to] = [vertexAt(positions, frame - 1), vertexAt(positions, frame)]
    if (controls[frame] !== FEAR) {
      // A stun in mid-fear does not end it.
      if (casters[frame] === -1) [home, topYards] = [undefined, -Infinity]
      continue
    }
    home ??= from
    if (groundDistance(from, to) === 0) continue
    const last = legs.at(-1)
    if (last && last.firstFrame + last.walk.length === frame) last.walk.push(to)
    else
      legs.push({
        firstFrame: frame - 1,
        walk: [from, to],
        home,
        topYards: (topYards = Math.max(topYards, from[1])),
      })
  }
  return legs
}
