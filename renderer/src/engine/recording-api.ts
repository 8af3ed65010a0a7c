import {
  makeScenario,
  problemHeat,
  readFootage,
  type ReadOptions,
  type RecordedProblem,
} from '@drover/core/internal/analysis/replay'
import {
  isRecording,
  reviewRecording,
  type RecordingFile,
  type TimeUnit,
} from '@drover/core/internal/analysis/review'
import { DroverError } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { Level } from '@drover/core/internal/runtime/navigation'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { transfer } from 'comlink'
import type { EngineContext } from './engine-context.ts'
import { packFootage } from './packed-run.ts'

/** A recording, and all that it is read with. */
export interface RecordingRequest {
  readonly project: Project
  readonly tuning: Tuning
  readonly name: string
  readonly contents: Blob
  readonly timeUnit: TimeUnit | undefined
  readonly isInOrder: boolean | undefined
}

/** About 23 minutes of 100 actors. The rest of a longer recording is read when it is wanted. */
const MOST_FOOTAGE_BYTES = 100e6
/** Enough for a title and a header. */
const HEAD_BYTES = 16_384

export function recordingApi({ pipeline, asJob }: EngineContext) {
  function reading<Result>(
    jobId: number,
    { project, name, contents, timeUnit, isInOrder }: RecordingRequest,
    work: (level: Level, file: RecordingFile, options: ReadOptions) => Promise<Result>,
  ): Promise<Result> {
    const file = { name, bytes: contents.size, open: () => chunksOf(name, contents) }
    return asJob(jobId, ({ signal, onProgress }) =>
      pipeline().withLevel(project, { signal }, (level) =>
        work(level, file, {
          timeUnit,
          isInOrder,
          signal,
          async onProgress(done) {
            onProgress?.({ done, total: 1 })
            // Without a break, no cancel and no other job would be heard.
            await new Promise((resolve) => setTimeout(resolve))
          },
        }),
      ),
    )
  }

  return {
    isRecording: async (file: Blob) =>
      isRecording(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer())),

    reviewRecording: (jobId: number, request: RecordingRequest) =>
      reading(jobId, request, async (level, file, options) => {
        // Each actor's metrics would be slow to send, and the studio shows none of them.
        const review = await reviewRecording(level, request.tuning, file, options)
        return { ...review, metrics: undefined }
      }),

    readFootage: (jobId: number, request: RecordingRequest, fromMs: number) =>
      reading(jobId, request, async (level, file, options) => {
        const { footage } = await readFootage(level, file, {
          ...options,
          fromMs,
          mostBytes: MOST_FOOTAGE_BYTES,
        })
        const packed = packFootage(footage)
        return transfer(packed, [packed.buffer])
      }),

    problemHeat,

    scenarioOfProblem: (jobId: number, request: RecordingRequest, problem: RecordedProblem) =>
      reading(jobId, request, (level, file, options) =>
        makeScenario(level, request.tuning, file, problem, options),
      ),
  }
}

async function* chunksOf(name: string, contents: Blob): AsyncGenerator<Uint8Array> {
  const reader = contents.stream().getReader()
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(() => Promise.reject(changedOnDisk(name)))
      if (done) return
      yield value
    }
  } finally {
    await reader.cancel().catch(() => undefined)
  }
}

/** A browser reads a file only as it was when it was chosen. */
function changedOnDisk(file: string): DroverError {
  const message = 'The file has been changed, moved or deleted since it was opened.'
  return new DroverError({ code: 'recording-changed', file, message, remedy: 'Open it again.' })
}
