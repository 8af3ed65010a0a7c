import { countBefore } from '@drover/core/internal/analysis/trace'
import { ChevronFirst, ChevronLast, ChevronsLeftRight, ZoomIn, ZoomOut } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { playback, stopAt } from '../../state/playback/playback.ts'
import { selectedActor, showPanel, view } from '../../state/view.ts'
import { lanesOnShow } from './explained.ts'
import { changeWindow } from './store.ts'
import { WHOLE_RUN, zoomed } from './time-window.ts'

const ZOOM_STEP = 2

function selectedIndex(): number {
  const id = selectedActor(view)
  return onShow.recording?.actors.findIndex((actor) => actor.id === id) ?? -1
}

/** Goes to where the selected actor changes hands, or makes a flee decision. */
function goToChange(direction: 1 | -1): void {
  const { stints, flees } = lanesOnShow()!(selectedIndex())
  const timesMs = [...stints.timesMs, ...flees.timesMs].sort((a, b) => a - b)
  const { timeMs } = playback
  stopAt(
    timesMs[direction > 0 ? countBefore(timesMs, timeMs + 1) : countBefore(timesMs, timeMs) - 1] ?? timeMs,
  )
}

export const previousChange: Command = {
  id: 'previous-change',
  label: "Go to the actor's previous change",
  icon: ChevronFirst,
  shortcuts: ['['],
  needs: 'a selected actor',
  isEnabled: () => selectedIndex() >= 0,
  run: () => goToChange(-1),
}

export const nextChange: Command = {
  id: 'next-change',
  label: "Go to the actor's next change",
  icon: ChevronLast,
  shortcuts: [']'],
  needs: 'a selected actor',
  isEnabled: () => selectedIndex() >= 0,
  run: () => goToChange(1),
}

const WITH_RUN = { needs: 'a run', isEnabled: () => onShow.recording !== undefined }

const zoomBy = (factor: number): void =>
  changeWindow((window, endMs) => zoomed(window, factor, playback.timeMs, endMs))

export const zoomIn: Command = {
  id: 'zoom-in',
  label: 'Zoom in on the playhead',
  icon: ZoomIn,
  ...WITH_RUN,
  run: () => zoomBy(ZOOM_STEP),
}
export const zoomOut: Command = {
  id: 'zoom-out',
  label: 'Zoom out',
  icon: ZoomOut,
  ...WITH_RUN,
  run: () => zoomBy(1 / ZOOM_STEP),
}
export const showWholeRun: Command = {
  id: 'whole-run',
  label: 'Show the whole run',
  icon: ChevronsLeftRight,
  ...WITH_RUN,
  run: () => changeWindow(() => WHOLE_RUN),
}

const whyDidItMove: Command = {
  id: 'why-did-it-move',
  label: 'Why did it move?',
  shortcuts: ['Y'],
  ...WITH_RUN,
  run: () => showPanel('why'),
}

export const timelineCommands = (): Command[] => [whyDidItMove, previousChange, nextChange]
