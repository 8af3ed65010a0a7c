import { untilAborted } from '../../bake/tiles/index.ts'
import { DroverError, messageOf } from '../../problems/index.ts'
import { levelDataOf, type Level, type LevelData } from '../../runtime/navigation/index.ts'
import type { TaskRequest, Tasks, TaskWorker, TaskWorkers } from './task.ts'

export interface TaskOptions {
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((progress: { done: number; total: number }) => void) | undefined
}

/** While a worker runs one input the next is already waiting for it. */
const INPUTS_IN_FLIGHT = 2

interface Member {
  readonly worker: TaskWorker
  readonly hasLevel: Promise<unknown>
}

/**
 * Runs named tasks on workers that each hold a copy of one level. Workers start as they are needed and stay warm
 * until `dispose`. Each input is a message, so make one worth a few milliseconds. Runs must not overlap.
 */
export class TaskPool<Served extends Tasks> {
  readonly #workers: TaskWorkers
  readonly #level: LevelData
  readonly #members: Member[] = []

  constructor(workers: TaskWorkers, level: Level) {
    this.#workers = workers
    this.#level = levelDataOf(level)
  }

  /** The results, in the order of the inputs. An abort rejects at once, and stops the workers in mid-task. */
  async run<Name extends keyof Served & string>(
    task: Name,
    inputs: readonly Parameters<Served[Name]>[1][],
    { signal, onProgress }: TaskOptions = {},
  ): Promise<Awaited<ReturnType<Served[Name]>>[]> {
    signal?.throwIfAborted()
    const results = new Array<unknown>(inputs.length)
    const state = { next: 0, done: 0, isOver: false }
    const isOver = (): boolean => state.isOver

    const feed = async ({ worker, hasLevel }: Member): Promise<void> => {
      await hasLevel
      while (state.next < inputs.length && !isOver()) {
        const index = state.next++
        results[index] = await ask(worker, { task, input: inputs[index] })
        if (!isOver()) onProgress?.({ done: ++state.done, total: inputs.length })
      }
    }

    try {
      const size = Math.min(this.#workers.size, inputs.length)
      // With few inputs, one that waits behind another would leave some worker idle.
      const lanes = size * (inputs.length > 4 * size ? INPUTS_IN_FLIGHT : 1)
      const feeding = Array.from({ length: lanes }, (_, lane) => feed(this.#member(lane % size)))
      await untilAborted(Promise.all(feeding), signal)
    } catch (error) {
      state.isOver = true
      this.dispose()
      throw error
    }
    return results as Awaited<ReturnType<Served[Name]>>[]
  }

  /** Stops every worker. The pool starts new ones if it is used again. */
  dispose(): void {
    for (const { worker } of this.#members.splice(0)) worker.terminate()
  }

  #member(slot: number): Member {
    if (!this.#members[slot]) {
      const worker = this.#workers.spawn()
      this.#members[slot] = { worker, hasLevel: ask(worker, { level: this.#level }) }
    }
    return this.#members[slot]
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

async function ask(worker: TaskWorker, request: TaskRequest): Promise<unknown> {
  const reply = await worker.ask(request).catch((death: unknown) => {
    throw new DroverError({
      code: 'worker-died',
      message: `A worker died while ${'task' in request ? `running "${request.task}"` : 'loading the level'}: ${messageOf(death).replace(/\.$/, '')}.`,
      remedy: 'Run it again. Each worker holds the whole level, so on a large map use fewer (--jobs).',
    })
  })
  if ('problems' in reply) throw new DroverError(reply.problems)
  return reply.result
}
