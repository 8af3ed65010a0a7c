// From starting the process to the first paint of the welcome page, against an Electron window that shows one word.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { ROOT } from '../checkout.ts'
import { bestOf, type Figure } from '../figure.ts'
import { findElectron, switchesFor } from './runtime.ts'

const ROUNDS = 5
/** Playwright attaches only after this, since attaching would slow the start that is being timed. */
const UNWATCHED_MS = 1500

const EMPTY_APP = `
const { app, BrowserWindow, Menu } = require('electron')
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1500, height: 920 }).loadFile(__dirname + '/empty.html'))
`

export async function benchStartUp(scratch: string): Promise<Figure[]> {
  await writeFile(join(scratch, 'empty.cjs'), EMPTY_APP)
  await writeFile(join(scratch, 'empty.html'), '<!doctype html><p>Empty</p>')
  const ms = await bestOf(ROUNDS, {
    empty: () => msToPaint(join(scratch, 'empty.cjs'), join(scratch, 'empty-user-data'), 'p'),
    welcome: () => msToPaint(ROOT, join(scratch, 'welcome-user-data'), '.welcome'),
  })
  return [
    { name: 'An empty Electron window appears', value: ms.empty, unit: 'ms' },
    { name: 'The welcome page appears', value: ms.welcome, unit: 'ms' },
    { name: 'That, against the empty window', value: ms.welcome / ms.empty, unit: '×', atMost: 2 },
  ]
}

/** Until something inside the element that `selector` finds is first on the screen, by the page's own record. */
async function msToPaint(entry: string, userData: string, selector: string): Promise<number> {
  const args = [entry, ...switchesFor(userData), '--remote-debugging-port=0']
  const startedAt = Date.now()
  const app = spawn(findElectron(), args, { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(app, 'exit')
  try {
    const address = await debuggerAddressIn(app.stderr)
    await setTimeout(UNWATCHED_MS)
    const [context] = (await chromium.connectOverCDP(address)).contexts()
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    await page.locator(selector).waitFor()
    const paintedAt = await page.waitForFunction((selector) => {
      const observer = new PerformanceObserver(() => undefined)
      observer.observe({ type: 'largest-contentful-paint', buffered: true })
      const paints = observer.takeRecords() as LargestContentfulPaint[]
      const first = paints.find(({ element }) => element?.closest(selector))
      return first ? performance.timeOrigin + first.startTime : 0
    }, selector)
    return (await paintedAt.jsonValue()) - startedAt
  } finally {
    app.kill()
    await exited
  }
}

async function debuggerAddressIn(log: NodeJS.ReadableStream): Promise<string> {
  const lines: string[] = []
  for await (const line of createInterface({ input: log })) {
    const [, address] = /^DevTools listening on (\S+)/.exec(line) ?? []
    if (address) return address
    lines.push(line)
  }
  throw new Error(`Electron did not start:\n${lines.join('\n')}`)
}
