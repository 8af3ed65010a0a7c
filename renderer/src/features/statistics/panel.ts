import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const statisticsPanel: Panel = {
  id: 'statistics',
  title: 'Statistics',
  area: 'bottom',
  isInFront: true,
  Body: lazy(() => import('./statistics.tsx')),
}
