import { availableParallelism } from 'node:os'
import { parentPort, Worker } from 'node:worker_threads'
import { bakeTiles, type Bakers, type TileJob, type TileResult, type TileWorker } from '../bake/index.ts'

/** Bakes on worker threads that run `script`, which must call `serveTileJobs`. */
export function threadBakers(script: URL, size = availableParallelism()): Bakers {
  return { size, spawn: () => spawnThread(script) }
}

/** The whole of a worker's script. A bake that throws ends the thread, as it must: its heap may be spoilt. */
export function serveTileJobs(): void {
  const port = parentPort!
  port.on('message', (jobs: TileJob[]) => void bakeTiles(jobs).then((results) => port.postMessage(results)))
}

function spawnThread(script: URL): TileWorker {
  const thread = new Worker(script)
  /** A thread answers in the order that it is asked. */
  const waiting: { resolve(results: TileResult[]): void; reject(error: Error): void }[] = []
  let death: Error | undefined

  function die(error: Error): void {
    death ??= error
    for (const caller of waiting.splice(0)) caller.reject(death)
  }
  thread.on('message', (results: TileResult[]) => waiting.shift()?.resolve(results))
  thread.on('error', die)
  thread.on('exit', (status) => die(new Error(`it exited with status ${status}`)))

  return {
    bake: (jobs) =>
      new Promise((resolve, reject) => {
        if (death) throw death
        waiting.push({ resolve, reject })
        thread.postMessage(
          jobs,
          jobs.map(({ corners }) => corners.buffer as ArrayBuffer),
        )
      }),
    terminate: () => void thread.terminate(),
  }
}
