import { DroverError, messageOf } from '../problems/index.ts'

interface Stoppable {
  terminate(): void
}

/** How a platform makes workers, and how many to run at once. A call to a worker must reject if it dies. */
export interface Workers<Worker extends Stoppable> {
  readonly size: number
  spawn(): Worker
}

/** Numbered items, of which any worker may be given any, and more than once. */
interface Work<Worker, Result> {
  readonly count: number
  /** How many items may share a message. */
  readonly mostInBatch: number
  /** One result an item. A `DroverError` ends the run; any other error is the worker's death. */
  perform(worker: Worker, indices: readonly number[]): Promise<readonly Result[]>
  onResult(index: number, result: Result): void
  /** The error for an item that has killed two workers. */
  diedTwice(index: number, cause: string): Error
}

/** While a worker is on one batch the next is already waiting for it. */
const BATCHES_IN_FLIGHT = 2
/** With fewer batches than this for each lane, one that waits behind another would leave some worker idle. */
const LEAST_BATCHES_IN_LANE = 4

/** Starts workers as they are needed, keeps them warm between runs, and replaces any that die. Runs must not overlap. */
export class WorkerPool<Worker extends Stoppable> {
  readonly #source: Workers<Worker>
  readonly #workers = new Map<number, Worker>()

  constructor(source: Workers<Worker>) {
    this.#source = source
  }

  get size(): number {
    return this.#source.size
  }

  /** Starts workers now, so that they load while the caller is still preparing their work. */
  start(most = Infinity): void {
    for (let slot = 0; slot < Math.min(most, this.size); slot++) this.#worker(slot)
  }

  /** Reports each item's result as it comes. An abort rejects at once, and stops the workers in mid-item. */
  async run<Result>(work: Work<Worker, Result>, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted()
    const { count } = work
    const lanes = this.size * (count > this.size * LEAST_BATCHES_IN_LANE ? BATCHES_IN_FLIGHT : 1)
    const batchSize = Math.min(work.mostInBatch, Math.ceil(count / (lanes * LEAST_BATCHES_IN_LANE)))
    const casualties: number[] = []
    let next = 0
    let hasFailed = false
    const isOver = (): boolean => hasFailed || signal?.aborted === true

    /** Gives the cause, if the worker dies. */
    const attempt = async (slot: number, indices: readonly number[]): Promise<string | undefined> => {
      const worker = this.#worker(slot)
      let results: readonly Result[]
      try {
        results = await work.perform(worker, indices)
      } catch (error) {
        if (error instanceof DroverError) throw error
        // Even if it still runs, its heap may be spoilt.
        this.#retire(slot, worker)
        return messageOf(error).replace(/\.$/, '')
      }
      if (!isOver()) results.forEach((result, at) => work.onResult(indices[at]!, result))
      return undefined
    }

    const feed = async (slot: number): Promise<void> => {
      while (next < count && !isOver()) {
        const indices = Array.from({ length: Math.min(batchSize, count - next) }, () => next++)
        if ((await attempt(slot, indices)) === undefined) continue
        // If every worker dies at once, the fault is not in any item, and the retry below will say so.
        if (casualties.push(...indices) >= lanes * batchSize) return
      }
    }

    const runAll = async (): Promise<void> => {
      while (next < count && !isOver()) {
        await Promise.all(Array.from({ length: lanes }, (_, lane) => feed(lane % this.size)))
        // One at a time, so that an item which kills a second worker is known by name.
        for (const index of casualties.splice(0)) {
          const cause = isOver() ? undefined : await attempt(0, [index])
          if (cause !== undefined) throw work.diedTwice(index, cause)
        }
      }
    }

    try {
      await untilAborted(runAll(), signal)
    } catch (error) {
      hasFailed = true
      this.dispose()
      throw error
    }
  }

  /** Stops every worker. The pool starts new ones if it is used again. */
  dispose(): void {
    for (const [slot, worker] of this.#workers) this.#retire(slot, worker)
  }

  #worker(slot: number): Worker {
    const worker = this.#workers.get(slot) ?? this.#source.spawn()
    this.#workers.set(slot, worker)
    return worker
  }

  #retire(slot: number, worker: Worker): void {
    if (this.#workers.get(slot) !== worker) return
    this.#workers.delete(slot)
    worker.terminate()
  }
}

/** Rejects as soon as `signal` aborts, without waiting for the work. */
async function untilAborted(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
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
