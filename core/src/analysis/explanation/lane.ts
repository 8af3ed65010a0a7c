import { CONTROL_KINDS, type ControlKind } from '../../runtime/status-effects/index.ts'
import type { ActorTrack, Recording, Run } from '../trace/index.ts'
import { History } from './history.ts'

/** Things of one sort in order of time. `countBefore` finds those in view without reading the rest. */
interface Series<Item> {
  readonly timesMs: readonly number[]
  readonly items: readonly Item[]
}

/** One actor's run, as a timeline shows it. */
export interface Lane {
  /** Each lasts until the next begins, and the last until `untilMs`. */
  readonly stints: Series<{ readonly source: string | undefined; readonly control: ControlKind | undefined }>
  readonly untilMs: number
  /** The source of each request that was refused. A duplicate is left out: its source had its way. */
  readonly refusals: Series<string>
  /** Whether each flee decision was a leg that is walked. */
  readonly flees: Series<boolean>
  readonly jitter: readonly Span[]
  /** Those of a game's recording. */
  readonly problems: readonly Span[]
}

interface Span {
  readonly fromMs: number
  readonly untilMs: number
}

const NOTHING: Series<never> = { timesMs: [], items: [] }

/** What the frames alone tell. A game's recording has no more. */
export function bareLaneOf(recording: Recording, actorIndex: number): Lane {
  const track = recording.actors[actorIndex]!
  return {
    stints: stintsOf(recording, track),
    untilMs: Math.max(0, track.presentFrames - 1) * recording.tickMs,
    refusals: NOTHING,
    flees: NOTHING,
    jitter: [],
    problems: [],
  }
}

export function laneOf(run: Run, actorIndex: number): Lane {
  const history = new History(run, actorIndex)
  const { id } = history.track
  const refused = history
    .between('request', 0, Infinity)
    .filter(({ decision: { outcome } }) => outcome !== 'accepted' && outcome !== 'duplicate')
  const flees = history.between('flee', 0, Infinity)
  return {
    ...bareLaneOf(run.recording, actorIndex),
    refusals: {
      timesMs: refused.map(({ atMs }) => atMs),
      items: refused.map(({ decision }) => decision.source),
    },
    flees: {
      timesMs: flees.map(({ atMs }) => atMs),
      items: flees.map(({ decision }) => decision.outcome === 'moving'),
    },
    jitter: run.metrics.actors[id]!.jitter,
  }
}

function stintsOf(recording: Recording, track: ActorTrack): Lane['stints'] {
  const { sources, controls, firstFrame, presentFrames } = track
  const first = Math.max(1, firstFrame)
  const frames: number[] = []
  for (let frame = first; frame < presentFrames; frame++) {
    if (frame === first || sources[frame] !== sources[frame - 1] || controls[frame] !== controls[frame - 1])
      frames.push(frame)
  }
  return {
    timesMs: frames.map((frame) => (frame - 1) * recording.tickMs),
    items: frames.map((frame) => ({
      source: recording.sources[sources[frame]!],
      control: CONTROL_KINDS[controls[frame]!],
    })),
  }
}
