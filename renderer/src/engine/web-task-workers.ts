import { remoteTaskWorker, type TaskWorkers } from '@drover/core/internal/analysis/tasks'
import { connect } from './workers.ts'
import TaskWorker from './task.worker.ts?worker'

/** Each worker holds the whole level. */
const MOST_WORKERS = 8

export const webTaskWorkers: TaskWorkers = {
  size: Math.min(MOST_WORKERS, navigator.hardwareConcurrency),
  spawn: () => remoteTaskWorker(connect(new TaskWorker())),
}
