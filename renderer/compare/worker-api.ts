import type { EngineContext } from '../engine/worker/engine-context.ts'

export const compareApi = (_engine: EngineContext) => ({})
