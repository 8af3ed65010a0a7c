import {
  examineFault,
  fateOf,
  hunt,
  type Fate,
  type Fault,
  type HuntInput,
  type HuntReport,
} from '@drover/core/internal/analysis/hunt'
import type { Project } from '@drover/core/internal/project'
import type { Tuning } from '@drover/core/internal/runtime/tuning'
import type { EngineContext } from './engine-context.ts'
import { webTaskWorkers as workers } from './web-task-workers.ts'

export interface HuntChoices {
  readonly runs: number
  readonly seed: number
  readonly isStrict: boolean
}

type Texts = HuntInput['documents']

export function huntApi({ pipeline, asJob }: EngineContext) {
  const inputOf = (documents: Texts): HuntInput => ({
    documents,
    withLevel: (project, work) => pipeline().withLevel(project, {}, work),
  })

  return {
    /** These two are for an engine of their own, and are cancelled by stopping it. */
    hunt: (documents: Texts, choices: HuntChoices, onReport: (report: HuntReport) => void) =>
      hunt(inputOf(documents), { ...choices, workers, onReport }),

    examineFault: (documents: Texts, fault: Fault, isStrict: boolean) =>
      examineFault(inputOf(documents), fault, { workers, isStrict }),

    fatesOf: (jobId: number, project: Project, tuning: Tuning, faults: readonly Fault[]) =>
      asJob(jobId, ({ signal }) =>
        pipeline().withLevel(project, { signal }, async (level) => {
          const fates: Fate[] = []
          for (const fault of faults) {
            // The break lets in a cancel, a bake or a run.
            await new Promise((resolve) => setTimeout(resolve))
            signal?.throwIfAborted()
            fates.push(fateOf(level, tuning, fault))
          }
          return fates
        }),
      ),
  }
}
