import type { Panel } from '../panels/index.ts'

export const AUDIT_PANELS: readonly Panel[] = []
