export { connect, serve, type Connection } from './rpc.ts'
export { WorkerPool, type Workers } from './worker-pool.ts'
