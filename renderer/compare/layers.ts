import type { Layer } from '../viewport/layer.ts'

export const COMPARE_LAYERS: readonly Layer[] = []
