import { app, BrowserWindow, dialog } from 'electron'
import { confine, STUDIO_URL } from './studio-protocol.ts'

/** The build writes it, from what it has bundled. */
const NOTICES_URL = `${STUDIO_URL}THIRD-PARTY-NOTICES.txt`

export async function showAbout(parent: BrowserWindow): Promise<void> {
  const { electron, chrome } = process.versions
  await dialog.showMessageBox(parent, {
    title: 'About Drover',
    message: `Drover ${app.getVersion()}`,
    detail: `Under the MIT licence.\nElectron ${electron}, Chromium ${chrome}, ${process.platform} ${process.arch}`,
  })
}

/** In a window of its own, since the system may have no program for a text file. */
export function showNotices(parent: BrowserWindow): void {
  const [open] = parent.getChildWindows()
  if (open) {
    open.focus()
    return
  }
  const window = new BrowserWindow({ parent, title: 'Third-party notices', width: 820, height: 620 })
  window.removeMenu()
  confine(window.webContents)
  // It fails only if the window is closed first.
  window.loadURL(NOTICES_URL).catch(() => undefined)
}
