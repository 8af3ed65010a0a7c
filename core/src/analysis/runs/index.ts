export type { CheckCase } from './check-cases.ts'
export { CHECK_SEEDS, checkProject, type CheckReport } from './check-project.ts'
export { LiveRun } from './live-run.ts'
export { recordScenario, runScenario } from './run-scenario.ts'
