import type { ReactNode } from 'react'
import { shownShortcut } from './shortcuts.ts'

export const Keys = ({ shortcut }: { shortcut: string }): ReactNode => (
  <kbd className="keys">{shownShortcut(shortcut)}</kbd>
)
