import { TICK_MS } from '../../runtime/commands/index.ts'
import type { CrowdEventOf } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import type { Tuning } from '../../runtime/tuning/index.ts'
import type { ActorTrack } from '../trace/index.ts'
import type { Footage, RecordedProblem } from './footage.ts'

/** What a recording says beyond its frames, on its own clock. */
export type LoggedEvent = CrowdEventOf<'spawn' | 'request' | 'end'>

/** The seconds round a problem, and what they are to be replayed on. */
export interface Clip {
  readonly level: Level
  readonly tuning: Tuning
  readonly problem: RecordedProblem
  readonly footage: Footage
  readonly logged: readonly LoggedEvent[]
  /** The frames that the scenario covers. */
  readonly first: number
  readonly last: number
}

/** The scenario's time of a frame. */
export const timeOf = ({ first }: Clip, frame: number): number => Math.max(0, frame - first) * TICK_MS

/** The first and last frames of the clip in which an actor is in the world. If there are none, the last is the lower. */
export const presenceOf = ({ first, last }: Clip, track: ActorTrack): [number, number] => [
  Math.max(first, track.firstFrame),
  Math.min(last, track.presentFrames - 1),
]

/** A frame holds what governed the tick that led up to it. This is what governs the tick that follows. */
export const governing = (
  track: ActorTrack,
  column: 'sources' | 'controls' | 'casters',
  frame: number,
): number => track[column][Math.min(frame + 1, track.presentFrames - 1)]!

/** Each stretch of frames over which `valueAt` stays the same. `until` is the frame after it. */
export function stintsOf<Value>(
  [from, last]: readonly [number, number],
  valueAt: (frame: number) => Value,
): { value: Value; from: number; until: number }[] {
  const stints: { value: Value; from: number; until: number }[] = []
  for (let frame = from; frame < last; frame++) {
    const [value, open] = [valueAt(frame), stints.at(-1)]
    if (open && open.value === value) open.until++
    else stints.push({ value, from: frame, until: frame + 1 })
  }
  return stints
}
