// Recordings as a game of its own might log them.
import { drawsFor } from '../../../random/index.ts'
import type { Level } from '../../../runtime/navigation/index.ts'
import { parseTuning } from '../../../runtime/tuning/index.ts'
import { distance, lerp, type Vec3 } from '../../../space/index.ts'
import { reviewRecording, type RecordingFile } from '../index.ts'

export type Row = { atMs: number; actor: string; position: Vec3 } & Record<string, unknown>

export function fileOf(contents: string | Uint8Array, chunkBytes = 1 << 16): RecordingFile {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents
  return {
    name: 'log',
    bytes: bytes.length,
    async *open() {
      for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes)
    },
  }
}

export const review = (level: Level, contents: string | Uint8Array, options = {}, tuning = {}) =>
  reviewRecording(level, parseTuning(tuning), fileOf(contents), options)

/** In order of time, with a column for each key that any row has. */
export function csvOf(rows: readonly Row[]): string {
  const extras = [...new Set(rows.flatMap(Object.keys))].filter(
    (key) => !['atMs', 'actor', 'position'].includes(key),
  )
  const header = ['atMs,actor,x,y,z', ...extras.map((key) => (key === 'goal' ? 'goalX,goalY,goalZ' : key))]
  const lines = rows
    .toSorted((a, b) => a.atMs - b.atMs)
    .map((row) =>
      [
        row.atMs.toFixed(2),
        row.actor,
        row.position.map((value) => value.toFixed(3)),
        ...extras.map((key) => row[key] ?? (key === 'goal' ? ',,' : '')),
      ].join(),
    )
  return [header.join(), ...lines, ''].join('\n')
}

/** Numbers from 0 to 1, the same for the same seed. */
export function randomOf(seed: number): () => number {
  const draw = drawsFor(seed)
  return () => draw(0, 1)
}

/** With a deviation of a centimetre on each axis. */
export function noisy([x, y, z]: Vec3, random: () => number): Vec3 {
  const noise = (): number =>
    0.011 * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
  return [x + noise(), y + noise(), z + noise()]
}

/** The times of frames at about this rate, each up to 40% longer or shorter. */
export function frameTimes(hertz: number, seconds: number, random: () => number): number[] {
  const times = [0]
  while (times.at(-1)! < 1000 * seconds) times.push(times.at(-1)! + (1000 / hertz) * (0.6 + 0.8 * random()))
  return times
}

/** Where one is after some seconds that walks from point to point, and stops at the last. */
export function along(points: readonly Vec3[], yardsPerSecond: number): (seconds: number) => Vec3 {
  return (seconds) => {
    let left = Math.max(0, seconds) * yardsPerSecond
    for (let index = 1; index < points.length; index++) {
      const yards = distance(points[index - 1]!, points[index]!)
      if (left < yards) return lerp(points[index - 1]!, points[index]!, left / yards)
      left -= yards
    }
    return points.at(-1)!
  }
}
