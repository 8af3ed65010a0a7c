export { checkProject, type CheckCase, type CheckReport } from './check-project.ts'
export { LiveRun } from './live-run.ts'
export { runScenario, type RunOptions } from './run-scenario.ts'
