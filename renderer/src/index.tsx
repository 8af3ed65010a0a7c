import './engine/no-eval.ts'
import '@fontsource-variable/inter/wght.css'
import './widgets/styles/theme.css'
import './widgets/styles/controls.css'
import { createRoot } from 'react-dom/client'
import { followEditor } from './features/editor/follow-editor.ts'
import { followLiveLink } from './features/live/link.ts'
import { followOpenRequests } from './features/project/open-chosen.ts'
import { followOutsideChanges } from './features/project/outside-changes.tsx'
import { keepUnsavedWork, recoverFromCrash } from './features/project/recovery.tsx'
import { followScenarios } from './features/scenarios/scenario-files.tsx'
import { App } from './shell/app.tsx'
import { menus } from './shell/menus.ts'
import { listenForShortcuts } from './shell/run-commands.ts'
import { connectWindow } from './shell/window-state.ts'
import { installMenus } from './state/commands.ts'
import { followScenarioEditor } from './state/scenario-editor.ts'
import { refreshRecent } from './state/session.ts'

installMenus(menus)
createRoot(document.getElementById('root')!).render(<App />)

connectWindow()
listenForShortcuts()
followScenarioEditor()
followScenarios()

followEditor()
followOutsideChanges()
followLiveLink()
keepUnsavedWork()
void refreshRecent()
// A path to open must not take the place of what a crash left.
void recoverFromCrash().then(followOpenRequests)
