import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const huntPanel: Panel = {
  id: 'hunt',
  title: 'Hunt',
  area: 'bottom',
  Body: lazy(() => import('./hunt-panel.tsx')),
}
