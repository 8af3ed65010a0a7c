import { lazy, type ComponentType } from 'react'
import { AUDIT_PANELS } from '../audit/panels.ts'
import { COMPARE_PANELS } from '../compare/panels.ts'
import { TIMELINE_PANELS } from '../timeline/panels.ts'
import { ProblemCount } from './problems/problem-count.tsx'

export type Area = 'left' | 'centre' | 'right' | 'bottom'

export interface Panel {
  readonly id: string
  readonly title: string
  readonly area: Area
  /** Shown first in its area, though it is not the first tab. */
  readonly isInFront?: boolean
  readonly Body: ComponentType
  /** Beside the title. */
  readonly Badge?: ComponentType
}

export const PANELS: readonly Panel[] = [
  { id: 'viewport', title: 'Viewport', area: 'centre', Body: lazy(() => import('../viewport/viewport.tsx')) },
  { id: 'outliner', title: 'Outliner', area: 'left', Body: lazy(() => import('./outliner/outliner.tsx')) },
  {
    id: 'inspector',
    title: 'Inspector',
    area: 'right',
    Body: lazy(() => import('./inspector/inspector.tsx')),
  },
  {
    id: 'priorities',
    title: 'Priorities',
    area: 'right',
    isInFront: true,
    Body: lazy(() => import('./priorities/priorities.tsx')),
  },
  { id: 'fear', title: 'Fear', area: 'right', Body: lazy(() => import('./fear/fear.tsx')) },
  { id: 'bake', title: 'Bake', area: 'right', Body: lazy(() => import('./bake/bake.tsx')) },
  { id: 'json', title: 'JSON', area: 'right', Body: lazy(() => import('./json/json.tsx')) },
  {
    id: 'problems',
    title: 'Problems',
    area: 'bottom',
    Badge: ProblemCount,
    Body: lazy(() => import('./problems/problems.tsx')),
  },
  {
    id: 'statistics',
    title: 'Statistics',
    area: 'bottom',
    isInFront: true,
    Body: lazy(() => import('./statistics/statistics.tsx')),
  },
  ...TIMELINE_PANELS,
  ...AUDIT_PANELS,
  ...COMPARE_PANELS,
]

export const panelNamed = (id: string): Panel => PANELS.find((panel) => panel.id === id)!
