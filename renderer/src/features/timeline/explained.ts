// What the core makes of the run on show. Each part is worked out when it is first wanted, and once.
import {
  bareLaneOf,
  explain,
  laneOf,
  type Explanation,
  type Lane,
} from '@drover/core/internal/analysis/explanation'
import { onShow } from '../../state/playback/on-show.ts'
import { frameAt } from '../../state/playback/playback.ts'
import type { Results } from '../../state/results/results.ts'
import { cached } from '../../state/store.ts'

type Shown = Pick<Results, 'played' | 'geometry'>

export type LaneAt = (actorIndex: number) => Lane

export const lanesOnShow = cached((): LaneAt | undefined => {
  const { played, recording, problems, originMs } = onShow
  if (!recording) return undefined
  const lanes: Lane[] = []
  function laneAt(index: number): Lane {
    if (played) return laneOf(played.run, index)
    const own = problems.filter(({ actor }) => actor === recording!.actors[index]!.id)
    const spans = own.map(({ atMs, untilMs = atMs }) => ({
      fromMs: atMs - originMs,
      untilMs: untilMs - originMs,
    }))
    return { ...bareLaneOf(recording!, index), problems: spans }
  }
  return (index) => (lanes[index] ??= laneAt(index))
})

/** Undefined unless the run has that actor. */
export function explanationOf(
  { played, geometry }: Shown,
  actor: string | undefined,
  timeMs: number,
): Explanation | undefined {
  if (!played || !geometry || actor === undefined) return undefined
  const { recording } = played.run
  if (!recording.actors.some(({ id }) => id === actor)) return undefined
  return explain({ ...played, frame: geometry.frame }, actor, frameAt(recording, timeMs) * recording.tickMs)
}
