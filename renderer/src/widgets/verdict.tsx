import type { ExpectationResult, Run } from '@drover/core/internal/analysis/trace'
import { vertexAt } from '@drover/core/internal/space'
import { CircleCheck, CircleDashed, CircleX } from 'lucide-react'
import type { ReactNode } from 'react'
import { onShow } from '../state/playback/on-show.ts'
import { frameAt, pause, playback, seek } from '../state/playback/playback.ts'
import { bringIntoView, select } from '../state/view.ts'

export function VerdictIcon({ result }: { result: ExpectationResult | undefined }): ReactNode {
  if (!result) return <CircleDashed className="dim" role="img" aria-label="not run" />
  return result.passed ? (
    <CircleCheck className="good" role="img" aria-label="met" />
  ) : (
    <CircleX className="severity-error" role="img" aria-label="not met" />
  )
}

/** Goes to the moment and, for a failure, to the actor. */
export function goToVerdict(result: ExpectationResult): void {
  const run = onShow.played?.run
  pause()
  if (result.atMs !== undefined) seek(result.atMs)
  const id = run && !result.passed ? culpritOf(result, run) : undefined
  const track = run?.recording.actors.find((actor) => actor.id === id)
  if (!run || !track) return
  select({ kind: 'actor', id: track.id })
  bringIntoView([
    vertexAt(
      track.positions,
      Math.max(0, Math.min(track.presentFrames - 1, frameAt(run.recording, playback.timeMs))),
    ),
  ])
}

/** Of a total that is too high, the actor who added the most. */
function culpritOf({ actorId, expectation }: ExpectationResult, { metrics }: Run): string | undefined {
  if (actorId !== undefined || expectation.type !== 'metric') return actorId
  const { metric, atMost = Infinity } = expectation
  if (metrics.total[metric] <= atMost) return undefined
  return Object.entries(metrics.actors).sort(([, a], [, b]) => b[metric] - a[metric])[0]?.[0]
}
