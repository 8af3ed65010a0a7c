import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const outlinerPanel: Panel = {
  id: 'outliner',
  title: 'Outliner',
  area: 'left',
  Body: lazy(() => import('./outliner.tsx')),
}
