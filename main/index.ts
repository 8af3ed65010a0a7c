import { join } from 'node:path'
import { app, ipcMain, Menu } from 'electron'
import { createCalls } from './calls.ts'
import { answerCalls } from './ipc.ts'
import { OpenRequests } from './open-requests.ts'
import { registerStudioScheme, serveStudio } from './studio-protocol.ts'
import { StudioWindow } from './studio-window.ts'
import { WindowMemory } from './window-memory.ts'

async function start(requests: OpenRequests): Promise<void> {
  registerStudioScheme()
  // Without a GPU, Chromium draws WebGL in software only if asked. It is safe here: no foreign page is ever loaded.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  // After a driver crashed, Chromium would otherwise deny the page WebGL until the app was restarted.
  app.disableDomainBlockingFor3DAPIs()
  Menu.setApplicationMenu(null)
  app.on('window-all-closed', () => app.quit())

  await app.whenReady()
  serveStudio(join(import.meta.dirname, '../renderer'))
  const window = new StudioWindow(new WindowMemory(join(app.getPath('userData'), 'window.json')))
  answerCalls(ipcMain, (event) => window.isSender(event), createCalls(window, requests))
  requests.onRequest(() => window.answerOpenRequest())
  window.load()
}

const requests = new OpenRequests()
if (requests.handOver()) app.quit()
else void start(requests)
