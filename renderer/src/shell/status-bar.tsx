import { figure } from '@drover/core/internal/problems'
import { toWorld, UNITS_PER_YARD } from '@drover/core/internal/space'
import { Crosshair, Ruler } from 'lucide-react'
import type { ReactNode } from 'react'
import { LinkButton } from '../features/live/link-button.tsx'
import { documents, hasUnsavedChanges } from '../state/documents/index.ts'
import { useStore, useStudio } from '../state/hooks.ts'
import { jobs } from '../state/jobs.ts'
import { notice } from '../state/notices.ts'
import { results } from '../state/results/results.ts'
import { session } from '../state/session.ts'
import { view } from '../state/view.ts'

const AIM_HINT =
  'Arrows pan · Shift+arrows orbit · + − zoom · Enter clicks at the crosshair, or drags while held'

export function StatusBar(): ReactNode {
  const isAiming = useStudio(() => view.isAiming)
  const text = useStudio(() => notice.value) || (isAiming ? AIM_HINT : '')
  return (
    <footer className="status-bar">
      <Place />
      <span className="spacer ellipsis notice" role="status" title={text}>
        {text}
      </span>
      <Jobs />
      <LinkButton />
      <SaveState />
    </footer>
  )
}

function Place(): ReactNode {
  const frame = useStudio(() => results.geometry?.frame)
  const point = useStudio(() => view.cursor)
  if (!frame) return null
  const [unit] = Object.entries(UNITS_PER_YARD).find(([, count]) => count === frame.worldUnitsPerYard) ?? [
    'units',
  ]
  return (
    <>
      <span title="The world's scale and axes">
        <Ruler />
        {unit === 'yd' ? '1 unit = 1 yd' : `1 yd = ${figure(frame.worldUnitsPerYard, 4)} ${unit}`} ·{' '}
        {frame.axes}
      </span>
      <span className="cursor" title="The point under the pointer, in world coordinates">
        <Crosshair />
        {point
          ? toWorld(frame, point)
              .map((value) => value.toFixed(2))
              .join(', ')
          : '–'}
      </span>
    </>
  )
}

function Jobs(): ReactNode {
  const running = useStudio(() => jobs.running)
  return Object.entries(running).map(([kind, { label, share, cancel }]) => (
    <span key={kind} className="job">
      {label}
      <progress aria-label={label} value={share} />
      <button onClick={cancel}>Cancel</button>
    </span>
  ))
}

function SaveState(): ReactNode {
  const project = useStudio(() => session.project)
  const isEdited = useStore(documents, hasUnsavedChanges)
  if (!project) return null
  if (isEdited) return <span className="severity-warning">Unsaved changes</span>
  return <span title={project.folder?.path}>{project.folder ? 'Saved' : 'Not saved yet'}</span>
}
