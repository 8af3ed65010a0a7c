import type { ActorSnapshot, ActorTrack, Recording } from '@drover/core/internal/analysis/trace'
import { lerp, vertexAt } from '@drover/core/internal/space'
import { shownLevel, type Level } from '../state/level/level.ts'
import { onShow } from '../state/playback/on-show.ts'
import { livePlay } from '../state/playback/play.ts'
import { frameAt, playback } from '../state/playback/playback.ts'
import { shownActorAt } from '../state/playback/shown-actor.ts'
import { results, type Results } from '../state/results/results.ts'
import { driverOf, type Driver } from '../state/source-colours.ts'
import { view } from '../state/view.ts'

export interface ShownActor extends ActorSnapshot {
  readonly track: ActorTrack
  readonly driver: Driver
  readonly isSelected: boolean
  /** How many actors its run has. */
  readonly castSize: number
}

/** All that one frame is drawn from. */
export interface Shown extends Results {
  readonly level: Level | undefined
  /** The run's, or during Play the last tick's. `timeMs` is a time in it. */
  readonly recording: Recording | undefined
  readonly timeMs: number
  readonly cutYards: number
  readonly actors: readonly ShownActor[]
}

export function currentlyShown(): Shown {
  const live = livePlay.shown
  const played = live ? undefined : onShow.played
  const recording = live?.recording ?? onShow.recording
  const { timeMs } = live ?? playback
  const actors = recording ? actorsAt(recording, timeMs) : []
  const { cutYards } = view
  return { ...results, played, level: shownLevel(), recording, timeMs, cutYards, actors }
}

/** Positions glide between ticks, since a screen is faster than the simulation. */
export function actorsAt(recording: Recording, timeMs: number): ShownActor[] {
  const { selection } = view
  const frame = frameAt(recording, timeMs)
  const share = Math.min(1, timeMs / recording.tickMs - frame)
  return recording.actors.flatMap((track) => {
    const actor = shownActorAt(recording, track, frame)
    if (!actor) return []
    const next = vertexAt(track.positions, Math.min(frame + 1, track.presentFrames - 1))
    const isSelected = selection?.kind === 'actor' && selection.id === track.id
    return {
      ...actor,
      position: lerp(actor.position, next, share),
      track,
      driver: driverOf(actor),
      isSelected,
      castSize: recording.actors.length,
    }
  })
}
