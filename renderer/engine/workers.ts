import { DroverError, messageOf, type Problem } from '@drover/core/internal/problems'
import { transferHandlers, wrap, type Remote, type TransferHandler } from 'comlink'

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

export interface Connection<Api> {
  /** Rejects if the worker dies or is stopped, where a bare call would wait for ever. */
  readonly call: <Result>(use: (api: Remote<Api>) => Promise<Result>) => Promise<Result>
  readonly terminate: () => void
  readonly isAlive: () => boolean
}

export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker)
  const waiting = new Set<(death: Error) => void>()
  let death: Error | undefined

  function die(reason: string): void {
    death ??= new Error(reason)
    worker.terminate()
    for (const reject of waiting) reject(death)
  }
  worker.addEventListener('error', (event) => {
    // Left to rise, a bake worker's error would count as the engine's own, and end that too.
    event.preventDefault()
    die(`A worker stopped: ${event.message || 'it could not start'}.`)
  })

  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        if (death) throw death
        waiting.add(reject)
        void use(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
      }),
    terminate: () => die('The worker was stopped.'),
    isAlive: () => !death,
  }
}
