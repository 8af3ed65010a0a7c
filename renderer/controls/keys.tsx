import type { ReactNode } from 'react'
import { shownShortcut } from '../commands/shortcuts.ts'

export const Keys = ({ shortcut }: { shortcut: string }): ReactNode => (
  <kbd className="keys">{shownShortcut(shortcut)}</kbd>
)
