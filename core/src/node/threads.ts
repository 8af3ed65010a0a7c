import { availableParallelism } from 'node:os'
import { parentPort, Worker } from 'node:worker_threads'
import {
  TaskServer,
  type TaskReply,
  type TaskRequest,
  type Tasks,
  type TaskWorkers,
} from '../analysis/tasks/index.ts'
import { bakeTiles, type Bakers, type TileJob, type TileResult } from '../bake/tiles/index.ts'

/** Bakes on worker threads that run `script`, which must call `serveTileJobs`. */
export function threadBakers(script: URL, size = availableParallelism()): Bakers {
  return {
    size,
    spawn() {
      const { ask, terminate } = spawnThread<readonly TileJob[], TileResult[]>(script)
      const buffersOf = (jobs: readonly TileJob[]) => jobs.map(({ corners }) => corners.buffer as ArrayBuffer)
      return { bake: (jobs) => ask(jobs, buffersOf(jobs)), terminate }
    },
  }
}

/** Runs tasks on worker threads that run `script`, which must call `serveTasks`. */
export function threadWorkers(script: URL, size = availableParallelism()): TaskWorkers {
  return { size, spawn: () => spawnThread<TaskRequest, TaskReply>(script) }
}

/** The whole of a baker's script. */
export const serveTileJobs = (): void => serve(bakeTiles)

/** The whole of a task worker's script. */
export const serveTasks = (tasks: Tasks): void => serve(new TaskServer(tasks).ask)

/** An answer that throws ends the thread, as it must: its heap may be spoilt. */
function serve(answer: (request: never) => Promise<unknown>): void {
  const port = parentPort!
  port.on('message', (request) => void answer(request as never).then((reply) => port.postMessage(reply)))
}

interface Thread<Request, Reply> {
  readonly ask: (request: Request, transfer?: ArrayBuffer[]) => Promise<Reply>
  readonly terminate: () => void
}

function spawnThread<Request, Reply>(script: URL): Thread<Request, Reply> {
  const thread = new Worker(script)
  /** A thread answers in the order that it is asked. */
  const waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = []
  let death: Error | undefined

  function die(error: Error): void {
    death ??= error
    for (const caller of waiting.splice(0)) caller.reject(death)
  }
  thread.on('message', (reply: Reply) => waiting.shift()?.resolve(reply))
  thread.on('error', die)
  thread.on('exit', (status) => die(new Error(`it exited with status ${status}`)))

  return {
    ask: (request, transfer) =>
      new Promise((resolve, reject) => {
        if (death) throw death
        thread.postMessage(request, transfer)
        waiting.push({ resolve, reject })
      }),
    terminate: () => void thread.terminate(),
  }
}
