export { isCrowdedOut, makeRoom, mayGoOn } from './crowding.ts'
export { LocalAvoidance } from './local-avoidance.ts'
export { NEIGHBOURHOOD } from './neighbours.ts'
