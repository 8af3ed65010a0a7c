import type { Panel } from '../panels/index.ts'

export const VALIDATION_PANELS: readonly Panel[] = []
