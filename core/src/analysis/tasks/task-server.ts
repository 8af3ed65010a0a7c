import { levelFromData, type Level, type LevelData } from '../../runtime/navigation/index.ts'
import type { Connection } from '../../workers/index.ts'
import type { Tasks, TaskWorker, TaskWorkers } from './task.ts'

/** A worker's side of a `TaskPool`. It holds a copy of the level, and does one thing at a time, in the order asked. */
export class TaskServer implements TaskWorker {
  readonly #tasks: Tasks
  #level: Level | undefined
  #busy: Promise<unknown> = Promise.resolve()

  constructor(tasks: Tasks) {
    this.#tasks = tasks
  }

  async load(level: LevelData): Promise<void> {
    await this.#inTurn(async () => (this.#level = await levelFromData(level)))
  }

  run(name: string, input: unknown): Promise<unknown> {
    return this.#inTurn(() => {
      const task = this.#tasks[name]
      if (!task || !this.#level) throw new Error(`it cannot run the task "${name}"`)
      return task(this.#level, input as never)
    })
  }

  /** Frees the level, once what was asked has been answered. */
  terminate(): void {
    void this.#inTurn(() => this.#level?.dispose())
  }

  #inTurn(work: () => unknown): Promise<unknown> {
    const result = this.#busy.then(work)
    this.#busy = result.catch(() => undefined)
    return result
  }
}

/** Runs tasks on the caller's own thread, for tests and scripts. */
export function inlineWorkers(tasks: Tasks, size = 1): TaskWorkers {
  return { size, spawn: () => new TaskServer(tasks) }
}

/** Runs tasks on a thread that serves a `TaskServer`. */
export function remoteTaskWorker({ call, terminate }: Connection<TaskServer>): TaskWorker {
  return {
    load: (level) => call((server) => server.load(level)),
    run: (task, input) => call((server) => server.run(task, input)),
    terminate,
  }
}
