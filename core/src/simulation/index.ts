export { TICK_MS } from '../scenario/index.ts'
export { Simulation } from './simulation.ts'
