import { CONTROL_KINDS } from '../controls/index.ts'
import { zoneHolds } from '../geometry/index.ts'
import { coordinates, figure } from '../problems/index.ts'
import type { Expectation } from '../scenario/index.ts'
import { distance, groundDistance, toLocal, toShownWorld, vertexAt } from '../space/index.ts'
import type { ActorTrack, ExpectationResult, Recording } from '../trace/index.ts'
import { neverHappened, seconds, type Evidence, type Kind, type Verdict } from './evidence.ts'
import { judgeFlight } from './judge-flight.ts'
import { judgeMetric } from './judge-metric.ts'
import { lackOf } from './occasions.ts'

/** Less than this over the ground in a tick is rounding, or a player settling onto the floor. */
const STILL_YARDS = 0.01
const ABSENT = 'it was not in the world at any tick of that time'

/** What is expected of a group must hold for each member. The first that fails is the one reported. */
export function judge(expectation: Expectation, evidence: Evidence): ExpectationResult {
  const ids = expectation.actor === undefined ? [undefined] : evidence.names.get(expectation.actor)!
  const lack = expectation.type === 'metric' ? lackOf(expectation, evidence) : undefined
  if (lack) {
    const { frameCount, tickMs } = evidence.recording
    return { expectation, ...neverHappened(lack, (frameCount - 1) * tickMs), actorId: ids[0] }
  }
  let verdict: Verdict | undefined
  for (const id of ids) {
    verdict = judgeOne(expectation, id, evidence)
    if (!verdict.passed) return { expectation, ...verdict, actorId: id }
  }
  const others = ids.length > 1 ? ` It held for all ${ids.length} of "${expectation.actor!}".` : ''
  return { expectation, ...verdict!, message: verdict!.message + others }
}

function judgeOne(expectation: Expectation, id: string | undefined, evidence: Evidence): Verdict {
  if (expectation.type === 'metric') return judgeMetric(expectation, id, evidence)
  const track = evidence.recording.actors.find((each) => each.id === id)!
  switch (expectation.type) {
    case 'source':
      return judgeSource(expectation, track, evidence)
    case 'reaches':
      return judgeReaches(expectation, track, evidence)
    case 'zone':
      return judgeZone(expectation, track, evidence)
    case 'flight':
      return judgeFlight(expectation, track, evidence)
    case 'still':
      return judgeStill(expectation, track, evidence)
  }
}

/** The ticks of a period, by number, and the period in words. */
function periodOf(
  { fromMs, byMs = Infinity }: Exclude<Expectation, { type: 'metric' }>,
  { tickMs, frameCount }: Recording,
) {
  const endMs = Math.min(byMs, (frameCount - 1) * tickMs)
  const first = Math.ceil(fromMs / tickMs)
  return {
    ticks: Array.from({ length: Math.floor(endMs / tickMs) - first + 1 }, (_, index) => first + index),
    words: fromMs > 0 ? `between ${seconds(fromMs)} and ${seconds(endMs)}` : `by ${seconds(endMs)}`,
    endMs,
  }
}

function judgeSource(expectation: Kind<'source'>, track: ActorTrack, { recording }: Evidence): Verdict {
  const [{ source }, actor] = [expectation, track.id]
  const { ticks, words, endMs } = periodOf(expectation, recording)
  // A frame shows the source of the tick that led up to it.
  const sourceIn = (tick: number): string | undefined => recording.sources[track.sources[tick + 1] ?? -1]

  const tick = ticks.find((each) => sourceIn(each) === source)
  if (tick !== undefined) {
    const atMs = tick * recording.tickMs
    return { passed: true, atMs, message: `${source} had "${actor}" ${words}: at ${seconds(atMs)}.` }
  }
  const others = [...new Set(ticks.flatMap((each) => sourceIn(each) ?? []))].join(', ')
  return {
    passed: false,
    atMs: endMs,
    message: `${source} did not have "${actor}" ${words}; ${others || 'no source'} did.`,
  }
}

