import { vertexAt, type Vec3 } from '@drover/core/internal/space'
import { Focus, Maximize, Monitor, Moon, Sun } from 'lucide-react'
import { figuresFor, pointsOf } from '../editor/figures.ts'
import { currentLevel } from '../editor/level.ts'
import { targetsIn } from '../editor/targets.ts'
import { useResults } from '../engine/results.ts'
import { frameAt, usePlayback } from '../playback/playback.ts'
import { hasProject } from '../project/session.ts'
import { chooseTheme, THEME_CHOICES, useTheme } from '../view/theme.ts'
import { bringIntoView, useView } from '../view/view-store.ts'
import { LAYERS } from '../viewport/layers/index.ts'
import { mapOutline } from '../viewport/map-outline.ts'
import { isEnabled, type Command } from './command.ts'

export const frameMap: Command = {
  id: 'frame-map',
  label: 'Frame the map',
  icon: Maximize,
  shortcuts: ['A'],
  needs: 'a level',
  isEnabled: () => useResults.getState().geometry !== undefined,
  run: () => bringIntoView(mapOutline(useResults.getState().geometry!)),
}

export const frameActors: Command = {
  id: 'frame-actors',
  label: 'Frame the selected actor, or all',
  icon: Focus,
  isEnabled: () => useResults.getState().played !== undefined,
  run: () => bringIntoView(actorPoints()),
}

export const frameSelection: Command = {
  id: 'frame-selection',
  label: 'Frame the selection, or the actors',
  icon: Focus,
  shortcuts: ['F'],
  needs: 'a selection or a run',
  isEnabled: () => isEnabled(frameActors) || targetsIn(useView.getState()).length > 0,
  run() {
    const level = currentLevel()
    const figures = level ? figuresFor(level, targetsIn(useView.getState())) : []
    const points = figures.length > 0 ? figures.flatMap(pointsOf) : actorPoints()
    if (points.length > 0) bringIntoView(points)
  },
}

function actorPoints(): Vec3[] {
  const recording = useResults.getState().played?.run.recording
  if (!recording) return []
  const { selection } = useView.getState()
  const selected = recording.actors.filter(({ id }) => selection?.kind === 'actor' && selection.id === id)
  const frame = frameAt(recording, usePlayback.getState().timeMs)
  return (selected.length ? selected : recording.actors).map(({ positions, presentFrames }) =>
    vertexAt(positions, Math.max(0, Math.min(frame, presentFrames - 1))),
  )
}

export const layerSwitches: Command[] = LAYERS.flatMap(({ id, toggle }) => {
  if (!toggle) return []
  return {
    id: `show-${id}`,
    ...toggle,
    isEnabled: hasProject,
    isChecked: () => !useView.getState().hiddenLayers.includes(id),
    run: () =>
      useView.setState(({ hiddenLayers: hidden }) => ({
        hiddenLayers: hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id],
      })),
  }
})

const THEME_LOOKS = {
  dark: { label: 'Dark theme', icon: Moon },
  light: { label: 'Light theme', icon: Sun },
  system: { label: 'System theme', icon: Monitor },
}

export const themeCommands: Command[] = THEME_CHOICES.map((choice) => ({
  id: `theme-${choice}`,
  ...THEME_LOOKS[choice],
  keywords: 'appearance colours',
  isChecked: () => useTheme.getState().choice === choice,
  run: () => chooseTheme(choice),
}))
