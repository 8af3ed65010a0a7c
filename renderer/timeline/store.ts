import { create } from 'zustand'
import { useResults } from '../engine/results.ts'
import { endOf } from '../playback/playback.ts'
import { fitted, WHOLE_RUN, type TimeWindow } from './time-window.ts'

/** The window that was asked for. It outlives a run, so that an edit keeps the zoom. */
export const useTimeline = create<{ window: TimeWindow }>(() => ({ window: WHOLE_RUN }))

export function changeWindow(change: (window: TimeWindow, endMs: number) => TimeWindow): void {
  const recording = useResults.getState().played?.run.recording
  if (!recording) return
  const endMs = endOf(recording)
  const before = fitted(useTimeline.getState().window, endMs)
  const window = change(before, endMs)
  if (window !== before)
    useTimeline.setState({ window: window.spanMs < endMs ? fitted(window, endMs) : WHOLE_RUN })
}

useResults.subscribe(({ played }, before) => {
  if (played?.scenarioName !== before.played?.scenarioName) useTimeline.setState({ window: WHOLE_RUN })
})
