import { figure } from '@drover/core/internal/problems'

/** The part of a run that the timeline shows. */
export interface TimeWindow {
  readonly fromMs: number
  readonly spanMs: number
}

export const WHOLE_RUN: TimeWindow = { fromMs: 0, spanMs: Infinity }

const LEAST_SPAN_MS = 1000
const RULER_STEPS_MS = [
  50, 100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000, 120_000, 300_000, 600_000,
]
const LEAST_RULER_PIXELS = 56
const DIGIT_PIXELS = 6

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

/** The nearest window that lies inside a run. */
export function fitted({ fromMs, spanMs }: TimeWindow, endMs: number): TimeWindow {
  const span = Math.min(endMs, Math.max(LEAST_SPAN_MS, spanMs))
  return { fromMs: clamp(fromMs, 0, endMs - span), spanMs: span }
}

/** Magnifies about a moment, which stays where it is on the screen. */
export function zoomed(window: TimeWindow, factor: number, aboutMs: number, endMs: number): TimeWindow {
  const { spanMs } = fitted({ fromMs: 0, spanMs: window.spanMs / factor }, endMs)
  const share = clamp((aboutMs - window.fromMs) / window.spanMs, 0, 1)
  return fitted({ fromMs: aboutMs - share * spanMs, spanMs }, endMs)
}

/** The same window if it shows the moment, and otherwise one with the moment in its middle. */
export function showing(window: TimeWindow, atMs: number, endMs: number): TimeWindow {
  const { fromMs, spanMs } = window
  return atMs >= fromMs && atMs <= fromMs + spanMs
    ? window
    : fitted({ fromMs: atMs - spanMs / 2, spanMs }, endMs)
}

/** Round times in the window, far enough apart to be labelled. */
export function rulerTimes({ fromMs, spanMs }: TimeWindow, widthPixels: number): number[] {
  // A game's clock may count from 1970, which makes for long labels.
  const labelPixels = Math.max(
    LEAST_RULER_PIXELS,
    DIGIT_PIXELS * (figure((fromMs + spanMs) / 1000, 0).length + 5),
  )
  const leastMs = (labelPixels * spanMs) / widthPixels
  const stepMs = RULER_STEPS_MS.find((step) => step >= leastMs) ?? RULER_STEPS_MS.at(-1)!
  const first = Math.ceil(fromMs / stepMs)
  const count = Math.floor((fromMs + spanMs) / stepMs) - first + 1
  return Array.from({ length: count }, (_, index) => (first + index) * stepMs)
}
