import type { Panel } from '../panels/index.ts'

export const COMPARE_PANELS: readonly Panel[] = []
