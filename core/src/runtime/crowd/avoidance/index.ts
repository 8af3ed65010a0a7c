export { isCrowdedOut, makeRoom } from './crowding.ts'
export { LocalAvoidance } from './local-avoidance.ts'
export { NEIGHBOURHOOD } from './neighbours.ts'
