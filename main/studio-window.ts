import { join } from 'node:path'
import { BrowserWindow, Menu as NativeMenu, nativeTheme, screen, type IpcMainInvokeEvent } from 'electron'
import icon from '../build/icon.png?asset'
import type { Menu, OutsideChange, WindowState } from '../preload/host.ts'
import { showAbout, showNotices } from './about.ts'
import { askToReload } from './dialogs.ts'
import { menuTemplate } from './menus.ts'
import { confine, STUDIO_URL } from './studio-protocol.ts'
import type { WindowMemory } from './window-memory.ts'
import { placeWindow } from './window-placement.ts'

/** After these, each reload waits for the user, so a page that crashes as it starts cannot loop. */
const UNASKED_RELOADS = 2

/** These show the page's own file chooser, which takes a user's gesture. To Chromium, a native menu is none. */
const NEED_GESTURE = ['open-recordings']

/** What shows until the page has drawn: the page's own background. */
const background = (): string => (nativeTheme.shouldUseDarkColors ? '#16181d' : '#e4e7ec')

/** The one window: sandboxed, fixed on the studio's page, and slow to close over unsaved changes. */
export class StudioWindow {
  readonly native: BrowserWindow
  readonly #memory: WindowMemory
  #hasUnsavedChanges = false
  #isHung = false
  #crashCount = 0

  constructor(memory: WindowMemory) {
    const { bounds, isMaximised, theme } = memory.looks
    const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea)
    nativeTheme.themeSource = theme
    this.#memory = memory
    this.native = new BrowserWindow({
      title: 'Drover',
      // An unpacked archive has no desktop entry to give it one.
      ...(process.platform === 'linux' && { icon }),
      ...placeWindow(bounds, [screen.getPrimaryDisplay().workArea, ...workAreas]),
      backgroundColor: background(),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    })
    if (isMaximised) this.native.maximize()
    memory.follow(this.native)

    const page = this.native.webContents
    confine(page)
    page.on('render-process-gone', () => void this.#recover())
    page.on('unresponsive', () => (this.#isHung = true))
    page.on('responsive', () => (this.#isHung = false))
    this.native.on('close', (event) => {
      // A page that hangs cannot ask. Its unsaved work is offered back at the next start.
      if (!this.#hasUnsavedChanges || this.#isHung) return
      event.preventDefault()
      page.send('closeRequest')
    })
  }

  /** How often the page has crashed in this run. */
  get crashCount(): number {
    return this.#crashCount
  }

  load(): void {
    this.native.setTitle('Drover')
    this.#showMenus([])
    // A load fails when the page crashes or the window closes, and each of those has its own handler.
    this.native.loadURL(STUDIO_URL).catch(() => undefined)
  }

  isSender({ senderFrame }: IpcMainInvokeEvent): boolean {
    if (this.native.isDestroyed()) return false
    return senderFrame === this.native.webContents.mainFrame && senderFrame.url.startsWith(STUDIO_URL)
  }

  show({ title, hasUnsavedChanges, menus, theme = 'dark' }: WindowState): void {
    this.#hasUnsavedChanges = hasUnsavedChanges
    this.native.setTitle(title)
    this.native.setDocumentEdited(hasUnsavedChanges)
    this.#showMenus(menus)
    if (theme === nativeTheme.themeSource) return
    nativeTheme.themeSource = theme
    this.native.setBackgroundColor(background())
    this.#memory.update({ theme })
  }

  tell(change: OutsideChange): void {
    this.#send('outsideChange', change)
  }

  /** Comes to the front, and has the page fetch what is to be opened. */
  answerOpenRequest(): void {
    if (this.native.isDestroyed()) return
    if (this.native.isMinimized()) this.native.restore()
    this.native.focus()
    this.#send('openRequest')
  }

  closeWithoutAsking(): void {
    this.#hasUnsavedChanges = false
    this.native.close()
  }

  #showMenus(menus: readonly Menu[]): void {
    const template = menuTemplate(menus, process.platform, {
      run: (id) => void this.#runCommand(id),
      showAbout: () => void showAbout(this.native),
      showNotices: () => showNotices(this.native),
    })
    NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(template))
  }

  async #runCommand(id: string): Promise<void> {
    if (NEED_GESTURE.includes(id) && !this.native.isDestroyed())
      await this.native.webContents.executeJavaScript('', true).catch(() => undefined)
    this.#send('menuCommand', id)
  }

  #send(channel: string, ...values: unknown[]): void {
    if (this.native.isDestroyed() || this.native.webContents.isCrashed()) return
    this.native.webContents.send(channel, ...values)
  }

  /** The new page finds what was open, and the copy of what was unsaved. */
  async #recover(): Promise<void> {
    this.#hasUnsavedChanges = this.#isHung = false
    // Chromium is still taking the old page apart while it tells of the crash.
    await new Promise(setImmediate)
    if (this.native.isDestroyed()) return
    if (++this.#crashCount <= UNASKED_RELOADS || (await askToReload(this.native))) this.load()
    else this.native.close()
  }
}
