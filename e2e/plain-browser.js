// A window with no preload script is a browser like any other, and needs no second download.
import { join } from 'node:path'
import { app, BrowserWindow, session } from 'electron'

const [url, downloads] = process.argv.slice(-2)

void app.whenReady().then(() => {
  session.defaultSession.on('will-download', (_event, item) =>
    item.setSavePath(join(downloads, item.getFilename())),
  )
  return new BrowserWindow().loadURL(url)
})
