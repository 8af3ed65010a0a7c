import { CONTROL_KINDS } from '../controls/index.ts'
import { cos, radians } from '../space/index.ts'
import type { ActorMetrics, ActorTrack, Recording } from '../trace/index.ts'
import type { MetricSettings } from '../tuning/index.ts'

const FEAR = CONTROL_KINDS.indexOf('fear')
/** A shorter step has no direction that anyone could see. */
const LEAST_STEP_YARDS = 0.02

/** The spells in which sharp turns come in quick succession. Spells that share a turn are one. */
export function findJitter(
  recording: Recording,
  track: ActorTrack,
  settings: MetricSettings,
): ActorMetrics['jitter'] {
  const { tickMs } = recording
  // A player's turns are the designer's own.
  const turns =
    track.kind === 'player' ? [] : sharpTurns(track, settings.jitterTurnDegrees).map(({ frame }) => frame)
  const spells: { first: number; last: number }[] = []
  turns.forEach((last, index) => {
    const first = turns[index - settings.jitterTurns + 1]
    if (first === undefined || (last - first) * tickMs > settings.jitterWindowMs) return
    const current = spells.at(-1)
    if (current && first <= current.last) current.last = last
    else spells.push({ first, last })
  })

  const inSpells = turns.filter((turn) => spells.some(({ first, last }) => first <= turn && turn <= last))
  const sustained = inSpells.flatMap((last, index) => {
    const first = inSpells[index - settings.sustainedJitterTurns + 1]
    return first !== undefined && (last - first) * tickMs <= settings.sustainedJitterWindowMs
      ? { first, last }
      : []
  })

  return spells.map(({ first, last }) => ({
    isSustained: sustained.some((each) => each.first <= last && first <= each.last),
    fromMs: (first - 1) * tickMs,
    untilMs: (last - 1) * tickMs,
    sources: [...new Set(track.sources.subarray(first, last + 1))].flatMap(
      (index) => recording.sources[index] ?? [],
    ),
  }))
}

export interface Turn {
  readonly frame: number
  /** That of the step before. */
  readonly fromFrame: number
}

/** The frames whose step turns sharply from the step before, however long the actor stood between them. */
export function sharpTurns({ positions, controls, presentFrames }: ActorTrack, degrees: number): Turn[] {
  const limit = cos(radians(degrees))
  const turns: Turn[] = []
  let last: { x: number; z: number; frame: number } | undefined
  for (let frame = 1; frame < presentFrames; frame++) {
    if (controls[frame] === FEAR) {
      last = undefined
      continue
    }
    const x = positions[frame * 3]! - positions[frame * 3 - 3]!
    const z = positions[frame * 3 + 2]! - positions[frame * 3 - 1]!
    const yards = Math.sqrt(x * x + z * z)
    if (yards < LEAST_STEP_YARDS) continue
    if (last && (x * last.x + z * last.z) / yards < limit) turns.push({ frame, fromFrame: last.frame })
    last = { x: x / yards, z: z / yards, frame }
  }
  return turns
}
