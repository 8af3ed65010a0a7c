export { Simulation, TICK_MS } from './simulation.ts'
