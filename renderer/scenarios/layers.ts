import type { Layer } from '../viewport/layer.ts'

export const SCENARIO_LAYERS: readonly Layer[] = []
