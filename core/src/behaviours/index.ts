export { tunedBehaviours } from './list.ts'
export { hasMind, Mind } from './mind.ts'
