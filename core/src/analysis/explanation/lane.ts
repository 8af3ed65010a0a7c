import type { ControlKind } from '../../runtime/status-effects/index.ts'
import type { Run } from '../trace/index.ts'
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
  readonly jitter: readonly { readonly fromMs: number; readonly untilMs: number }[]
}

export function laneOf(run: Run, actorIndex: number): Lane {
  const history = new History(run, actorIndex)
  const { id, presentFrames } = history.track
  const refused = history
    .between('request', 0, Infinity)
    .filter(({ decision: { outcome } }) => outcome !== 'accepted' && outcome !== 'duplicate')
  const flees = history.between('flee', 0, Infinity)
  return {
    stints: stintsOf(history),
    untilMs: Math.max(0, presentFrames - 1) * run.recording.tickMs,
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

function stintsOf(history: History): Lane['stints'] {
  const { sources, controls, firstFrame, presentFrames } = history.track
  const first = Math.max(1, firstFrame)
  const frames: number[] = []
  for (let frame = first; frame < presentFrames; frame++) {
    if (frame === first || sources[frame] !== sources[frame - 1] || controls[frame] !== controls[frame - 1])
      frames.push(frame)
  }
  return {
    timesMs: frames.map((frame) => (frame - 1) * history.run.recording.tickMs),
    items: frames.map((frame) => ({ source: history.sourceIn(frame), control: history.controlIn(frame) })),
  }
}
