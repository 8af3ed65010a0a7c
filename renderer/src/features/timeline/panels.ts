import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const TIMELINE_PANELS: readonly Panel[] = [
  { id: 'timeline', title: 'Timeline', area: 'bottom', Body: lazy(() => import('./timeline.tsx')) },
  { id: 'why', title: 'Why', area: 'right', Body: lazy(() => import('./why.tsx')) },
]
