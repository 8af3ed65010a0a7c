// All that the studio may ask of the outside. Electron implements it, and so does a browser.
import type { FileSet } from '@drover/core/internal/project'

/** A folder that the user has opened. The host refuses every other. */
export interface Folder {
  readonly path: string
  readonly name: string
}

/** What the user chose or dropped. */
export type Opened =
  | { readonly kind: 'project'; readonly folder: Folder }
  | { readonly kind: 'map'; readonly folder: Folder; readonly fileName: string }

export interface MenuItem {
  readonly id: string
  readonly label: string
  /** In Electron's accelerator syntax. */
  readonly shortcut?: string | undefined
  readonly enabled: boolean
  readonly checked?: boolean | undefined
}

export interface Menu {
  readonly label: string
  /** A separator goes between groups. */
  readonly groups: readonly (readonly MenuItem[])[]
}

export interface WindowState {
  readonly title: string
  readonly hasUnsavedChanges: boolean
  readonly menus: readonly Menu[]
}

/** A call that asks the user something gives undefined when they cancel. One that fails says why. */
export interface HostCalls {
  /** The project or map that the app was started with. */
  openArgument(): Promise<Opened | undefined>
  chooseProject(): Promise<Opened | undefined>
  chooseMap(extensions: readonly string[]): Promise<Opened | undefined>
  recentProjects(): Promise<Folder[]>
  openRecent(path: string): Promise<Opened>
  /** The text of a project's JSON files, by path. */
  readDocuments(folder: string): Promise<Record<string, string>>
  readFile(folder: string, path: string): Promise<Uint8Array | undefined>
  /** An empty folder for a project that has none yet. */
  chooseSaveFolder(projectName: string): Promise<Folder | undefined>
  saveFiles(folder: string, files: FileSet, removedPaths: readonly string[]): Promise<void>
  /** Gives where the files went. */
  exportFiles(title: string, files: FileSet): Promise<string | undefined>
  showWindowState(state: WindowState): Promise<void>
  /** Closes without asking again. */
  closeWindow(): Promise<void>
}

export interface HostEvents {
  onMenuCommand(listener: (id: string) => void): void
  /** The user wants to close a window that has unsaved changes. */
  onCloseRequest(listener: () => void): void
}

export interface Host<Dropped> extends HostCalls, HostEvents {
  readonly hasNativeMenus: boolean
  /** Opens `chosen`, one of the files that were dropped together. */
  openDropped(chosen: Dropped, all: readonly Dropped[]): Promise<Opened>
}

/** What the main process answers. The preload turns a dropped file into its path, so a page cannot name one. */
export interface MainCalls extends HostCalls {
  openDropped(path: string): Promise<Opened>
}

/** Electron would wrap a thrown message in its own words, so failures travel as values. */
export type Reply<Value> = { readonly value: Value } | { readonly failure: string }
