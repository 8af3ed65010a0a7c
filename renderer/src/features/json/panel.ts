import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const jsonPanel: Panel = {
  id: 'json',
  title: 'JSON',
  area: 'right',
  Body: lazy(() => import('./json.tsx')),
}
