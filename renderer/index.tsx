import './no-eval.ts'
import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/controls.css'
import { createRoot } from 'react-dom/client'
import { listenForShortcuts } from './commands/index.ts'
import { followEditor } from './editor/follow-editor.ts'
import { deriveFromDocuments } from './engine/derive.ts'
import { host } from './host/index.ts'
import { openFromHost } from './project/open-chosen.ts'
import { followOutsideChanges } from './project/outside-changes.tsx'
import { keepUnsavedWork, offerUnsavedWork } from './project/recovery.tsx'
import { followScenarios } from './project/scenarios.tsx'
import { refreshRecent } from './project/session.ts'
import { App } from './shell/app.tsx'
import { connectWindow } from './shell/window-state.ts'

createRoot(document.getElementById('root')!).render(<App />)
connectWindow()
listenForShortcuts()
followScenarios()
deriveFromDocuments()
followEditor()
followOutsideChanges()
keepUnsavedWork()
void refreshRecent()
void offerUnsavedWork().then(async (isRestored) => {
  if (!isRestored) await openFromHost(() => host.openArgument())
})
