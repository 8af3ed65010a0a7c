import type { TaskWorkers } from '@drover/core/internal/analysis/tasks'
import { threadWorkers } from '@drover/core/internal/node'

/** One a core, unless `jobs` says otherwise. */
export const taskWorkers = (jobs?: number): TaskWorkers =>
  threadWorkers(new URL('./task-worker.js', import.meta.url), jobs)
