import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const prioritiesPanel: Panel = {
  id: 'priorities',
  title: 'Priorities',
  area: 'right',
  isInFront: true,
  Body: lazy(() => import('./priorities.tsx')),
}
