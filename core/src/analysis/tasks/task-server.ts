import { DroverError } from '../../problems/index.ts'
import { levelFromData, type Level } from '../../runtime/navigation/index.ts'
import type { TaskReply, TaskRequest, Tasks, TaskWorker, TaskWorkers } from './task.ts'

/** A worker's side of a pool. It holds a copy of the level, and answers in the order that it is asked. */
export class TaskServer implements TaskWorker {
  readonly #tasks: Tasks
  #level: Level | undefined
  #busy: Promise<unknown> = Promise.resolve()

  constructor(tasks: Tasks) {
    this.#tasks = tasks
  }

  readonly ask = (request: TaskRequest): Promise<TaskReply> => {
    const reply = this.#busy.then(() => this.#answer(request))
    this.#busy = reply.catch(() => undefined)
    return reply
  }

  /** Frees the level, once what was asked has been answered. */
  terminate(): void {
    void this.#busy.then(() => this.#level?.dispose())
  }

  async #answer(request: TaskRequest): Promise<TaskReply> {
    if ('level' in request) {
      this.#level = await levelFromData(request.level)
      return { result: undefined }
    }
    const task = this.#tasks[request.task]
    if (!task || !this.#level) throw new Error(`it cannot run the task "${request.task}"`)
    try {
      return { result: await task(this.#level, request.input as never) }
    } catch (error) {
      if (error instanceof DroverError) return { problems: error.problems }
      throw error
    }
  }
}

/** Runs tasks on the caller's own thread, for tests and scripts. */
export function inlineWorkers(tasks: Tasks, size = 1): TaskWorkers {
  return { size, spawn: () => new TaskServer(tasks) }
}
