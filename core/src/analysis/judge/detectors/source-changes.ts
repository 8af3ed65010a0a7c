import type { ActorMetrics } from '../../trace/index.ts'

/** Counts how often one source follows another, with or without a gap, and which pairs go A, B, A within a window. */
export class SourceChanges {
  changes = 0
  flips = 0
  readonly #windowMs: number
  readonly #pairs = new Map<string, { sources: [string, string]; count: number }>()
  #before: string | undefined
  #current: string | undefined
  #sinceMs = 0

  constructor(windowMs: number) {
    this.#windowMs = windowMs
  }

  get flipPairs(): ActorMetrics['flipPairs'] {
    return [...this.#pairs.values()].sort((a, b) => b.count - a.count)
  }

  observe(source: string | undefined, atMs: number): void {
    const current = this.#current
    if (source === undefined || source === current) return
    if (current !== undefined) this.changes++
    if (current !== undefined && source === this.#before && atMs - this.#sinceMs <= this.#windowMs) {
      const key = [source, current].sort().join()
      const pair = this.#pairs.get(key) ?? { sources: [source, current], count: 0 }
      this.#pairs.set(key, { ...pair, count: pair.count + 1 })
      this.flips++
    }
    this.#before = current
    this.#current = source
    this.#sinceMs = atMs
  }
}
