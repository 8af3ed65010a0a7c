import type { LucideIcon } from 'lucide-react'

/** Something the user can ask for. Menus, shortcuts, buttons and the palette are all made from this. */
export interface Command {
  readonly id: string
  readonly label: string
  readonly icon?: LucideIcon
  /** In Electron's accelerator syntax. The first is the one shown. */
  readonly shortcuts?: readonly string[]
  /** Other words that the palette finds it by. */
  readonly keywords?: string
  /** What it waits for while it is disabled, such as "a navmesh". The palette says so. */
  readonly needs?: string
  readonly isEnabled?: () => boolean
  /** Present on commands that switch something on and off. */
  readonly isChecked?: () => boolean
  readonly run: () => unknown
}

export const isEnabled = (command: Command): boolean => command.isEnabled?.() ?? true
