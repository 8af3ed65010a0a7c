import { DroverError, messageOf } from '../../problems/index.ts'
import { bakeTiles } from './bake-tile.ts'
import type { TileJob, TileResult } from './tile-job.ts'

/** A thread whose script calls `bakeTiles`. `bake` must reject if the thread dies. */
export interface TileWorker {
  bake(jobs: readonly TileJob[]): Promise<TileResult[]>
  terminate(): void
}

/** How a platform makes workers, and how many to run at once. */
export interface Bakers {
  readonly size: number
  spawn(): TileWorker
}

/** Bakes on the caller's own thread, for tests and scripts. */
export const inlineBakers: Bakers = {
  size: 1,
  spawn: () => ({ bake: bakeTiles, terminate: () => undefined }),
}

/** Large enough that messages cost little, and small enough that workers finish together. */
const MOST_TILES_IN_BATCH = 8
/** While a worker bakes one batch the next is already waiting for it. */
const BATCHES_IN_FLIGHT = 2

/** Keeps its workers warm between bakes, and replaces any that die. */
export class WorkerPool {
  readonly #bakers: Bakers
  readonly #workers = new Map<number, TileWorker>()

  constructor(bakers: Bakers) {
    this.#bakers = bakers
  }

  get size(): number {
    return this.#bakers.size
  }

  /** Reports each job's result as it comes. An abort rejects at once, and stops the workers in mid-tile. */
  async run(
    jobs: readonly (() => TileJob)[],
    onResult: (index: number, result: TileResult) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    signal?.throwIfAborted()
    const batchSize = Math.min(
      MOST_TILES_IN_BATCH,
      Math.ceil(jobs.length / (this.size * BATCHES_IN_FLIGHT * 4)),
    )
    const state = { next: 0, isOver: false }
    const casualties: number[] = []

    const attempt = async (
      slot: number,
      indices: readonly number[],
    ): Promise<{ death: unknown } | undefined> => {
      const worker = this.#worker(slot)
      const batch = indices.map((index) => jobs[index]!())
      let results: TileResult[]
      try {
        results = await worker.bake(batch)
      } catch (death) {
        this.#retire(slot, worker)
        return { death }
      }
      if (!state.isOver) results.forEach((result, at) => onResult(indices[at]!, result))
      return undefined
    }

    const feed = async (slot: number): Promise<void> => {
      while (state.next < jobs.length && !state.isOver) {
        const indices = Array.from(
          { length: Math.min(batchSize, jobs.length - state.next) },
          () => state.next++,
        )
        const failure = await attempt(slot, indices)
        if (!failure) continue
        // If every worker dies at once, the fault is not in any tile, and the retry below will say so.
        if (casualties.push(...indices) > this.size * BATCHES_IN_FLIGHT * batchSize) return
      }
    }

    const runAll = async (): Promise<void> => {
      while ((state.next < jobs.length || casualties.length > 0) && !state.isOver) {
        await Promise.all(
          Array.from({ length: this.size * BATCHES_IN_FLIGHT }, (_, lane) => feed(lane % this.size)),
        )
        // One at a time, so that a tile which kills a fresh worker is known by name.
        for (
          let index = casualties.shift();
          index !== undefined && !signal?.aborted;
          index = casualties.shift()
        ) {
          const failure = await attempt(0, [index])
          if (failure) throw diedTwice(jobs[index]!(), failure.death)
        }
      }
    }

    try {
      await untilAborted(runAll(), signal)
    } catch (error) {
      state.isOver = true
      this.dispose()
      throw error
    }
  }

  /** Stops every worker. The pool starts new ones if it is used again. */
  dispose(): void {
    for (const [slot, worker] of this.#workers) this.#retire(slot, worker)
  }

  #worker(slot: number): TileWorker {
    const worker = this.#workers.get(slot) ?? this.#bakers.spawn()
    this.#workers.set(slot, worker)
    return worker
  }

  #retire(slot: number, worker: TileWorker): void {
    if (this.#workers.get(slot) !== worker) return
    this.#workers.delete(slot)
    worker.terminate()
  }
}

/** Rejects as soon as `signal` aborts, without waiting for the work. */
export async function untilAborted(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
  let onAbort = (): void => undefined
  const aborted = new Promise<void>((resolve) => (onAbort = resolve))
  signal?.addEventListener('abort', onAbort)
  try {
    await Promise.race([work, aborted])
    signal?.throwIfAborted()
  } finally {
    signal?.removeEventListener('abort', onAbort)
  }
}

function diedTwice({ x, z }: TileJob, death: unknown): DroverError {
  return new DroverError({
    code: 'bake-crashed',
    message: `Two workers in turn died while baking tile (${x}, ${z}): ${messageOf(death).replace(/\.$/, '')}.`,
    remedy: 'Lower bake.tileCells, or raise bake.cellSizeYards, so that each tile needs less memory.',
  })
}
