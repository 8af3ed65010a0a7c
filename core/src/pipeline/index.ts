export * from './import-map.ts'
export { Pipeline, type PipelineHost } from './pipeline.ts'
export { starterScenario } from './starter-scenario.ts'
