// All that the studio may ask of the outside. Electron implements it, and so does a browser.
import type { FileSet } from '@drover/core/internal/project'
import type { LinkNews } from '@drover/core/internal/runtime/live'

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

export const THEMES = ['system', 'dark', 'light'] as const
type Theme = (typeof THEMES)[number]

export interface WindowState {
  readonly title: string
  readonly hasUnsavedChanges: boolean
  readonly menus: readonly Menu[]
  /** For the window's frame, its menus and `prefers-color-scheme`. Dark unless given. */
  readonly theme?: Theme | undefined
}

/** Paths that were changed, made or removed. Or else the index of one of the sources last given to `watchSources`. */
export type OutsideChange =
  | { readonly kind: 'project'; readonly documents: readonly string[]; readonly maps: readonly string[] }
  | { readonly kind: 'source'; readonly index: number }

/** The text of a project's files as it is in the studio, and as it was last seen on disk. */
export interface UnsavedWork {
  readonly name: string
  readonly folder?: Folder | undefined
  readonly files: Readonly<Record<string, string>>
  readonly saved: Readonly<Record<string, string>>
}

export type MapFiles = Record<string, Uint8Array>

export interface Recovered {
  readonly work: UnsavedWork
  /** Those that had been imported and not saved. */
  readonly maps: MapFiles
  readonly atMs: number
}

/** A project that can be opened again from where it came. */
export type Reopenable =
  { readonly kind: 'project'; readonly folder: Folder } | { readonly kind: 'sample'; readonly id: string }

interface Interrupted {
  readonly project: Reopenable
  /** The page has crashed before in this run, and the project may be why. */
  readonly isRepeat: boolean
}

/** A file or folder that the user has allowed an export to. The host refuses every other. */
export interface ExportDestination {
  readonly path: string
  /** The file's name. For a folder, that of the main file in it. */
  readonly name: string
  /** Relative to the project, if that has a folder. */
  readonly out?: string | undefined
  /** What that file holds now, if it exists. */
  readonly contents?: Uint8Array | undefined
}

/** With `as-left`, a project's live link is on if the user left it on. */
export const LINK_WISHES = ['as-left', 'on', 'off', 'new-code'] as const
export type LinkWish = (typeof LINK_WISHES)[number]

/** A call that asks the user something gives undefined when they cancel. One that fails says why. */
interface HostCalls {
  /** The project or map that the app was last started with. It is given once. */
  openArgument(): Promise<Opened | undefined>
  chooseProject(): Promise<Opened | undefined>
  chooseMap(extensions: readonly string[]): Promise<Opened | undefined>
  /** It opens as a map does, and the page unpacks it. */
  chooseZip(): Promise<Opened | undefined>
  /** A CSV file, which opens as a map does. */
  chooseTable(): Promise<Opened | undefined>
  /** It opens as a map does. */
  chooseNavMesh(extensions: readonly string[]): Promise<Opened | undefined>
  chooseTuning(extensions: readonly string[]): Promise<{ name: string; bytes: Uint8Array } | undefined>
  /** The names in an opened folder. */
  listFiles(folder: string): Promise<string[]>
  recentProjects(): Promise<Folder[]>
  openRecent(path: string): Promise<Opened>
  /** The text of a project's JSON files, by path. */
  readDocuments(folder: string): Promise<Record<string, string>>
  readFile(folder: string, path: string): Promise<Uint8Array | undefined>
  /** An empty folder for a project that has none yet. */
  chooseSaveFolder(projectName: string): Promise<Folder | undefined>
  saveFiles(folder: string, files: FileSet, removedPaths: readonly string[]): Promise<void>
  /** Each of these two replaces what was watched before. */
  watchProject(folder: string | undefined): Promise<void>
  watchSources(
    sources: readonly { readonly folder: string; readonly paths: readonly string[] }[],
  ): Promise<void>
  /** Keeps a copy in case of a crash. Without `maps`, those last given stay. Without `work`, the copy goes. */
  keepUnsaved(work: UnsavedWork | undefined, maps: MapFiles | undefined): Promise<void>
  /** The latest copy that a crash left. It is found again until `forgetFound`. */
  findUnsaved(): Promise<Recovered | undefined>
  forgetFound(): Promise<void>
  /** What the window shows now, in case its page crashes. */
  noteShown(project: Reopenable | undefined): Promise<void>
  /** What the page before this one showed when it crashed. */
  findInterrupted(): Promise<Interrupted | undefined>
  /** With `mainFile`, here and in `locateExport`, the destination is a folder that is to hold that file. */
  chooseExport(
    title: string,
    suggestion: string,
    projectFolder: string | undefined,
    mainFile: string | undefined,
  ): Promise<ExportDestination | undefined>
  /** A target that the project remembers. The user is asked about one outside its folder. */
  locateExport(
    projectFolder: string,
    out: string,
    mainFile: string | undefined,
  ): Promise<ExportDestination | undefined>
  /** `name` is the destination's own, or for a folder that of any file in it. */
  readExport(path: string, name: string): Promise<Uint8Array | undefined>
  /** Gives where the files went. */
  writeExport(path: string, files: FileSet): Promise<string>
  /** Gives the pairing code if the link is then on. `project` is any name that tells it from other projects. */
  setLiveLink(project: string | undefined, wish: LinkWish): Promise<string | undefined>
  /** It fails for a tuning that an export would refuse. */
  sendLiveTuning(tuning: object): Promise<void>
  /** Waits for something new. Undefined once the link is off. */
  nextLiveNews(): Promise<LinkNews | undefined>
  showWindowState(state: WindowState): Promise<void>
  /** Closes without asking again. */
  closeWindow(): Promise<void>
}

interface HostEvents {
  onMenuCommand(listener: (id: string) => void): void
  onOutsideChange(listener: (change: OutsideChange) => void): void
  /** The app has been started again, so `openArgument` may have something new. */
  onOpenRequest(listener: () => void): void
  /** The user wants to close a window that has unsaved changes. */
  onCloseRequest(listener: () => void): void
}

export interface Host<Dropped> extends HostCalls, HostEvents {
  readonly hasNativeMenus: boolean
  readonly hasLiveLink: boolean
  /** Opens `chosen`, one of the files that were dropped together. */
  openDropped(chosen: Dropped, all: readonly Dropped[]): Promise<Opened>
}

/** What the main process answers. The preload turns a dropped file into its path, so a page cannot name one. */
export interface MainCalls extends HostCalls {
  openDropped(path: string): Promise<Opened>
}

/** Electron would wrap a thrown message in its own words, so failures travel as values. */
export type Reply<Value> = { readonly value: Value } | { readonly failure: string }
