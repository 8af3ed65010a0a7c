import { DroverError, messageOf, type Problem } from '@drover/core/internal/problems'
import { expose, releaseProxy, transferHandlers, wrap, type Remote, type TransferHandler } from 'comlink'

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

/** The ports of the worker that is being called. Comlink has serialised a call's arguments by the time it returns. */
let portsOfCallee: MessagePort[] | undefined

// A worker that is stopped never releases the callbacks it was lent, and their ports would hold them for ever.
const lent: TransferHandler<object, MessagePort> = {
  ...(transferHandlers.get('proxy') as TransferHandler<object, MessagePort>),
  serialize(value) {
    const { port1, port2 } = new MessageChannel()
    expose(value, port1)
    portsOfCallee?.push(port1)
    return [port2, [port2]]
  },
}
transferHandlers.set('proxy', lent)

export interface Connection<Api> {
  /** Rejects if the worker dies or is stopped, where a bare call would wait for ever. */
  readonly call: <Result>(use: (api: Remote<Api>) => Promise<Result>) => Promise<Result>
  readonly terminate: () => void
  readonly isAlive: () => boolean
}

export function connect<Api>(worker: Worker): Connection<Api> {
  const api = wrap<Api>(worker)
  const waiting = new Set<(death: Error) => void>()
  const ports: MessagePort[] = []
  let death: Error | undefined

  function die(reason: string): void {
    if (death) return
    death = new Error(reason)
    // Comlink holds the worker until `api` is collected, and through its listeners the worker holds `api`.
    worker.removeEventListener('error', onError)
    api[releaseProxy]()
    worker.terminate()
    for (const port of ports) port.close()
    for (const reject of waiting) reject(death)
  }
  function onError(event: ErrorEvent): void {
    // Left to rise, a bake worker's error would count as the engine's own, and end that too.
    event.preventDefault()
    die(`A worker stopped: ${event.message || 'it could not start'}.`)
  }
  worker.addEventListener('error', onError)

  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        if (death) throw death
        waiting.add(reject)
        portsOfCallee = ports
        void use(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
        portsOfCallee = undefined
      }),
    terminate: () => die('The worker was stopped.'),
    isAlive: () => !death,
  }
}
