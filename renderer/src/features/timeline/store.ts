import { signal } from '@preact/signals-core'
import { onShow } from '../../state/playback/on-show.ts'
import { endOf } from '../../state/playback/playback.ts'
import { watch } from '../../state/store.ts'
import { fitted, WHOLE_RUN, type TimeWindow } from './time-window.ts'

/** The window that was asked for. It outlives a run, so that an edit keeps the zoom. */
export const wantedWindow = signal(WHOLE_RUN)

export function changeWindow(change: (window: TimeWindow, endMs: number) => TimeWindow): void {
  const recording = onShow.recording
  if (!recording) return
  const endMs = endOf(recording)
  const before = fitted(wantedWindow.value, endMs)
  const window = change(before, endMs)
  if (window !== before) wantedWindow.value = window.spanMs < endMs ? fitted(window, endMs) : WHOLE_RUN
}

watch(
  () => onShow.feed ?? onShow.played?.scenarioName,
  () => (wantedWindow.value = WHOLE_RUN),
)
