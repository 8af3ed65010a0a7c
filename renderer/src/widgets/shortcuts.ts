const IS_MAC = navigator.userAgent.includes('Mac')
const KEY_NAMES: Record<string, string> = { ' ': 'Space' }
const SHOWN_KEYS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓', Escape: 'Esc' }
/** Add the next match, and go to a line. */
const MONACO_SHORTCUTS = ['CmdOrCtrl+D', 'CmdOrCtrl+G']

/** The keys held, in Electron's accelerator syntax. */
export function shortcutOf(event: KeyboardEvent): string {
  const key =
    KEY_NAMES[event.key] ??
    (event.key.length === 1 ? event.key.toUpperCase() : event.key.replace('Arrow', ''))
  // Which signs and digits take Shift depends on the keyboard.
  const isSign = /^\P{L}$/u.test(key)
  const modifiers = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSign && 'Shift',
  ]
  return [...modifiers.filter(Boolean), key].join('+')
}

/** Whether the keys mean something to the control that has the focus. */
export function belongsToFocus(shortcut: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element) || /F\d+$/.test(shortcut)) return false
  if (shortcut.startsWith('CmdOrCtrl'))
    return MONACO_SHORTCUTS.includes(shortcut) && target.closest('.monaco-editor') !== null
  if (
    target.closest('input:not([type=range], [type=checkbox]), select, textarea, .monaco-editor, [role=menu]')
  )
    return true
  // A control that was reached by keyboard keeps the keys that work it. One that was clicked does not.
  return (
    !target.matches('body, canvas, .panel') &&
    ['Space', 'Enter', 'Left', 'Right'].includes(shortcut) &&
    isNavigatingByKeyboard
  )
}

export const shownShortcut = (shortcut: string): string =>
  shortcut.replace('CmdOrCtrl+', IS_MAC ? '⌘' : 'Ctrl+').replace(/\w+$/, (key) => SHOWN_KEYS[key] ?? key)

let isNavigatingByKeyboard = false
let isKeyLast = false

/** Whether a key has been pressed since the pointer last was. */
export const wasKeyLast = (): boolean => isKeyLast

function noteKey({ key }: KeyboardEvent): void {
  isKeyLast = true
  isNavigatingByKeyboard ||= ['Tab', 'F6', 'ArrowUp', 'ArrowDown'].includes(key)
}
addEventListener('keydown', noteKey, true)
addEventListener('pointerdown', () => (isNavigatingByKeyboard = isKeyLast = false), true)
