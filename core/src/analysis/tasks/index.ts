export { TaskPool, withTaskPool, type TaskOptions } from './task-pool.ts'
export { inlineWorkers, remoteTaskWorker, TaskServer } from './task-server.ts'
export type { TaskWorkers } from './task.ts'
