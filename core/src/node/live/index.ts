// Apart from the rest of `node`, so that only what uses the link loads a web server.
export { LiveServer } from './live-server.ts'
