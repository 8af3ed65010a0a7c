import { join } from 'node:path'
import { app, ipcMain, Menu } from 'electron'
import { createCalls } from './calls.ts'
import { answerCalls } from './ipc.ts'
import { registerStudioScheme, serveStudio, STUDIO_URL } from './studio-protocol.ts'
import { StudioWindow } from './studio-window.ts'
import { windowMemoryIn } from './window-memory.ts'

/** The path after the switches. Unpackaged, the first such argument is the app itself. */
function pathArgument(): string | undefined {
  return process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[process.defaultApp ? 1 : 0]
}

async function start(): Promise<void> {
  await app.whenReady()
  serveStudio(join(import.meta.dirname, '../renderer'))
  const window = new StudioWindow(windowMemoryIn(join(app.getPath('userData'), 'window.json')))
  answerCalls(ipcMain, (event) => window.isSender(event), createCalls(window, pathArgument()))
  await window.native.loadURL(STUDIO_URL)
}

registerStudioScheme()
// Without a GPU, Chromium draws WebGL in software only if asked. It is safe here: no foreign page is ever loaded.
app.commandLine.appendSwitch('enable-unsafe-swiftshader')
Menu.setApplicationMenu(null)
app.on('window-all-closed', () => app.quit())
void start()
