import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const COMPARE_PANELS: readonly Panel[] = [
  { id: 'compare', title: 'Compare', area: 'bottom', Body: lazy(() => import('./compare-panel.tsx')) },
  { id: 'tune', title: 'Tune', area: 'bottom', Body: lazy(() => import('./tune/tune-panel.tsx')) },
]
