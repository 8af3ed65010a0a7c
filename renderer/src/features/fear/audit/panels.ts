import { lazy } from 'react'
import type { Panel } from '../../../widgets/panel.ts'

export const AUDIT_PANELS: readonly Panel[] = [
  { id: 'audit', title: 'Audit', area: 'bottom', Body: lazy(() => import('./audit-panel.tsx')) },
]
