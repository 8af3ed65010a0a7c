import type { ActorSnapshot, ActorTrack, Recording } from '@drover/core/internal/analysis/trace'
import { lerp, vertexAt } from '@drover/core/internal/space'
import { useDocuments } from '../documents/index.ts'
import { useEditor, useSketch } from '../editor/editor-store.ts'
import { shownLevel, type Level } from '../editor/level.ts'
import { useResults, type Results } from '../engine/results.ts'
import { frameAt, usePlayback } from '../playback/playback.ts'
import { shownActorAt } from '../playback/shown-actor.ts'
import { usePlay } from '../scenarios/play/store.ts'
import { useScenarioEditor } from '../scenarios/store.ts'
import { driverOf, type Driver } from '../view/source-colours.ts'
import { useView } from '../view/view-store.ts'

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
  const results = useResults.getState()
  const live = usePlay.getState().shown
  const played = live ? undefined : results.played
  const recording = live?.recording ?? played?.run.recording
  const { timeMs } = live ?? usePlayback.getState()
  const actors = recording ? actorsAt(recording, timeMs) : []
  const { cutYards } = useView.getState()
  return { ...results, played, level: shownLevel(), recording, timeMs, cutYards, actors }
}

export function watchShown(listener: () => void): () => void {
  const stops = [useResults, usePlayback, useView, useDocuments, useEditor, useSketch, useScenarioEditor].map(
    (store) => store.subscribe(listener),
  )
  return () => stops.forEach((stop) => stop())
}

/** Positions glide between ticks, since a screen is faster than the simulation. */
export function actorsAt(recording: Recording, timeMs: number): ShownActor[] {
  const { selection } = useView.getState()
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
