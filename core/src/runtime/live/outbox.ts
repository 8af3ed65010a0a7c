import type { TraceRecorder } from '../recorder/index.ts'
import { MOST_BATCH_CHARACTERS, type RecordBatch } from './protocol.ts'

/** The most that waits for a slow studio, here and again in the socket. */
export const MOST_WAITING = 2_000_000

/**
 * The records that a game has yet to send. When too many wait they are dropped, and what is sent next starts with the
 * whole present, so the studio misses a stretch and is never misled.
 */
export class Outbox {
  readonly #recorder: TraceRecorder
  #lines: string[] = []
  #characters = 0
  #hasGap = true

  constructor(recorder: TraceRecorder) {
    this.#recorder = recorder
  }

  add(line: string): void {
    if (this.#hasGap) return
    this.#lines.push(line)
    this.#characters += line.length
    if (this.#characters > MOST_WAITING) this.drop()
  }

  drop(): void {
    this.#lines = []
    this.#characters = 0
    this.#hasGap = true
  }

  /** All that waits, in batches that fit a message. */
  take(run: string): RecordBatch[] {
    const lines = this.#hasGap ? this.#recorder.opening() : this.#lines
    const batches: RecordBatch[] = this.#hasGap ? [{ text: '', opensRun: run }] : []
    for (const line of lines) {
      const last = batches.at(-1)
      if (last && last.text.length + line.length <= MOST_BATCH_CHARACTERS) last.text += line
      else batches.push({ text: line })
    }
    this.drop()
    this.#hasGap = false
    return batches
  }
}
