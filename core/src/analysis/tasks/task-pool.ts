import { DroverError } from '../../problems/index.ts'
import { levelDataOf, type Level, type LevelData } from '../../runtime/navigation/index.ts'
import { WorkerPool } from '../../workers/index.ts'
import type { Tasks, TaskWorker, TaskWorkers } from './task.ts'

export interface TaskOptions {
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((progress: { done: number; total: number }) => void) | undefined
}

type LoadedWorker = Omit<TaskWorker, 'load'>

/**
 * Runs named tasks on a `WorkerPool` whose workers each hold a copy of one level. Each input is a message, so make one
 * worth a few milliseconds.
 */
export class TaskPool<Served extends Tasks> {
  readonly #pool: WorkerPool<LoadedWorker>

  constructor(workers: TaskWorkers, level: Level) {
    const data = levelDataOf(level)
    this.#pool = new WorkerPool({ size: workers.size, spawn: () => loaded(workers.spawn(), data) })
  }

  /** The results, in the order of the inputs. An abort rejects at once, and stops the workers in mid-task. */
  async run<Name extends keyof Served & string>(
    task: Name,
    inputs: readonly Parameters<Served[Name]>[1][],
    { signal, onProgress }: TaskOptions = {},
  ): Promise<Awaited<ReturnType<Served[Name]>>[]> {
    const results = new Array<unknown>(inputs.length)
    let done = 0
    await this.#pool.run(
      {
        count: inputs.length,
        mostInBatch: 1,
        perform: (worker, indices) => Promise.all(indices.map((index) => worker.run(task, inputs[index]))),
        onResult(index, result) {
          results[index] = result
          onProgress?.({ done: ++done, total: inputs.length })
        },
        diedTwice: (_, cause) =>
          new DroverError({
            code: 'worker-died',
            message: `A second worker died while running "${task}": ${cause}.`,
            remedy: 'Each worker holds the whole level, so on a large map use fewer (--jobs).',
          }),
      },
      signal,
    )
    return results as Awaited<ReturnType<Served[Name]>>[]
  }

  /** Stops every worker. */
  dispose(): void {
    this.#pool.dispose()
  }
}

/** Lends `work` a pool, and stops its workers afterwards. */
export async function withTaskPool<Served extends Tasks, Result>(
  workers: TaskWorkers,
  level: Level,
  work: (pool: TaskPool<Served>) => Promise<Result>,
): Promise<Result> {
  const pool = new TaskPool<Served>(workers, level)
  try {
    return await work(pool)
  } finally {
    pool.dispose()
  }
}

function loaded(worker: TaskWorker, level: LevelData): LoadedWorker {
  const hasLevel = worker.load(level)
  return {
    run: (task, input) => hasLevel.then(() => worker.run(task, input)),
    terminate: () => worker.terminate(),
  }
}
