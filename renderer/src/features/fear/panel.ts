import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const fearPanel: Panel = {
  id: 'fear',
  title: 'Fear',
  area: 'right',
  Body: lazy(() => import('./fear.tsx')),
}
