import type { Level, LevelData } from '../../runtime/navigation/index.ts'
import type { Workers } from '../../workers/index.ts'

/**
 * Work by name. Inputs and results are plain data. A result must follow from the level and the input alone, since
 * any worker may be given any input.
 */
export type Tasks = Readonly<Record<string, (level: Level, input: never) => unknown>>

/** It is given a level once, and then runs tasks on it. */
export interface TaskWorker {
  load(level: LevelData): Promise<void>
  run(task: string, input: unknown): Promise<unknown>
  terminate(): void
}

export type TaskWorkers = Workers<TaskWorker>
