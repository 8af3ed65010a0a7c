import { vertexAt, type Vec3 } from '@drover/core/internal/space'
import { Focus, Maximize } from 'lucide-react'
import { isEnabled, type Command } from '../state/commands.ts'
import { currentLevel } from '../state/level/level.ts'
import { mapOutline } from '../state/level/map-outline.ts'
import { targetsIn } from '../state/level/targets.ts'
import { onShow } from '../state/playback/on-show.ts'
import { frameAt, playback } from '../state/playback/playback.ts'
import { results } from '../state/results/results.ts'
import { bringIntoView, view } from '../state/view.ts'
import { figuresFor, pointsOf } from './figures.ts'

export const frameMap: Command = {
  id: 'frame-map',
  label: 'Frame the map',
  icon: Maximize,
  shortcuts: ['A'],
  needs: 'a level',
  isEnabled: () => results.geometry !== undefined,
  run: () => bringIntoView(mapOutline(results.geometry!)),
}

export const frameActors: Command = {
  id: 'frame-actors',
  label: 'Frame the selected actor, or all',
  icon: Focus,
  isEnabled: () => onShow.recording !== undefined,
  run: () => bringIntoView(actorPoints()),
}

export const frameSelection: Command = {
  id: 'frame-selection',
  label: 'Frame the selection, or the actors',
  icon: Focus,
  shortcuts: ['F'],
  needs: 'a selection or a run',
  isEnabled: () => isEnabled(frameActors) || targetsIn(view).length > 0,
  run() {
    const level = currentLevel()
    const figures = level ? figuresFor(level, targetsIn(view)) : []
    const points = figures.length > 0 ? figures.flatMap(pointsOf) : actorPoints()
    if (points.length > 0) bringIntoView(points)
  },
}

function actorPoints(): Vec3[] {
  const recording = onShow.recording
  if (!recording) return []
  const { selection } = view
  const selected = recording.actors.filter(({ id }) => selection?.kind === 'actor' && selection.id === id)
  const frame = frameAt(recording, playback.timeMs)
  return (selected.length ? selected : recording.actors).map(({ positions, presentFrames }) =>
    vertexAt(positions, Math.max(0, Math.min(frame, presentFrames - 1))),
  )
}
