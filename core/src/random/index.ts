export { drawsFor, type Draw } from './draws.ts'
export { Hasher } from './hasher.ts'
