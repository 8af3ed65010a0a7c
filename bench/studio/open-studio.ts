import { _electron, expect, type CDPSession, type ElectronApplication, type Page } from '@playwright/test'
import { WebGlWatch } from '../../e2e/webgl.ts'
import { ROOT } from '../checkout.ts'
import { findElectron, switchesFor } from './runtime.ts'

const PATIENCE_MS = 120_000

export interface OpenStudio {
  readonly app: ElectronApplication
  readonly page: Page
  readonly devtools: CDPSession
  readonly webgl: WebGlWatch
  /** Clicks the menu item with this id, once it is enabled. */
  readonly command: (id: string) => Promise<void>
  /** Waits until a run is on show and no job is running. */
  readonly settle: () => Promise<void>
}

/** Lends `work` the built studio on a project, once that has been baked and run. */
export async function withStudio<Result>(
  project: string,
  work: (studio: OpenStudio) => Promise<Result>,
): Promise<Result> {
  const args = [ROOT, ...switchesFor(`${project}-user-data`), project]
  const app = await _electron.launch({ executablePath: findElectron(), args })
  try {
    const page = await app.firstWindow()
    page.setDefaultTimeout(PATIENCE_MS)
    await page.locator('.app').waitFor()
    const [devtools, webgl] = [await page.context().newCDPSession(page), await WebGlWatch.start(page)]

    async function command(id: string): Promise<void> {
      const tryToClick = () =>
        app.evaluate(async ({ Menu }, id) => {
          // Run in the middle of another script, as the debugger would, the call is now and then lost.
          await new Promise(setImmediate)
          const item = Menu.getApplicationMenu()?.getMenuItemById(id)
          if (item?.enabled) (item.click as () => void)()
          return item?.enabled
        }, id)
      await expect.poll(tryToClick, { timeout: PATIENCE_MS, message: `The command "${id}"` }).toBe(true)
    }
    // Playwright's own selectors would search the page on the very thread that is being measured.
    const settle = async (): Promise<void> => {
      const isSettled = () => document.querySelector('.legend li') && !document.querySelector('.job')
      await page.waitForFunction(isSettled, undefined, { polling: 100 })
    }
    await page.getByLabel('Trace hash').waitFor()
    await settle()
    return await work({ app, page, devtools, webgl, command, settle })
  } finally {
    const closed = app.waitForEvent('close')
    await app.evaluate(({ app }) => void setTimeout(() => app.exit()))
    await closed
  }
}
