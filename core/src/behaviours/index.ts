export { Minds } from './minds.ts'
