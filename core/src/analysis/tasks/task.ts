import type { Problem } from '../../problems/index.ts'
import type { Level, LevelData } from '../../runtime/navigation/index.ts'

/**
 * Work by name. Inputs and results are plain data. A result must follow from the level and the input alone, since
 * any worker may be given any input.
 */
export type Tasks = Readonly<Record<string, (level: Level, input: never) => unknown>>

export type TaskRequest = { readonly level: LevelData } | { readonly task: string; readonly input: unknown }

/** A `DroverError` comes back as its problems. Any other error is a bug, and is the worker's death. */
export type TaskReply = { readonly result: unknown } | { readonly problems: readonly Problem[] }

/** A thread whose script hands each request to a `TaskServer`. `ask` must reject if the thread dies. */
export interface TaskWorker {
  ask(request: TaskRequest): Promise<TaskReply>
  terminate(): void
}

/** How a platform makes workers, and how many to run at once. */
export interface TaskWorkers {
  readonly size: number
  spawn(): TaskWorker
}
