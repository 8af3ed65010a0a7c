const IS_MAC = navigator.userAgent.includes('Mac')
const KEY_NAMES: Record<string, string> = { ' ': 'Space', ArrowLeft: 'Left', ArrowRight: 'Right' }
/** Add the next match, and go to a line. */
const MONACO_SHORTCUTS = ['CmdOrCtrl+D', 'CmdOrCtrl+G']

/** The keys held, in Electron's accelerator syntax. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key)
  const modifiers = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ]
  return [...modifiers.filter(Boolean), key].join('+')
}

/** Whether the keys mean something to the control that has the focus. */
export function belongsToFocus(shortcut: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false
  if (shortcut.startsWith('CmdOrCtrl'))
    return MONACO_SHORTCUTS.includes(shortcut) && target.closest('.monaco-editor') !== null
  if (
    target.closest('input:not([type=range], [type=checkbox]), select, textarea, .monaco-editor, [role=menu]')
  )
    return true
  // A control that was reached by keyboard keeps the keys that work it. One that was clicked does not.
  return (
    !target.matches('body, canvas') &&
    ['Space', 'Enter', 'Left', 'Right'].includes(shortcut) &&
    isNavigatingByKeyboard
  )
}

export const shownShortcut = (shortcut: string): string =>
  shortcut.replace('CmdOrCtrl+', IS_MAC ? '⌘' : 'Ctrl+')

let isNavigatingByKeyboard = false
addEventListener('keydown', ({ key }) => (isNavigatingByKeyboard ||= key === 'Tab'), true)
addEventListener('pointerdown', () => (isNavigatingByKeyboard = false), true)
