import type { Layer } from '../viewport/layer.ts'

export const VALIDATION_LAYERS: readonly Layer[] = []
