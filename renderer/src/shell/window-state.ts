import { effect } from '@preact/signals-core'
import { mayLeaveProject } from '../features/project/save.ts'
import { documents, hasUnsavedChanges } from '../state/documents/index.ts'
import { host } from '../state/host/index.ts'
import { session } from '../state/session.ts'
import { appearance } from '../state/theme.ts'
import { currentMenus, runCommand } from './run-commands.ts'

/** Keeps the host's title, menus, theme and guard against closing in step with the studio. */
export function connectWindow(): void {
  let shown = ''
  const show = (): void => {
    const { project } = session
    const isEdited = hasUnsavedChanges(documents)
    const title = project ? `${isEdited ? '• ' : ''}${project.name} – Drover` : 'Drover'
    const state = {
      title,
      hasUnsavedChanges: isEdited,
      menus: currentMenus(),
      theme: appearance.value.choice,
    }
    const text = JSON.stringify(state)
    if (text !== shown) void host.showWindowState(state)
    shown = text
  }
  effect(show)
  host.onMenuCommand(runCommand)
  host.onCloseRequest(() => void closeIfAllowed())
}

async function closeIfAllowed(): Promise<void> {
  if (await mayLeaveProject()) await host.closeWindow()
}
