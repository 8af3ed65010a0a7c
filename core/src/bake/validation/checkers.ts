import { transfer } from 'comlink'
import { DroverError } from '../../problems/index.ts'
import { decodeText } from '../../text/index.ts'
import { WorkerPool, type Connection, type Workers } from '../../workers/index.ts'
import { TileCache, type CacheStore } from '../tiles/index.ts'
import { checkPatches, type Answer, type PatchJob, type Topic } from './patch/jobs.ts'

interface PatchWorker {
  check(jobs: readonly PatchJob[]): Promise<Uint8Array[]>
  terminate(): void
}

export type Checkers = Workers<PatchWorker>

/** Checks on the caller's own thread, for tests and scripts. */
export const inlineCheckers: Checkers = {
  size: 1,
  spawn: () => ({ check: checkPatches, terminate: () => undefined }),
}

/** Checks on a thread that serves `checkPatches`. The jobs' triangles are handed over, not copied. */
export function remoteChecker({ call, terminate }: Connection<typeof checkPatches>): PatchWorker {
  const buffersOf = (jobs: readonly PatchJob[]) =>
    jobs.map(({ site }) => site.soup.corners.buffer as ArrayBuffer)
  return { check: (jobs) => call((check) => check(transfer(jobs, buffersOf(jobs)))), terminate }
}

export interface Question<Asked extends Topic> {
  /** A hash of all that the job holds. Equal keys mean equal answers. */
  readonly key: string
  /** A job is made only when a worker is ready for it, since it is large. */
  job(): PatchJob<Asked>
}

export interface AskOptions {
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((share: number) => void) | undefined
}

/** Neighbouring patches share tiles, and a batch carries each only once. */
const MOST_IN_BATCH = 32
/** Each takes some 100 MB, and a small level, or one that has been checked before, has no use for more. */
const EARLY_WORKERS = 2

/** Puts questions about patches to the workers, unless their answers are known. Calls must not overlap. */
export class Answers {
  readonly #pool: WorkerPool<PatchWorker>
  readonly #cache: TileCache
  readonly #parsed = new WeakMap<Uint8Array, unknown>()
  #used = new Set<string>()

  constructor(checkers: Checkers, store?: CacheStore) {
    this.#pool = new WorkerPool(checkers)
    this.#cache = new TileCache(store)
  }

  /** So that they load while the questions are being prepared. */
  startWorkers(): void {
    this.#pool.start(EARLY_WORKERS)
  }

  async to<Asked extends Topic>(
    questions: readonly Question<Asked>[],
    { signal, onProgress }: AskOptions,
  ): Promise<Answer<Asked>[]> {
    await this.#cache.ready()
    const open = questions.filter(({ key }) => !this.#cache.has(key))
    let done = 0
    await this.#pool.run<Uint8Array>(
      {
        count: open.length,
        mostInBatch: MOST_IN_BATCH,
        perform: (worker, indices) => worker.check(indices.map((index) => open[index]!.job())),
        onResult: (index, answer) => {
          this.#cache.set(open[index]!.key, answer)
          onProgress?.(++done / open.length)
        },
        diedTwice: (_, cause) =>
          new DroverError({
            code: 'validation-crashed',
            message: `Two workers in turn died while validating the same ground: ${cause}.`,
            remedy: 'Free some memory, or validate a part of the level, by bake.bounds or a smaller window.',
          }),
      },
      signal,
    )
    return questions.map(({ key }) => {
      const bytes = this.#cache.get(key)!
      this.#used.add(key)
      if (!this.#parsed.has(bytes)) this.#parsed.set(bytes, JSON.parse(decodeText(bytes)))
      return this.#parsed.get(bytes) as Answer<Asked>
    })
  }

  /** Forgets the oldest answers that have not been asked for since the last call. */
  trim(): void {
    this.#cache.trim(this.#used)
    this.#used = new Set()
  }

  /** Stops the workers, and waits until the cache has been written. */
  dispose(): Promise<void> {
    this.#pool.dispose()
    return this.#cache.save()
  }
}
