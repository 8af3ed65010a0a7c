import {
  actorAt,
  type ActorSnapshot,
  type ActorTrack,
  type Recording,
} from '@drover/core/internal/analysis/trace'

/**
 * An actor as the playhead finds it in a frame: where it is, and what moves it from there. The recording has that
 * in the next frame, which is where the Timeline and Why read it too.
 */
export function shownActorAt(
  recording: Recording,
  track: ActorTrack,
  frame: number,
): ActorSnapshot | undefined {
  const now = actorAt(recording, track, frame)
  const next = now && actorAt(recording, track, frame + 1)
  return next
    ? { ...now, source: next.source, control: next.control, caster: next.caster, path: next.path }
    : now
}
