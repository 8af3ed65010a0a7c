import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'

export const recordingsPanel: Panel = {
  id: 'recordings',
  title: 'Recordings',
  area: 'bottom',
  Body: lazy(() => import('./recordings-panel.tsx')),
}
