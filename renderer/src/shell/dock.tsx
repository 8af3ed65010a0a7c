import { DockviewReact, type DockviewApi, type IDockviewPanelProps } from 'dockview-react'
import { Suspense, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react'
import { useStudio } from '../state/hooks.ts'
import { view } from '../state/view.ts'
import { stepThroughRows } from '../widgets/row-keys.ts'
import { DockActions } from './dock-actions.ts'
import { restoreLayout } from './dock-layout.ts'
import { shownDock } from './dock-store.ts'
import { PanelBoundary } from './panel-boundary.tsx'
import { panelNamed } from './panels.ts'
import 'dockview-react/dist/styles/dockview.css'
import './panels.css'
import './dock.css'

/** Its colours are the page's, in dock.css. */
const THEME = { name: 'drover', className: 'dockview-theme-dark dock', gap: 3 }
const COMPONENTS = { body: PanelBody }

export default function Dock(): ReactNode {
  const [api, setApi] = useState<DockviewApi>()
  const request = useStudio(() => view.panelRequest)
  useEffect(() => {
    if (request) api?.getPanel(request.id)?.api.setActive()
  }, [api, request])
  useEffect(() => {
    shownDock.value = api && new DockActions(api)
    addEventListener('keydown', keepTabsOpen, true)
    return () => {
      shownDock.value = undefined
      removeEventListener('keydown', keepTabsOpen, true)
    }
  }, [api])

  // At start-up the window may have no size yet, and panels sized then would end up all alike.
  const hasSize = useSyncExternalStore(watchWindowSize, () => innerWidth > 0 && innerHeight > 0)
  if (!hasSize) return null

  return (
    <DockviewReact
      theme={THEME}
      components={COMPONENTS}
      defaultTabComponent={Tab}
      disableFloatingGroups
      announcements={false}
      onReady={(event) => {
        event.api.onDidLayoutChange(nameTabsByContent)
        restoreLayout(event.api)
        setApi(event.api)
      }}
    />
  )
}

/** Dockview names a tab by its title alone, which keeps the count beside it from a screen reader. */
function nameTabsByContent(): void {
  for (const tab of document.querySelectorAll('.dv-tab')) tab.removeAttribute('aria-label')
}

/** Every panel is always somewhere, but dockview would close the focused tab on these keys. */
function keepTabsOpen(event: KeyboardEvent): void {
  const isOnTab = event.target instanceof Element && event.target.matches('.dv-tab')
  if (isOnTab && ['Delete', 'Backspace'].includes(event.key)) event.stopPropagation()
}

function watchWindowSize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}

/** A panel loads when it is first seen, so Monaco costs nothing until its tab is opened. */
function PanelBody({ api }: IDockviewPanelProps): ReactNode {
  const panel = panelNamed(api.id)
  const [wasSeen, setWasSeen] = useState(api.isVisible)
  useEffect(() => {
    const listener = api.onDidVisibilityChange(({ isVisible }) => setWasSeen((seen) => seen || isVisible))
    return () => listener.dispose()
  }, [api])
  return (
    <section className="panel" aria-label={panel.title} tabIndex={-1} onKeyDown={stepThroughRows}>
      <PanelBoundary>
        <Suspense>{wasSeen && <panel.Body />}</Suspense>
      </PanelBoundary>
    </section>
  )
}

function Tab({ api }: IDockviewPanelProps): ReactNode {
  const panel = panelNamed(api.id)
  return (
    <span className="tab">
      {panel.title} {panel.Badge && <panel.Badge />}
    </span>
  )
}
