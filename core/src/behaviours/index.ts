export { Mind } from './mind.ts'
