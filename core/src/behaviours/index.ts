export { hasMind, Mind } from './mind.ts'
