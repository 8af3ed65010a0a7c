import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const inspectorPanel: Panel = {
  id: 'inspector',
  title: 'Inspector',
  area: 'right',
  Body: lazy(() => import('./inspector.tsx')),
}