function judgeReaches(
  expectation: Kind<'reaches'>,
  track: ActorTrack,
  { recording, level }: Evidence,
): Verdict {
  const [{ position, withinYards }, actor] = [expectation, track.id]
  const { ticks, words, endMs } = periodOf(expectation, recording)
  const place = toLocal(level.frame, position)
  const aim = `${coordinates(position)} ${words}`

  let nearest: { yards: number; atMs: number } | undefined
  for (const tick of ticks.filter((each) => each < track.presentFrames)) {
    const [yards, atMs] = [distance(vertexAt(track.positions, tick), place), tick * recording.tickMs]
    if (yards <= withinYards)
      return { passed: true, atMs, message: `"${actor}" reached ${aim}: at ${seconds(atMs)}.` }
    if (!nearest || yards < nearest.yards) nearest = { yards, atMs }
  }
  const instead = nearest
    ? `it came within ${figure(nearest.yards)} yd at ${seconds(nearest.atMs)}, not ${figure(withinYards)} yd`
    : ABSENT
  return {
    passed: false,
    atMs: nearest?.atMs ?? endMs,
    message: `"${actor}" did not reach ${aim}: ${instead}.`,
  }
}

function judgeZone(expectation: Kind<'zone'>, track: ActorTrack, { recording, level }: Evidence): Verdict {
  const { ticks, endMs } = periodOf(expectation, recording)
  const zone = level.zones!.find(({ id }) => id === expectation.zone)!
  const isIn = expectation.stays === 'in'
  const aim = `${isIn ? 'in' : 'out of'} "${zone.id}"`
  const watched = ticks.filter((tick) => tick < track.presentFrames)
  if (watched.length === 0)
    return neverHappened(`"${track.id}" was not seen ${aim} by ${seconds(endMs)}: ${ABSENT}`, endMs)

  const tick = watched.find((each) => zoneHolds(zone, vertexAt(track.positions, each)) !== isIn)
  if (tick === undefined) return { passed: true, atMs: undefined, message: `"${track.id}" stayed ${aim}.` }
  const atMs = tick * recording.tickMs
  const place = coordinates(toShownWorld(level.frame, vertexAt(track.positions, tick)))
  const message = `"${track.id}" did not stay ${aim}: at ${seconds(atMs)} it was at ${place}${driverAt(recording, track, tick)}.`
  return { passed: false, atMs, message }
}

function judgeStill(expectation: Kind<'still'>, track: ActorTrack, { recording }: Evidence): Verdict {
  const { ticks, words, endMs } = periodOf(expectation, recording)
  const control = expectation.while
  const when = control ? `under ${control}` : words
  // A frame shows the step, and the control, of the tick that led up to it.
  const steps = ticks
    .slice(1)
    .filter(
      (frame) =>
        frame < track.presentFrames && (!control || CONTROL_KINDS[track.controls[frame]!] === control),
    )
  if (steps.length === 0) {
    const why = control ? `was never ${when} ${words}` : `had no tick in the world ${words}`
    return neverHappened(`"${track.id}" ${why}`, endMs)
  }

  const { positions } = track
  const frame = steps.find(
    (each) => groundDistance(vertexAt(positions, each - 1), vertexAt(positions, each)) > STILL_YARDS,
  )
  if (frame === undefined)
    return { passed: true, atMs: undefined, message: `"${track.id}" did not move ${when}.` }
  const atMs = (frame - 1) * recording.tickMs
  const message = `"${track.id}" moved ${when}: at ${seconds(atMs)}${driverAt(recording, track, frame)}.`
  return { passed: false, atMs, message }
}

function driverAt({ sources }: Recording, track: ActorTrack, frame: number): string {
  const driver = CONTROL_KINDS[track.controls[frame]!] === 'fear' ? 'fear' : sources[track.sources[frame]!]
  return driver ? `, moved by ${driver}` : ''
}
