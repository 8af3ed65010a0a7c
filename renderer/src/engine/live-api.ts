import { LiveReview } from '@drover/core/internal/analysis/live'

import { DroverError } from '@drover/core/internal/problems'
import type { Project } from '@drover/core/internal/project'
import type { RecordBatch } from '@drover/core/internal/runtime/live'
import type { Level } from '@drover/core/internal/runtime/navigation'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import { transfer } from 'comlink'
import type { EngineContext } from './engine-context.ts'
import { packFootage } from './packed-run.ts'

export function liveApi(engine: EngineContext) {
  const live = new LiveReview()
  return {
    /** Without a project that is baked, the records are kept and not judged. */
    async hearGame(batches: readonly RecordBatch[], project: Project | undefined, tuning: Tuning) {
      const hear = (level?: Level) => {
        live.hear(batches, level, tuning)
        const frames = live.footage()
        const footage = frames && packFootage(frames)
        const seen = { run: live.run, verdict: live.verdict(), footage, fault: live.fault }
        return transfer(seen, footage ? [footage.buffer] : [])
      }
      if (!project) return hear()
      try {
        return await engine.pipeline().withLevel(project, {}, hear)
      } catch (error) {
        // Why the level cannot be had is shown elsewhere, and no record must be lost over it.
        if (error instanceof DroverError) return hear()
        throw error
      }
    },
    keptOfGame: () => new Blob(live.kept()),
  }
}

export type SeenOfGame = Awaited<ReturnType<ReturnType<typeof liveApi>['hearGame']>>
