export { isCrowdedOut, makeRoom, mayGoOn } from './crowding.ts'
export { LocalAvoidance } from './local-avoidance.ts'
export { NEIGHBOURHOOD, overlappedAt } from './neighbours.ts'
