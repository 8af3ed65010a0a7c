import type { Layer } from '../viewport/layer.ts'

export const TIMELINE_LAYERS: readonly Layer[] = []
