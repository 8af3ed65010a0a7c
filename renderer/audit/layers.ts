import type { Layer } from '../viewport/layer.ts'

export const AUDIT_LAYERS: readonly Layer[] = []
