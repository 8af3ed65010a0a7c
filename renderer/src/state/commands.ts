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

/** Every command, by menu and group. */
export type Menus = Record<string, readonly (readonly Command[])[]>

/** The commands that features offer on each other's behalf. They go by id, so that no feature imports another. */
export type SharedCommand =
  | 'import'
  | 'bake'
  | 'add-scenario'
  | 'rename-scenario'
  | 'delete-scenario'
  | 'edit-scenario'
  | 'place-actor'
  | 'play-as-player'
  | 'palette'
  | 'duplicate'
  | 'delete'

let listMenus = (): Menus => ({})

/** The shell does this once, before anything is shown. */
export function installMenus(list: () => Menus): void {
  listMenus = list
}

export const commandsByMenu = (): Menus => listMenus()

export const allCommands = (): Command[] => Object.values(commandsByMenu()).flat(2)

export const commandOf = (command: Command | SharedCommand): Command =>
  typeof command === 'string' ? allCommands().find(({ id }) => id === command)! : command
