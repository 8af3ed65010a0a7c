import type { EngineContext } from '../engine/worker/engine-context.ts'

export const scenarioApi = (_engine: EngineContext) => ({})
