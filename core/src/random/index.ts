export { drawsFor, type Draw } from './draws.ts'
export { Hasher } from './hasher.ts'
export { digestOf, hexOf, stirHigh, stirLow, type Digest } from './digest.ts'
