import './no-eval.ts'
import '@fontsource-variable/inter/wght.css'
import './styles/theme.css'
import './styles/controls.css'
import { createRoot } from 'react-dom/client'
import { listenForShortcuts } from './commands/index.ts'
import { followEditor } from './editor/follow-editor.ts'
import { deriveFromDocuments } from './engine/derive.ts'
import { followOpenRequests } from './project/open-chosen.ts'
import { followOutsideChanges } from './project/outside-changes.tsx'
import { keepUnsavedWork, recoverFromCrash } from './project/recovery.tsx'
import { refreshRecent } from './project/session.ts'
import { followScenarios } from './scenarios/scenario-files.tsx'
import { followScenarioEditor } from './scenarios/store.ts'
import { App } from './shell/app.tsx'
import { connectWindow } from './shell/window-state.ts'

createRoot(document.getElementById('root')!).render(<App />)
connectWindow()
listenForShortcuts()
followScenarioEditor()
followScenarios()
deriveFromDocuments()
followEditor()
followOutsideChanges()
keepUnsavedWork()
void refreshRecent()
// A path to open must not take the place of what a crash left.
void recoverFromCrash().then(followOpenRequests)
