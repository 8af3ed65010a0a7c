import type { CrowdEvent } from '../../runtime/events/index.ts'
import type { Level } from '../../runtime/navigation/index.ts'
import { replayRecording, type RecordingFile, type TimeUnit } from '../review/index.ts'
import { FootageRecorder, type FootageOptions } from './footage-recorder.ts'
import type { Footage } from './footage.ts'

export interface ReadOptions {
  readonly timeUnit?: TimeUnit | undefined
  /** As its review found. Reading then stops as soon as the footage is full. */
  readonly isInOrder?: boolean | undefined
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((share: number) => void | Promise<void>) | undefined
}

/** Ends a reading early. */
class FootageFull extends Error {}

/** Part of a recording as frames, with the events that `keeps` picks from those up to its end. */
export async function readFootage<Kept extends CrowdEvent = never>(
  level: Level,
  file: RecordingFile,
  { isInOrder, signal, onProgress, timeUnit, ...part }: ReadOptions & FootageOptions,
  keeps?: (event: CrowdEvent) => event is Kept,
): Promise<{ footage: Footage; events: Kept[] }> {
  let read: { recorder: FootageRecorder; events: Kept[] } | undefined
  try {
    await replayRecording(level, file, {
      timeUnit,
      signal,
      onProgress,
      listen(scene) {
        const { recorder, events } = (read = {
          recorder: new FootageRecorder(scene, part),
          events: [] as Kept[],
        })
        return (event) => {
          recorder.hear(event)
          if (!recorder.isFull && keeps?.(event)) events.push(event)
          if (recorder.isFull && isInOrder) throw new FootageFull()
        }
      },
    })
  } catch (error) {
    if (!(error instanceof FootageFull)) throw error
  }
  return { footage: read!.recorder.footage(), events: read!.events }
}
