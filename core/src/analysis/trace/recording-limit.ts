import { counted, DroverError, figure } from '../../problems/index.ts'
import { TICK_MS } from '../../runtime/commands/index.ts'

const GB = 1e9

export interface RecordingSize {
  readonly actors: number
  readonly frames: number
  /** For one actor in one frame. */
  readonly bytesEach: number
}

export function requireRoom({ actors, frames, bytesEach }: RecordingSize, mostBytes = Infinity): void {
  const bytes = actors * frames * bytesEach
  if (bytes <= mostBytes) return
  const secondsOf = (frameCount: number): number => ((frameCount - 1) * TICK_MS) / 1000
  const mostSeconds = Math.floor(secondsOf(Math.floor(mostBytes / (actors * bytesEach))))
  const mostActors = Math.floor(mostBytes / (frames * bytesEach))
  throw new DroverError({
    code: 'run-too-large',
    path: ['durationMs'],
    message: `Recording ${counted(actors, 'actor')} for ${figure(secondsOf(frames))} s needs ${figure(bytes / GB, 1)} GB of memory, and at most ${figure(mostBytes / GB, 1)} GB can be held.`,
    remedy: `Lower durationMs to ${mostSeconds * 1000} or less, or have at most ${counted(mostActors, 'actor')}, counting pets and totems.`,
  })
}
