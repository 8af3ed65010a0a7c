// What the engine worker does for the page. There is one worker for each project that is opened.
import { recordScenario } from '@drover/core/internal/analysis/runs'
import type { BakeOptions, CacheStore } from '@drover/core/internal/bake/tiles'
import type { ValidateOptions } from '@drover/core/internal/bake/validation'
import { MAP_EXTENSIONS } from '@drover/core/internal/map'
import { Pipeline, previewMap, starterScenario } from '@drover/core/internal/pipeline'
import type { Problem } from '@drover/core/internal/problems'
import type { Project, ReadFile } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { Scenario } from '@drover/core/internal/simulation/scenario'
import { transfer } from 'comlink'
import { auditApi } from './audit-api.ts'
import { compareApi } from './compare-api.ts'
import { exchangeApi } from './exchange-api.ts'
import { huntApi } from './hunt-api.ts'
import { liveApi } from './live-api.ts'
import { MOST_PACKED_BYTES, packRun } from './packed-run.ts'
import { scenarioApi } from './play-api.ts'
import { recordingApi } from './recording-api.ts'
import { inBatches, nowAndThen, ShownBakes, type BakeRequest } from './shown-bakes.ts'
import type { ArrivingTile } from './tile-surfaces.ts'
import { validationApi } from './validation-api.ts'
import { webBakers, webCheckers } from './web-bakers.ts'

let pipeline: Pipeline
let reportProgress: (jobId: number, share: number) => void | Promise<void>
const shownBakes = new ShownBakes()
/** By file. The pipeline tells of a map only when it reads it. */
const otherScenes = new Map<string | undefined, Problem>()
const running = new Map<number, AbortController>()

async function asJob<Result>(id: number, work: (options: BakeOptions) => Promise<Result>): Promise<Result> {
  const controller = new AbortController()
  running.set(id, controller)
  try {
    return await work({
      signal: controller.signal,
      onProgress: ({ done, total }) => void reportProgress(id, done / Math.max(1, total)),
    })
  } finally {
    running.delete(id)
  }
}

function keepNote(note: Problem): void {
  if (note.code === 'other-scenes') otherScenes.set(note.file, note)
}

const context = { pipeline: () => pipeline, asJob }

export const engineApi = {
  ...auditApi(context),
  ...compareApi(context),
  ...exchangeApi(context),
  ...recordingApi(context),
  ...liveApi(context),
  ...huntApi(context),
  ...scenarioApi(context),

  start(read: ReadFile, onProgress: typeof reportProgress, cache: CacheStore): void {
    pipeline = new Pipeline({ read, bakers: webBakers, checkers: webCheckers, onNote: keepNote, cache })
    reportProgress = onProgress
  },

  cancel: (jobId: number) => running.get(jobId)?.abort(),

  /** The page asks for these, since importing them would bring the decoders and Recast along. */
  formats: () => ({
    mapExtensions: MAP_EXTENSIONS,
  }),

  previewMap,
  ...validationApi(() => pipeline),

  async geometry(project: Project, haveFilesChanged: boolean) {
    if (haveFilesChanged) {
      pipeline.forgetMaps()
      otherScenes.clear()
    }
    const geometry = await pipeline.geometry(project)
    const notes = project.maps.flatMap(
      ({ file, scene }) => (scene === undefined && otherScenes.get(file)) || [],
    )
    return { geometry, notes }
  },

  estimate: (project: Project) => pipeline.estimate(project),

  bake: (jobId: number, project: Project, request: BakeRequest, onTiles: (tiles: ArrivingTile[]) => void) =>
    asJob(jobId, async (options) => {
      const bake = await pipeline.bake(project, {
        ...options,
        force: request.force,
        onTile: inBatches(onTiles),
        pause: nowAndThen(),
      })
      return shownBakes.add(jobId, bake, request)
    }),

  compareBakes: shownBakes.compare.bind(shownBakes),

  validate: (jobId: number, project: Project, options: Pick<ValidateOptions, 'tuning' | 'occupants'>) =>
    asJob(jobId, ({ signal }) =>
      pipeline.validate(project, {
        ...options,
        signal,
        onProgress: ({ done, total }) => reportProgress(jobId, done / total),
      }),
    ),

  starterScenario: (project: Project) => pipeline.withLevel(project, {}, starterScenario),

  async run(jobId: number, project: Project, tuning: Tuning, scenario: Scenario) {
    const run = await asJob(jobId, ({ signal }) =>
      pipeline.withLevel(project, { signal }, (level) =>
        // Waiting for the page's reply lets a cancel in between slices.
        recordScenario(level, tuning, scenario, {
          signal,
          mostRecordingBytes: MOST_PACKED_BYTES,
          onProgress: (share) => reportProgress(jobId, share),
        }),
      ),
    )
    const packed = packRun(run)
    return transfer(packed, [packed.buffer])
  },
}

export type EngineApi = typeof engineApi
