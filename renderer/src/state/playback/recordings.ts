// The recordings that are open, from files or from a running game. None of this is saved or undone.
import type { RecordedProblem } from '@drover/core/internal/analysis/replay'
import type { TimeUnit } from '@drover/core/internal/analysis/review'
import type { Problem } from '@drover/core/internal/problems'
import { projectStore } from '../session.ts'
import { backToScenario, onShow, type Feed } from './on-show.ts'

export interface Verdict {
  readonly actors: number
  readonly startMs?: number
  readonly durationMs: number
  /** Earliest first. */
  readonly problems: readonly RecordedProblem[]
  readonly notChecked: readonly { readonly code: string; readonly reason: string }[]
  /** About the file, such as a last line that was cut off. */
  readonly warnings?: readonly Problem[]
  readonly isInOrder?: boolean
}

/** It is listed in the Recordings panel, and its problems join the heat map. */
export interface OpenRecording extends Feed {
  readonly verdict: Verdict | undefined
  /** The user's answer, for a file that does not say. */
  readonly timeUnit?: TimeUnit | undefined
  /** The level or the tuning has changed since the verdict. */
  readonly isStale?: boolean
  /** Its text, from which a scenario is made. */
  readonly contents?: () => Blob | Promise<Blob>
  /** Fetches the footage round a moment, and says whether it came. Without it, the footage that there is now is all. */
  cover?(atMs: number): Promise<boolean>
  onClose?(): void
}

export const recordings = projectStore({ all: [] as readonly OpenRecording[] })

// Also when the project is closed.
recordings.watch(({ all }, before) => {
  for (const recording of before.all) if (!all.includes(recording)) recording.onClose?.()
})

export function addRecording(recording: OpenRecording): void {
  recordings.set(({ all }) => ({ all: [...all, recording] }))
}

export function closeRecording(recording: OpenRecording): void {
  if (onShow.feed === recording) backToScenario()
  recordings.set(({ all }) => ({ all: all.filter((other) => other !== recording) }))
}
