import type { EngineContext } from '../engine/worker/engine-context.ts'

export const timelineApi = (_engine: EngineContext) => ({})
