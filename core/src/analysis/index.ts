export { runScenario, type RunOptions } from './run-scenario.ts'
