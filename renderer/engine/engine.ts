import { proxy } from 'comlink'
import { readProjectFile } from '../project/session.ts'
import { dropJobs, showProgress, type Job } from './jobs.ts'
import { storedTiles } from './stored-tiles.ts'
import type { EngineApi } from './worker/engine-api.ts'
import EngineWorker from './worker/engine.worker.ts?worker'
import { connect, type Connection } from './workers.ts'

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
  dropJobs('import', 'reimport', 'map', 'estimate', 'bake', 'validate', 'scenario', 'run', 'export')
  current?.terminate()
  current = undefined
}
