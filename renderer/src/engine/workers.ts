import { connect as connectThread, serve, type Connection } from '@drover/core/internal/workers'
import { transferHandlers, type TransferHandler } from 'comlink'

export type { Connection }

/** The ports of the worker that is being called. Comlink has serialised a call's arguments by the time it returns. */
let portsOfCallee: MessagePort[] | undefined

// A worker that is stopped never releases the callbacks it was lent, and their ports would hold them for ever.
const lent: TransferHandler<object, MessagePort> = {
  ...(transferHandlers.get('proxy') as TransferHandler<object, MessagePort>),
  serialize(value) {
    const { port1, port2 } = new MessageChannel()
    serve(value, port1)
    portsOfCallee?.push(port1)
    return [port2, [port2]]
  },
}
transferHandlers.set('proxy', lent)

export function connect<Api>(worker: Worker): Connection<Api> {
  const ports: MessagePort[] = []
  const listening = new AbortController()
  const connection = connectThread<Api>({
    port: worker,
    onDeath(die) {
      function onError(event: ErrorEvent): void {
        // Left to rise, a bake worker's error would count as the engine's own, and end that too.
        event.preventDefault()
        die(new Error(`A worker stopped: ${event.message || 'it could not start'}.`))
      }
      worker.addEventListener('error', onError, { signal: listening.signal })
    },
    stop() {
      listening.abort()
      worker.terminate()
      for (const port of ports) port.close()
    },
  })

  return {
    ...connection,
    call(use) {
      portsOfCallee = ports
      const result = connection.call(use)
      portsOfCallee = undefined
      return result
    },
  }
}
