import { currentMenus, runCommand } from '../commands/index.ts'
import { watchStudio } from '../commands/watch-studio.ts'
import { hasUnsavedChanges, useDocuments } from '../documents/index.ts'
import { host } from '../host/index.ts'
import { mayLeaveProject } from '../project/save.ts'
import { useSession } from '../project/session.ts'
import { useTheme } from '../view/theme.ts'

/** Keeps the host's title, menus, theme and guard against closing in step with the studio. */
export function connectWindow(): void {
  let shown = ''
  const show = (): void => {
    const { project } = useSession.getState()
    const isEdited = hasUnsavedChanges(useDocuments.getState())
    const title = project ? `${isEdited ? '• ' : ''}${project.name} – Drover` : 'Drover'
    const state = {
      title,
      hasUnsavedChanges: isEdited,
      menus: currentMenus(),
      theme: useTheme.getState().choice,
    }
    const text = JSON.stringify(state)
    if (text !== shown) void host.showWindowState(state)
    shown = text
  }
  show()
  watchStudio(show)
  host.onMenuCommand(runCommand)
  host.onCloseRequest(() => void closeIfAllowed())
}

async function closeIfAllowed(): Promise<void> {
  if (await mayLeaveProject()) await host.closeWindow()
}
