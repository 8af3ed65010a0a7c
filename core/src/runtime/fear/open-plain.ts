import type { FearAdapters } from './adapters.ts'

/** Unbounded flat ground with nothing on it. */
export const OPEN_PLAIN: FearAdapters = {
  project: (_from, candidate) => candidate,
  hasSight: () => true,
  findPath: (from, to) => [from, to],
}
