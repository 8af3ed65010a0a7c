import type { Panel } from '../panels/index.ts'

export const TIMELINE_PANELS: readonly Panel[] = []
