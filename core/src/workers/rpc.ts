// Calls between threads, for Node's and a browser's alike. Comlink carries them; this adds errors and deaths.
import {
  expose,
  releaseProxy,
  transferHandlers,
  wrap,
  type Endpoint,
  type Remote,
  type TransferHandler,
} from 'comlink'
import { DroverError, messageOf, type Problem } from '../problems/index.ts'

// Comlink keeps only the message of what is thrown, and a DroverError must arrive with its problems.
const thrown: TransferHandler<
  { value: unknown },
  { message: string; problems: readonly Problem[] | undefined }
> = {
  ...(transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>),
  serialize: ({ value }) => [
    { message: messageOf(value), problems: value instanceof DroverError ? value.problems : undefined },
    [],
  ],
  deserialize({ message, problems }) {
    throw problems ? new DroverError(problems) : new Error(message)
  },
}
transferHandlers.set('throw', thrown)

/** A worker's side. In a browser it needs no `port`. */
export function serve(api: object, port?: Endpoint): void {
  expose(api, port)
}

/** What a platform knows about one of its threads. */
interface Thread {
  readonly port: Endpoint
  onDeath(listener: (death: Error) => void): void
  stop(): void
}

export interface Connection<Api> {
  /** Rejects if the worker dies or is stopped, where a bare call would wait for ever. */
  readonly call: <Result>(use: (api: Remote<Api>) => Promise<Result>) => Promise<Result>
  readonly terminate: () => void
  readonly isAlive: () => boolean
}

/** The caller's side of a thread that serves `Api`. */
export function connect<Api>(thread: Thread): Connection<Api> {
  const api = wrap<Api>(thread.port)
  const waiting = new Set<(death: Error) => void>()
  let death: Error | undefined

  function die(cause: Error): void {
    if (death) return
    death = cause
    // Comlink holds the worker until `api` is collected, and through its listeners the worker holds `api`.
    api[releaseProxy]()
    thread.stop()
    for (const reject of waiting) reject(death)
  }
  thread.onDeath(die)

  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        if (death) throw death
        waiting.add(reject)
        void use(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
      }),
    terminate: () => die(new Error('The worker was stopped.')),
    isAlive: () => !death,
  }
}
