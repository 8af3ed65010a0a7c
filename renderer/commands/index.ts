import { auditCommands } from '../audit/commands.ts'
import { compareCommands } from '../compare/commands.ts'
import { isDialogOpen } from '../dialogs/dialog-store.ts'
import {
  CAMERA_COMMANDS,
  DRAW_COMMANDS,
  duplicate,
  finishDrawing,
  importMarkers,
  letGo,
  POINTER_COMMANDS,
  remove,
  toggleSnap,
} from '../editor/commands.ts'
import { openNavMesh, tuningCommands } from '../exchange/commands.ts'
import type { Menu } from '../host/index.ts'
import { scenarioCommands } from '../scenarios/commands.ts'
import { isPlayKey } from '../scenarios/play/controls.ts'
import { timelineCommands } from '../timeline/commands.ts'
import { navmeshCommands } from '../validation/commands.ts'
import { isAimKey } from '../viewport/tools/aim-keys.ts'
import { isFlyKey } from '../viewport/tools/fly-keys.ts'
import { isEnabled, type Command } from './command.ts'
import { addScenario, deleteScenario, redo, renameScenario, undo } from './edit-commands.ts'
import {
  close,
  exportFiles,
  importMap,
  newProject,
  openProject,
  openZip,
  recentProjects,
  saveProject,
  saveProjectAs,
} from './file-commands.ts'
import { openPalette, openShortcuts } from './help-commands.tsx'
import {
  arrangeCommands,
  focusCommands,
  panelCommands,
  resetLayout,
  resizeCommands,
} from './panel-commands.ts'
import { restartRun, stepBack, stepForward, togglePlay } from './run-commands.ts'
import { belongsToFocus, shortcutOf } from './shortcuts.ts'
import { frameMap, frameSelection, layerSwitches, themeCommands } from './view-commands.ts'

const RECENT_IN_MENU = 4

/** Every command, by menu and group. */
export function commandsByMenu(): Record<string, Command[][]> {
  return {
    File: [
      [newProject, openProject, openZip, openNavMesh],
      recentProjects().slice(0, RECENT_IN_MENU),
      [saveProject, saveProjectAs],
      [importMap, ...tuningCommands, exportFiles],
      [close],
    ],
    Edit: [
      [undo, redo],
      [duplicate, remove, letGo],
      [...POINTER_COMMANDS, toggleSnap],
      [addScenario, renameScenario, deleteScenario],
    ],
    Add: [...DRAW_COMMANDS, [finishDrawing, importMarkers]],
    View: [[frameMap, frameSelection], CAMERA_COMMANDS, layerSwitches, themeCommands, [resetLayout]],
    Navmesh: navmeshCommands(),
    Run: [[togglePlay, stepForward, stepBack, restartRun], scenarioCommands()],
    Workbench: [timelineCommands(), auditCommands(), compareCommands()],
    Panels: [panelCommands, focusCommands, arrangeCommands, resizeCommands],
    Help: [[openPalette, openShortcuts]],
  }
}

const allCommands = (): Command[] => Object.values(commandsByMenu()).flat(2)
const mayRun = (command: Command): boolean => !isDialogOpen() && isEnabled(command)

export function currentMenus(): Menu[] {
  return Object.entries(commandsByMenu()).map(([label, groups]) => ({
    label,
    groups: groups
      .filter((group) => group.length > 0)
      .map((group) =>
        group.map((command) => ({
          id: command.id,
          label: command.label,
          shortcut: command.shortcuts?.[0],
          enabled: mayRun(command),
          checked: command.isChecked?.(),
        })),
      ),
  }))
}

/** A field takes its number or name when it loses the focus, which a shortcut or a native menu does not cause. */
function takeWhatIsTyped(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || !field.matches('.number-input input, .field-row > .text-input'))
    return
  field.blur()
  field.focus()
}

export function runCommand(id: string): void {
  takeWhatIsTyped()
  const command = allCommands().find((candidate) => candidate.id === id)
  if (command && mayRun(command)) void command.run()
}

/** Listens ahead of every control, so that Monaco's own undo never sees the keys. */
export function listenForShortcuts(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const shortcut = shortcutOf(event)
    const command = allCommands().find(({ shortcuts }) => shortcuts?.includes(shortcut))
    if (
      !command ||
      isDialogOpen() ||
      belongsToFocus(shortcut, event.target) ||
      isFlyKey(event) ||
      isPlayKey(event) ||
      isAimKey(event)
    )
      return
    if (shortcut === 'Enter' && !isEnabled(command)) return
    event.preventDefault()
    event.stopPropagation()
    runCommand(command.id)
  }
  addEventListener('keydown', onKeyDown, true)
}
