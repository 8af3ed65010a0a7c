import { proxy } from 'comlink'
import type { EngineApi } from '../engine/engine-api.ts'
import { connect, type Connection } from '../engine/workers.ts'
import { dropAllJobs, showProgress, type Job } from './jobs.ts'
import { readProjectFile } from './session.ts'
import { storedTiles } from './stored-tiles.ts'
import EngineWorker from '../engine/engine.worker.ts?worker'

export const spawnEngine = (): Connection<EngineApi> => connect<EngineApi>(new EngineWorker())

let current: Connection<EngineApi> | undefined

/** The open project's engine, which starts when it is first needed, and again if it has died. */
export function engine(): Connection<EngineApi> {
  if (current?.isAlive()) return current
  current = spawnEngine()

  // If it cannot start, the call that follows says so.
  current
    .call((api) => api.start(proxy(readProjectFile), proxy(showProgress), proxy(storedTiles)))
    .catch(() => undefined)
  return current
}

/** The engine, told to drop `job` if that is cancelled. */
export function engineFor(job: Job): Connection<EngineApi> {
  const connection = engine()
  job.signal.addEventListener(
    'abort',
    () => void connection.call((api) => api.cancel(job.id)).catch(() => undefined),
  )
  return connection
}

/** Frees all that it holds, its bake workers included. */
export function stopEngine(): void {
  dropAllJobs()
  current?.terminate()
  current = undefined
}
