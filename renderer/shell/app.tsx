import { lazy, Suspense, type ReactNode } from 'react'
import { useDialog } from '../dialogs/dialog-store.ts'
import { useSession } from '../project/session.ts'
import { DropTarget } from './drop-target.tsx'
import { StatusBar } from './status-bar.tsx'
import { Toolbar } from './toolbar.tsx'
import { Welcome } from './welcome.tsx'
import './shell.css'

const Dock = lazy(() => import('./dock.tsx'))

export function App(): ReactNode {
  const projectId = useSession((session) => session.project?.id)
  const dialog = useDialog((state) => state.content)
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
