import type { Panel } from '../panels/index.ts'

export const SCENARIO_PANELS: readonly Panel[] = []
