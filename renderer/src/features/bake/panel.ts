import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const bakePanel: Panel = {
  id: 'bake',
  title: 'Bake',
  area: 'right',
  Body: lazy(() => import('./bake.tsx')),
}
