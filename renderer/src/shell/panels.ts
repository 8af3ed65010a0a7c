import { lazy } from 'react'
import { bakePanel } from '../features/bake/panel.ts'
import { COMPARE_PANELS } from '../features/compare/panels.ts'
import { AUDIT_PANELS } from '../features/fear/audit/panels.ts'
import { fearPanel } from '../features/fear/panel.ts'
import { huntPanel } from '../features/hunt/panel.ts'
import { inspectorPanel } from '../features/inspector/panel.ts'
import { jsonPanel } from '../features/json/panel.ts'
import { outlinerPanel } from '../features/outliner/panel.ts'
import { prioritiesPanel } from '../features/priorities/panel.ts'
import { problemsPanel } from '../features/problems/panel.ts'
import { recordingsPanel } from '../features/recordings/panel.ts'
import { statisticsPanel } from '../features/statistics/panel.ts'
import { TIMELINE_PANELS } from '../features/timeline/panels.ts'
import type { Panel } from '../widgets/panel.ts'

export const PANELS: readonly Panel[] = [
  { id: 'viewport', title: 'Viewport', area: 'centre', Body: lazy(() => import('./viewport-panel.tsx')) },
  outlinerPanel,
  inspectorPanel,
  prioritiesPanel,
  fearPanel,
  bakePanel,
  jsonPanel,
  problemsPanel,
  statisticsPanel,
  ...TIMELINE_PANELS,
  huntPanel,
  ...AUDIT_PANELS,
  ...COMPARE_PANELS,
  recordingsPanel,
]

export const panelNamed = (id: string): Panel => PANELS.find((panel) => panel.id === id)!
