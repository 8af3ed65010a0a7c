export { TaskPool, withTaskPool, type TaskOptions } from './task-pool.ts'
export { inlineWorkers, remoteTaskWorker, TaskServer } from './task-server.ts'
export type { Tasks, TaskWorkers } from './task.ts'
