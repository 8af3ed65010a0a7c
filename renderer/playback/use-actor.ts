import { actorAt, type ActorSnapshot, type ActorTrack } from '@drover/core/internal/trace'
import { useResults } from '../engine/results.ts'
import { frameAt, usePlayback } from './playback.ts'

/** One part of an actor's state at the playhead. The caller renders again only when that part changes. */
export function useActor<Part>(
  id: string,
  partOf: (actor: ActorSnapshot, track: ActorTrack) => Part,
): Part | undefined {
  const recording = useResults((results) => results.played?.run.recording)
  const track = recording?.actors.find((actor) => actor.id === id)
  return usePlayback(({ timeMs }) => {
    const actor = recording && track && actorAt(recording, track, frameAt(recording, timeMs))
    return actor && partOf(actor, track)
  })
}
