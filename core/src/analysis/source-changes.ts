import type { ActorMetrics, ActorTrack, Recording } from '../trace/index.ts'

/** How often one source followed another, with or without a gap, and which pairs went A, B, A within `windowMs`. */
export function findSourceChanges(
  { sources, tickMs }: Recording,
  track: ActorTrack,
  windowMs: number,
): { changes: number; flipPairs: ActorMetrics['flipPairs'] } {
  const stints: { source: string; fromMs: number }[] = []
  track.sources.forEach((index, frame) => {
    const source = sources[index]
    if (source !== undefined && source !== stints.at(-1)?.source)
      stints.push({ source, fromMs: frame * tickMs })
  })

  const pairs = new Map<string, { sources: [string, string]; count: number }>()
  for (let index = 2; index < stints.length; index++) {
    const [before, between, after] = [stints[index - 2]!, stints[index - 1]!, stints[index]!]
    if (before.source !== after.source || after.fromMs - between.fromMs > windowMs) continue
    const key = [after.source, between.source].sort().join()
    const pair = pairs.get(key) ?? { sources: [after.source, between.source], count: 0 }
    pair.count++
    pairs.set(key, pair)
  }
  return {
    changes: Math.max(0, stints.length - 1),
    flipPairs: [...pairs.values()].sort((a, b) => b.count - a.count),
  }
}
