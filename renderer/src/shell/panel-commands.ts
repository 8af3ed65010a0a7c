import type { Command } from '../state/commands.ts'
import type { DockActions } from './dock-actions.ts'
import { shownDock } from './dock-store.ts'
import { PANELS } from './panels.ts'

const RESIZE_PIXELS = 40
const NUMBERED = PANELS.filter(({ area }) => area === 'right' || area === 'bottom').slice(0, 9)

function dockCommand(
  id: string,
  label: string,
  shortcut: string | undefined,
  run: (dock: DockActions) => void,
): Command {
  return {
    id,
    label,
    shortcuts: shortcut ? [shortcut] : [],
    isEnabled: () => shownDock.value !== undefined,
    run: () => run(shownDock.value!),
  }
}

export const panelCommands = PANELS.map((panel) =>
  dockCommand(
    `panel-${panel.id}`,
    panel.title,
    NUMBERED.includes(panel) ? `CmdOrCtrl+${NUMBERED.indexOf(panel) + 1}` : undefined,
    (dock) => dock.focusPanel(panel.id),
  ),
)

export const focusCommands = [
  dockCommand('next-group', 'Focus the next group', 'F6', (dock) => dock.focusNextGroup(1)),
  dockCommand('previous-group', 'Focus the previous group', 'Shift+F6', (dock) => dock.focusNextGroup(-1)),
  dockCommand('next-tab', 'Next tab', 'CmdOrCtrl+PageDown', (dock) => dock.showNextTab(1)),
  dockCommand('previous-tab', 'Previous tab', 'CmdOrCtrl+PageUp', (dock) => dock.showNextTab(-1)),
]

export const arrangeCommands = [
  dockCommand('maximise', 'Maximise or restore the panel', 'Shift+Space', (dock) => dock.toggleMaximised()),
  dockCommand('move-panel', 'Move the panel to the next group', undefined, (dock) => dock.moveToNextGroup()),
]

export const resizeCommands = [
  dockCommand('wider', 'Make the panel wider', 'Alt+Shift+Right', (dock) => dock.resize(RESIZE_PIXELS, 0)),
  dockCommand('narrower', 'Make the panel narrower', 'Alt+Shift+Left', (dock) =>
    dock.resize(-RESIZE_PIXELS, 0),
  ),
  dockCommand('taller', 'Make the panel taller', 'Alt+Shift+Up', (dock) => dock.resize(0, RESIZE_PIXELS)),
  dockCommand('shorter', 'Make the panel shorter', 'Alt+Shift+Down', (dock) =>
    dock.resize(0, -RESIZE_PIXELS),
  ),
]

export const resetLayout = dockCommand('reset-layout', 'Reset layout', undefined, (dock) => dock.reset())
