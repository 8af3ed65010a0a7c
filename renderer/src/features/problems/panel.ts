import { lazy } from 'react'
import type { Panel } from '../../widgets/panel.ts'
import { ProblemCount } from './problem-count.tsx'

export const problemsPanel: Panel = {
  id: 'problems',
  title: 'Problems',
  area: 'bottom',
  Badge: ProblemCount,
  Body: lazy(() => import('./problems.tsx')),
}
