// Apart from threads.ts, so that a worker loads only its own job.
import { parentPort } from 'node:worker_threads'
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js'
import { serve } from '../workers/index.ts'

/** The whole of a worker thread's script. */
export const serveParent = (api: object): void => serve(api, nodeEndpoint(parentPort!))
