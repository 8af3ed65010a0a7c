import type { ActorSnapshot, ActorTrack, Recording } from '@drover/core/internal/analysis/trace'
import { useStore, useStudio } from '../hooks.ts'
import { onShow } from './on-show.ts'
import { frameAt, playback } from './playback.ts'
import { shownActorAt } from './shown-actor.ts'

const tracks = new WeakMap<Recording, ReadonlyMap<string, ActorTrack>>()

/** One part of an actor's state at the playhead. The caller renders again only when that part changes. */
export function useActor<Part>(
  id: string,
  partOf: (actor: ActorSnapshot, track: ActorTrack) => Part,
): Part | undefined {
  const recording = useStudio(() => onShow.recording)
  const track = recording && tracksOf(recording).get(id)
  return useStore(playback, ({ timeMs }) => {
    const actor = recording && track && shownActorAt(recording, track, frameAt(recording, timeMs))
    return actor && partOf(actor, track)
  })
}

function tracksOf(recording: Recording): ReadonlyMap<string, ActorTrack> {
  if (!tracks.has(recording))
    tracks.set(recording, new Map(recording.actors.map((track) => [track.id, track])))
  return tracks.get(recording)!
}
