import { isPlayKey } from '../features/scenarios/play/controls.ts'
import { allCommands, commandsByMenu, isEnabled, type Command } from '../state/commands.ts'
import { isDialogOpen } from '../state/dialog.ts'
import type { Menu } from '../state/host/index.ts'
import { isAimKey } from '../viewport/tools/aim-keys.ts'
import { isFlyKey } from '../viewport/tools/fly-keys.ts'
import { belongsToFocus, shortcutOf } from '../widgets/shortcuts.ts'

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
