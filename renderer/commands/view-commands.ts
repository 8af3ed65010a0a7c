import { vertexAt } from '@drover/core/internal/space'
import { Focus, Maximize } from 'lucide-react'
import { useResults } from '../engine/results.ts'
import { frameAt, usePlayback } from '../playback/playback.ts'
import { hasProject } from '../project/session.ts'
import { bringIntoView, useView } from '../view/view-store.ts'
import { LAYERS } from '../viewport/layers/index.ts'
import { mapOutline } from '../viewport/map-outline.ts'
import type { Command } from './command.ts'

export const frameMap: Command = {
  id: 'frame-map',
  label: 'Frame the map',
  icon: Maximize,
  shortcuts: ['A'],
  isEnabled: () => useResults.getState().geometry !== undefined,
  run: () => bringIntoView(mapOutline(useResults.getState().geometry!)),
}

export const frameActors: Command = {
  id: 'frame-actors',
  label: 'Frame the selected actor, or all',
  icon: Focus,
  shortcuts: ['F'],
  isEnabled: () => useResults.getState().played !== undefined,
  run() {
    const { recording } = useResults.getState().played!.run
    const { selection } = useView.getState()
    const selected = recording.actors.filter(({ id }) => selection?.kind === 'actor' && selection.id === id)
    const frame = frameAt(recording, usePlayback.getState().timeMs)
    bringIntoView(
      (selected.length ? selected : recording.actors).map(({ positions, presentFrames }) =>
        vertexAt(positions, Math.max(0, Math.min(frame, presentFrames - 1))),
      ),
    )
  },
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
