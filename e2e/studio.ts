import { resolve } from 'node:path'
import { _electron as electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { evaluateBetweenTasks } from './main-process.ts'

export const ROOT = resolve(import.meta.dirname, '..')

export const SWITCHES = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Chromium refuses to sandbox itself as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

/**
 * SwiftShader then draws WebGL alone, and not the whole window, which makes a test about 40% quicker. The tests of
 * `npm start` and of the archive go without it, so that the compositor of a machine with a GPU is tried too.
 */
const SOFTWARE_COMPOSITING = '--disable-gpu-compositing'

/** Long enough for a frame in software. */
const DRAWN_WITHIN_MS = 1200

export interface Launch {
  readonly userData: string
  readonly args?: readonly string[]
  readonly cwd?: string
  /** What Electron runs, in place of the checkout. */
  readonly entry?: string
  /** With `null`, the window is left as the app opened it. */
  readonly size?: readonly [width: number, height: number] | null
}

/** The real app, driven as a user drives it. Only its native dialogs are stubbed. */
export class Studio {
  readonly app: ElectronApplication
  readonly page: Page
  readonly errors: string[] = []

  private constructor(app: ElectronApplication, page: Page) {
    this.app = app
    this.page = page
    const note = (message) => message.type() === 'error' && this.errors.push(message.text())
    app?.on('console', note)
    page.on('console', note)
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.setDefaultTimeout(30_000)
  }

  static async launch({ userData, args = [], cwd, entry = ROOT, size = [1280, 720] }: Launch) {
    const app = await electron.launch({
      cwd,
      args: [entry, ...SWITCHES, SOFTWARE_COMPOSITING, `--user-data-dir=${userData}`, ...args],
    })
    evaluateBetweenTasks(app)
    const studio = await Studio.attach(await app.firstWindow(), app)
    if (size)
      await app.evaluate(
        ({ BrowserWindow }, [width, height]) =>
          BrowserWindow.getAllWindows()[0].setContentSize(width, height),
        size,
      )
    return studio
  }

  /** Without `app`, only what goes through the page can be used. */
  static async attach(page: Page, app?: ElectronApplication) {
    const studio = new Studio(app, page)
    await studio.page.locator('.app').waitFor()
    // What the page logged before anyone listened.
    const logged = (await studio.page.consoleMessages()).filter((message) => message.type() === 'error')
    studio.errors.push(
      ...logged.map((message) => message.text()),
      ...(await studio.page.pageErrors()).map(String),
    )
    return studio
  }

  /** Ends the app whatever is unsaved, and fails if it logged an error. */
  async quit() {
    if (!this.page.isClosed()) {
      const closed = this.app.waitForEvent('close')
      await this.app.evaluate(({ app }) => void setTimeout(() => app.exit()))
      await closed
    }
    expect([...new Set(this.errors)]).toEqual([])
  }

  /** Closes the window as its title bar's button does. */
  async closeWindow() {
    await this.app.evaluate(
      ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close()),
    )
  }

  /** The next native file dialog answers with this path. */
  async willChoose(path: string) {
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen })
    }, path)
  }

  async clickMenu(id: string) {
    const isEnabled = () =>
      this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.enabled, id)
    await expect.poll(isEnabled).toBe(true)
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  /** Drops real files on the window, as the desktop does. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page)
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        x: 500,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      })
    }
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true })
  }

  async setField(name: string, text: string) {
    await this.field(name).fill(text)
    await this.field(name).press('Enter')
  }

  async choose(name: string) {
    await this.page.getByRole('radio', { name, exact: true }).click()
  }

  async showPanel(title: string) {
    await this.page.locator('.tab', { hasText: title }).click()
    return this.page.getByRole('region', { name: title, exact: true }).and(this.page.locator('.panel'))
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  get playhead() {
    return this.page.getByRole('slider', { name: 'Playhead' })
  }

  get traceHash() {
    return this.page.getByLabel('Trace hash')
  }

  get editorText() {
    return this.page.locator('.view-lines')
  }

  /** Opens the sample, sees it play unasked, and pauses it. */
  async openSample(title = 'Dungeon') {
    await this.page.getByRole('button', { name: new RegExp(`^${title}`) }).click()
    await this.button('Pause').waitFor()
    await expect(this.playhead).not.toHaveValue('0')
    await this.page.keyboard.press('Space')
    await this.button('Play').waitFor()
  }

  /** Answers the import dialog, and waits for the bake and the starter scenario's run. */
  async acceptImportAndBake(unit: string) {
    await this.choose(unit)
    await this.dialog.getByRole('button', { name: 'Import' }).click()
    await this.traceHash.waitFor()
  }

  /** Waits until no job is running. */
  async settle() {
    await expect(this.page.locator('.job')).toHaveCount(0)
  }

  /** Settles, and with RETAKE_PICTURES set takes one of the manual's pictures. */
  async picture(name: string) {
    await this.settle()
    if (!process.env.RETAKE_PICTURES) return
    await this.page.waitForTimeout(DRAWN_WITHIN_MS)
    // The status bar's notices name folders on the machine.
    const style = '.status-bar [role=status] { opacity: 0 }'
    await this.page.screenshot({ path: resolve(ROOT, `docs/images/${name}.png`), style })
  }

  /** Without waiting for the button to keep still for two frames, which can outlast the bake. */
  async cancelBake() {
    const job = this.page.locator('.job', { hasText: 'Baking' })
    await job.getByRole('button', { name: 'Cancel' }).dispatchEvent('click')
    await this.page.getByText('The bake was cancelled.').waitFor()
  }

  async exportAs(title: string, path: string) {
    await this.willChoose(path)
    await this.button('Export').click()
    await this.dialog.getByText(title).click()
    await this.button('Export…').click()
    await this.page.getByText(`Exported ${title}`).waitFor()
  }

  /** Selects a word in the JSON editor by double click, and types over it. */
  async typeOver(word: string, text: string) {
    await this.editorText.getByText(word, { exact: true }).first().dblclick()
    await this.page.keyboard.type(text)
  }
}
