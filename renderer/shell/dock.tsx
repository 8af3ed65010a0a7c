import { DockviewReact, type DockviewApi, type DockviewTheme, type IDockviewPanelProps } from 'dockview-react'
import 'dockview-react/dist/styles/dockview.css'
import { Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react'
import { PANELS, type Area, type Panel } from '../panels/index.ts'
import { useView } from '../view/view-store.ts'
import { PanelBoundary } from './panel-boundary.tsx'
import '../panels/panels.css'
import './dock.css'

type PanelProps = IDockviewPanelProps<{ panel: Panel }>

const THEME: DockviewTheme = {
  name: 'drover',
  className: 'dockview-theme-dark dock',
  colorScheme: 'dark',
  gap: 3,
}
const COMPONENTS = { body: PanelBody }

export default function Dock(): ReactNode {
  const [api, setApi] = useState<DockviewApi>()
  const request = useView((view) => view.panelRequest)
  useEffect(() => {
    if (request) api?.getPanel(request.id)?.api.setActive()
  }, [api, request])

  // At start-up the window may have no size yet, and panels sized then would end up all alike.
  const hasSize = useSyncExternalStore(watchWindowSize, () => innerWidth > 0 && innerHeight > 0)
  if (!hasSize) return null

  return (
    <DockviewReact
      theme={THEME}
      components={COMPONENTS}
      defaultTabComponent={Tab}
      disableFloatingGroups
      onReady={(event) => {
        layOut(event.api)
        setApi(event.api)
      }}
    />
  )
}

function watchWindowSize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}

function layOut(api: DockviewApi): void {
  const [centre, left, bottom, right] = [
    api.addGroup(),
    api.addGroup({ direction: 'left' }),
    api.addGroup({ direction: 'below' }),
    api.addGroup({ direction: 'right' }),
  ]
  const groups = { centre, left, bottom, right } satisfies Record<Area, unknown>
  for (const panel of PANELS) {
    const { id, title, area } = panel
    const referenceGroup = groups[area]
    const inactive = referenceGroup.panels.length > 0 && !panel.isInFront
    api.addPanel({ id, title, component: 'body', params: { panel }, position: { referenceGroup }, inactive })
  }
  centre.header.hidden = true
  centre.locked = true

  right.api.setSize({ width: Math.max(400, innerWidth * 0.27) })
  left.api.setSize({ width: 190 })
  bottom.api.setSize({ height: Math.max(200, innerHeight * 0.26) })
}

/** A panel loads when it is first seen, so Monaco costs nothing until its tab is opened. */
function PanelBody({ api, params: { panel } }: PanelProps): ReactNode {
  const [wasSeen, setWasSeen] = useState(api.isVisible)
  useEffect(() => {
    const listener = api.onDidVisibilityChange(({ isVisible }) => setWasSeen((seen) => seen || isVisible))
    return () => listener.dispose()
  }, [api])
  return (
    <section className="panel" aria-label={panel.title}>
      <PanelBoundary>
        <Suspense>{wasSeen && <panel.Body />}</Suspense>
      </PanelBoundary>
    </section>
  )
}

function Tab({ params: { panel } }: PanelProps): ReactNode {
  return (
    <span className="tab">
      {panel.title}
      {panel.Badge && <panel.Badge />}
    </span>
  )
}
