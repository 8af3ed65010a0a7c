import { transfer } from 'comlink'
import { DroverError } from '../../problems/index.ts'
import type { Connection, WorkerPool, Workers } from '../../workers/index.ts'
import { bakeTiles } from './bake-tile.ts'
import type { TileJob, TileResult } from './tile-job.ts'

export interface TileWorker {
  bake(jobs: readonly TileJob[]): Promise<TileResult[]>
  terminate(): void
}

export type Bakers = Workers<TileWorker>

/** Bakes on the caller's own thread, for tests and scripts. */
export const inlineBakers: Bakers = {
  size: 1,
  spawn: () => ({ bake: bakeTiles, terminate: () => undefined }),
}

/** Bakes on a thread that serves `bakeTiles`. The jobs' triangles are handed over, not copied. */
export function remoteBaker({ call, terminate }: Connection<typeof bakeTiles>): TileWorker {
  const buffersOf = (jobs: readonly TileJob[]) => jobs.map(({ corners }) => corners.buffer as ArrayBuffer)
  return { bake: (jobs) => call((bake) => bake(transfer(jobs, buffersOf(jobs)))), terminate }
}

/** Large enough that messages cost little, and small enough that workers finish together. */
const MOST_TILES_IN_BATCH = 8

/** A job is made only when it is sent, and made again if its worker dies. */
export function bakeOnPool(
  pool: WorkerPool<TileWorker>,
  jobs: readonly (() => TileJob)[],
  onResult: (index: number, result: TileResult) => void,
  signal?: AbortSignal,
): Promise<void> {
  return pool.run(
    {
      count: jobs.length,
      mostInBatch: MOST_TILES_IN_BATCH,
      perform: (worker, indices) => worker.bake(indices.map((index) => jobs[index]!())),
      onResult,
      diedTwice: (index, cause) => crashOn(jobs[index]!(), cause),
    },
    signal,
  )
}

function crashOn({ x, z }: TileJob, cause: string): DroverError {
  return new DroverError({
    code: 'bake-crashed',
    message: `Two workers in turn died while baking tile (${x}, ${z}): ${cause}.`,
    remedy: 'Lower bake.tileCells, or raise bake.cellSizeYards, so that each tile needs less memory.',
  })
}
