export { firstBreach } from './breach.ts'
export { Judge } from './judge.ts'
export { WayBack } from './way-back.ts'
export { WAY_BACK_YARDS } from './cliffs/way-up.ts'
