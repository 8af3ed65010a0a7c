export { firstBreach } from './breach.ts'
export { Judge } from './judge.ts'
export { WayBack } from './way-back.ts'
