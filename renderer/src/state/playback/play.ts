import { actorAt, type ActorSnapshot, type Recording } from '@drover/core/internal/analysis/trace'
import type { Key } from '@drover/core/internal/runtime/commands'
import type { LiveFrame } from '../../engine/pacer.ts'
import type { FinishedPlay } from '../../engine/play-api.ts'
import { store } from '../store.ts'

interface Play {
  /** The latest from the worker, and when it came. */
  readonly frame: (LiveFrame & { readonly arrivedMs: number }) | undefined
  /** What the viewport draws in place of the run. */
  readonly shown: { readonly recording: Recording; readonly timeMs: number } | undefined
  readonly keys: readonly Key[]
  readonly cameraFollows: boolean
  /** The last play, until it is kept or discarded. */
  readonly take:
    (FinishedPlay & { readonly scenarioName: string; readonly projectId: number | undefined }) | undefined
}

export const livePlay = store<Play>({
  frame: undefined,
  shown: undefined,
  keys: [],
  cameraFollows: true,
  take: undefined,
})

/** Undefined once it has been removed from the world. */
export function playerIn({ recording, playerId }: LiveFrame, frame = 1): ActorSnapshot | undefined {
  return actorAt(
    recording,
    recording.actors.find(({ id }) => id === playerId)!,
    frame,
  )
}
