import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import { remoteTaskWorker, type TaskWorkers } from '../analysis/tasks/index.ts'
import { remoteBaker, type Bakers } from '../bake/tiles/index.ts'
import { remoteChecker, type Checkers } from '../bake/validation/index.ts'
import { connect, type Connection } from '../workers/index.ts'

/** Bakes on worker threads that run `script`, which must serve `bakeTiles`. */
export function threadBakers(script: URL, size = availableParallelism()): Bakers {
  return { size, spawn: () => remoteBaker(spawnThread(script)) }
}

/** Validates on worker threads that run `script`, which must serve `checkPatches`. */
export function threadCheckers(script: URL, size = availableParallelism()): Checkers {
  return { size, spawn: () => remoteChecker(spawnThread(script)) }
}

/** Runs tasks on worker threads that run `script`, which must serve a `TaskServer`. */
export function threadWorkers(script: URL, size = availableParallelism()): TaskWorkers {
  return { size, spawn: () => remoteTaskWorker(spawnThread(script)) }
}

function spawnThread<Api>(script: URL): Connection<Api> {
  const thread = new Worker(script)
  return connect({
    port: nodeEndpoint(thread),
    onDeath(die) {
      thread.on('error', die)
      thread.on('exit', (status) => die(new Error(`it exited with status ${status}`)))
    },
    stop: () => void thread.terminate(),
  })
}
