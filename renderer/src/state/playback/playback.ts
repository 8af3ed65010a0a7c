import type { Recording } from '@drover/core/internal/analysis/trace'
import { lineage, opening } from '../results/geometry.ts'
import { results } from '../results/results.ts'
import { cached, store, watch } from '../store.ts'
import { onShow } from './on-show.ts'

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8]

/** After a stall, or in a hidden window, playback carries on from where it was instead of leaping. */
const LONGEST_STEP_MS = 500

export const playback = store({ timeMs: 0, speed: 1, isPlaying: false })

export const endOf = ({ frameCount, tickMs }: Recording): number => (frameCount - 1) * tickMs

export function frameAt({ frameCount, tickMs }: Recording, timeMs: number): number {
  return Math.min(frameCount - 1, Math.floor(timeMs / tickMs))
}

export const shownTime = (timeMs: number): string => `${(timeMs / 1000).toFixed(2)} s`

/** A time of the playhead, as the clock of what is on show has it. */
export const shownClock = (timeMs: number): string => shownTime(onShow.originMs + timeMs)

export function seek(timeMs: number): void {
  const recording = onShow.recording
  playback.set({ timeMs: recording ? Math.max(0, Math.min(endOf(recording), timeMs)) : 0 })
}

let request = 0

export function pause(): void {
  cancelAnimationFrame(request)
  playback.set({ isPlaying: false })
}

export function stopAt(timeMs: number): void {
  pause()
  seek(timeMs)
}

export function play(): void {
  const recording = onShow.recording
  if (!recording || playback.isPlaying) return
  if (playback.timeMs >= endOf(recording) && !onShow.feed?.isGrowing) seek(0)
  playback.set({ isPlaying: true })
  request = requestAnimationFrame((nowMs) => advance(nowMs, nowMs))
}

export function step(ticks: number): void {
  const recording = onShow.recording
  if (!recording) return
  pause()
  seek((frameAt(recording, playback.timeMs) + ticks) * recording.tickMs)
}

function advance(lastMs: number, nowMs: number): void {
  const { timeMs, speed } = playback
  const nextMs = timeMs + Math.min(LONGEST_STEP_MS, nowMs - lastMs) * speed
  const recording = onShow.recording
  seek(nextMs)
  if (!recording || (nextMs >= endOf(recording) && !onShow.feed?.isGrowing)) pause()
  else request = requestAnimationFrame((laterMs) => advance(nowMs, laterMs))
}

// An edit keeps the moment on show. Another scenario, or another level, starts from its beginning.
watch(lineage, (now) => now ?? seek(0))
watch(
  () => results.played,
  (played, before) => {
    if (!played || onShow.feed) return
    seek(before && before.scenarioName !== played.scenarioName ? 0 : playback.timeMs)
    if (opening.play) play()
    opening.set({ play: false })
  },
)

/** Where the playhead was when a feed took the scenario's place. */
let scenarioTimeMs = 0

// A feed starts from its beginning, and keeps the moment on show as its footage moves on.
watch(
  cached(() => ({
    feed: onShow.feed,
    originMs: onShow.originMs,
    recording: onShow.feed && onShow.recording,
  })),
  (now, before) => {
    if (now.feed === before.feed) {
      // With its first recording, whoever brought that may just have moved the playhead.
      if (before.recording) seek(playback.timeMs + before.originMs - now.originMs)
      return
    }
    if (!before.feed) scenarioTimeMs = playback.timeMs
    stopAt(now.feed ? 0 : scenarioTimeMs)
  },
)
