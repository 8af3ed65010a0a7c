export { TaskPool, withTaskPool, type TaskOptions } from './task-pool.ts'
export { inlineWorkers, TaskServer } from './task-server.ts'
export type { TaskReply, TaskRequest, Tasks, TaskWorkers } from './task.ts'
