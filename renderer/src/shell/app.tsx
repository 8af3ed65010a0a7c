import { lazy, Suspense, type ReactNode } from 'react'
import { openDialog } from '../state/dialog.ts'
import { useStudio } from '../state/hooks.ts'
import { session } from '../state/session.ts'
import { DropTarget } from './drop-target.tsx'
import { StatusBar } from './status-bar.tsx'
import { Toolbar } from './toolbar.tsx'
import { Welcome } from './welcome.tsx'
import './shell.css'

const Dock = lazy(() => import('./dock.tsx'))

export function App(): ReactNode {
  const projectId = useStudio(() => session.project?.id)
  const dialog = useStudio(() => openDialog.value)
  return (
    <div className="app">
      {projectId === undefined ? (
        <Welcome />
      ) : (
        <>
          <Toolbar />
          <main className="workspace">
            <Suspense>
              <Dock key={projectId} />
            </Suspense>
          </main>
        </>
      )}
      <StatusBar />
      <DropTarget />
      {dialog}
    </div>
  )
}
