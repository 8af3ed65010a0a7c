import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type IpcMainInvokeEvent } from 'electron'
import type { OutsideChange, WindowState } from '../preload/host.ts'
import { showMenus } from './menus.ts'
import { STUDIO_URL } from './studio-protocol.ts'
import type { WindowMemory } from './window-memory.ts'

/** What shows until the page has drawn: the page's own background. */
const background = (): string => (nativeTheme.shouldUseDarkColors ? '#16181d' : '#e4e7ec')

/** The one window: sandboxed, fixed on the studio's page, and slow to close over unsaved changes. */
export class StudioWindow {
  readonly native: BrowserWindow
  readonly #memory: WindowMemory
  #hasUnsavedChanges = false

  constructor(memory: WindowMemory) {
    this.#memory = memory
    nativeTheme.themeSource = memory.value.theme
    this.native = new BrowserWindow({
      title: 'Drover',
      width: 1500,
      height: 920,
      minWidth: 1024,
      minHeight: 640,
      backgroundColor: background(),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    })
    const page = this.native.webContents
    page.setWindowOpenHandler(() => ({ action: 'deny' }))
    page.on('will-navigate', (event) => event.preventDefault())
    // The new page offers the unsaved work back, and waits for an answer, so a crash cannot repeat by itself.
    page.on('render-process-gone', () => {
      if (!this.#hasUnsavedChanges) return
      this.#hasUnsavedChanges = false
      page.reload()
    })
    this.native.on('close', (event) => {
      if (!this.#hasUnsavedChanges || page.isCrashed()) return
      event.preventDefault()
      page.send('closeRequest')
    })
  }

  isSender({ senderFrame }: IpcMainInvokeEvent): boolean {
    if (this.native.isDestroyed()) return false
    return senderFrame === this.native.webContents.mainFrame && senderFrame.url.startsWith(STUDIO_URL)
  }

  show({ title, hasUnsavedChanges, menus, theme = 'dark' }: WindowState): void {
    nativeTheme.themeSource = theme
    this.native.setBackgroundColor(background())
    this.#memory.update({ theme })
    this.#hasUnsavedChanges = hasUnsavedChanges
    this.native.setTitle(title)
    this.native.setDocumentEdited(hasUnsavedChanges)
    showMenus(menus, (id) => this.native.webContents.send('menuCommand', id))
  }

  tell(change: OutsideChange): void {
    if (!this.native.isDestroyed()) this.native.webContents.send('outsideChange', change)
  }

  closeWithoutAsking(): void {
    this.#hasUnsavedChanges = false
    this.native.close()
  }
}
