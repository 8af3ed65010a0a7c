// What the core makes of the run on show. Each part is worked out when it is first wanted, and once.
import { explain, laneOf, type Explanation, type Lane } from '@drover/core/internal/analysis/explanation'
import type { Run } from '@drover/core/internal/analysis/trace'
import { frameAt } from '../../state/playback/playback.ts'
import type { Results } from '../../state/results/results.ts'

type Shown = Pick<Results, 'played' | 'geometry'>

const lanesByRun = new WeakMap<Run, Lane[]>()

export function laneIn(run: Run, actorIndex: number): Lane {
  const lanes = lanesByRun.get(run) ?? []
  lanesByRun.set(run, lanes)
  return (lanes[actorIndex] ??= laneOf(run, actorIndex))
}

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
