import { compareTunings, searchTunings, type ComparisonPool } from '@drover/core/internal/analysis/comparison'
import { withTaskPool, type TaskOptions } from '@drover/core/internal/analysis/tasks'
import type { Project } from '@drover/core/internal/project'
import type { EngineContext } from './engine-context.ts'
import { webTaskWorkers } from './web-task-workers.ts'

export function compareApi({ pipeline, asJob }: EngineContext) {
  const onPool =
    <Request, Result>(
      work: (pool: ComparisonPool, request: Request, options: TaskOptions) => Promise<Result>,
    ) =>
    (jobId: number, project: Project, request: Request): Promise<Result> =>
      asJob(jobId, (options) =>
        pipeline().withLevel(project, { signal: options.signal }, (level) =>
          withTaskPool(webTaskWorkers, level, (pool: ComparisonPool) => work(pool, request, options)),
        ),
      )
  return { compareTunings: onPool(compareTunings), searchTunings: onPool(searchTunings) }
}
