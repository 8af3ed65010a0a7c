import type { CacheStore } from '@drover/core/internal/bake/tiles'
import { proxy, type Remote } from 'comlink'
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
  return (current = startEngine(storedTiles))
}

function startEngine(cache: CacheStore): Connection<EngineApi> {
  const started = spawnEngine()
  // If it cannot start, the call that follows says so.
  started
    .call((api) => api.start(proxy(readProjectFile), proxy(showProgress), proxy(cache)))
    .catch(() => undefined)
  return started
}

/**
 * Makes one call of an engine of its own, which ends with the call or the job. That is for work that would hold up
 * bakes and runs, or bake levels that are only trials. It reads the tile cache, and never writes it.
 */
export function callApart<Result>(
  job: Job,
  use: (api: Remote<EngineApi>) => Promise<Result>,
): Promise<Result> {
  const apart = startEngine({ ...storedTiles, save: () => Promise.resolve() })
  job.signal.addEventListener('abort', apart.terminate)
  return apart.call(use).finally(apart.terminate)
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
