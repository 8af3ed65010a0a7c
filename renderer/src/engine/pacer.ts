import type { LiveRun } from '@drover/core/internal/analysis/runs'
import { lastFrames, type Recording } from '@drover/core/internal/analysis/trace'
import type { Input, Key } from '@drover/core/internal/runtime/commands'

export interface LiveFrame {
  readonly playerId: string
  readonly playedMs: number
  /** The last tick alone: the frame before it and the frame after. */
  readonly recording: Recording
}

export type OnFrame = (frame: LiveFrame) => void | Promise<void>

/** Further behind than this, the run slows down instead of rushing to catch up. */
const MOST_BEHIND_MS = 250

/** Steps a live run by the clock, in the worker, so that a slow screen does not slow the game. */
export class Pacer {
  #input: Input = { keys: [], headingDegrees: 0 }
  /** A tap that is over before the next tick still counts for it. */
  readonly #tapped = new Set<Key>()
  #isStopped = false
  #isShowing = false

  steer(input: Input): void {
    for (const key of input.keys) if (!this.#input.keys.includes(key)) this.#tapped.add(key)
    this.#input = input
  }

  stop(): void {
    this.#isStopped = true
  }

  async drive(live: LiveRun, onFrame: OnFrame): Promise<void> {
    const { tickMs } = live.recording
    let dueMs = performance.now()
    while (!this.#isStopped && !live.isOver) {
      live.step({ ...this.#input, keys: [...this.#input.keys, ...this.#tapped] })
      this.#tapped.clear()
      if (!this.#isShowing) void this.#show(live, onFrame)
      dueMs = Math.max(dueMs + tickMs, performance.now() - MOST_BEHIND_MS)
      await new Promise((resolve) => setTimeout(resolve, dueMs - performance.now()))
    }
  }

  /** Frames that come while the page is busy with one are skipped. */
  async #show({ playerId, recording }: LiveRun, onFrame: OnFrame): Promise<void> {
    this.#isShowing = true
    const playedMs = (recording.frameCount - 1) * recording.tickMs
    await onFrame({ playerId, playedMs, recording: lastFrames(recording, 2) })
    this.#isShowing = false
  }
}
