import type { EngineContext } from '../engine/worker/engine-context.ts'

export const auditApi = (_engine: EngineContext) => ({})
