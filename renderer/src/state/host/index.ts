import type { Host } from '../../../../preload/host.ts'
import { createBrowserHost } from './browser-host.ts'
import { withUnzippedFolders } from './unzipped-folders.ts'

export type { Folder, LinkWish, Menu, MenuItem, Opened } from '../../../../preload/host.ts'

declare global {
  interface Window {
    /** Set by Electron's preload script. */
    readonly droverHost?: Host<File>
  }
}

export const host: Host<File> = withUnzippedFolders(window.droverHost ?? createBrowserHost())
