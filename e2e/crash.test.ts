import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

// Playwright gives a page up for good once it has crashed, so these tests reach the next one through the main process.

const inPage = ({ app }, script: string) =>
  app.evaluate(({ BrowserWindow }, script) => {
    const page = BrowserWindow.getAllWindows()[0].webContents
    return page.isCrashed() || page.isLoading() ? undefined : page.executeJavaScript(script)
  }, script)

const textOf = (studio, selector: string) =>
  expect.poll(async () => (await inPage(studio, `document.querySelector('${selector}')?.textContent`)) ?? '')

const click = (studio, label: string) =>
  inPage(studio, `[...document.querySelectorAll('button')].find((b) => b.textContent === '${label}').click()`)

const crash = ({ app }) =>
  app.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.getAllWindows()[0].webContents
    process.kill(page.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((resolve) => page.once('render-process-gone', () => resolve()))
  })

const [DIALOG, TRACE_HASH] = ['[role=dialog]', '[aria-label="Trace hash"]']

test('a crashed page comes back with its project, and asks first once crashes repeat', async ({
  launch,
  project,
}) => {
  const studio = await launch()
  await studio.drop(project)
  const hash = await studio.traceHash.textContent()
  await crash(studio)
  await textOf(studio, TRACE_HASH).toBe(hash)

  await crash(studio)
  await textOf(studio, DIALOG).toContain('Open keep again?')
  await click(studio, 'Open it')
  await textOf(studio, TRACE_HASH).toBe(hash)

  await studio.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Quit') })
  })
  const closed = studio.app.waitForEvent('close')
  await studio.app.evaluate(({ BrowserWindow }) => {
    setTimeout(() => process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'))
  })
  await closed
})

test('a crashed page comes back with its sample', async ({ launch }) => {
  const studio = await launch()
  await studio.openSample()
  const hash = await studio.traceHash.textContent()
  await crash(studio)
  await textOf(studio, TRACE_HASH).toBe(hash)
})

test('a crashed page offers its unsaved edits back, and they can be saved', async ({
  launch,
  folder,
  project,
}) => {
  const studio = await launch({ args: [project] })
  await studio.setField('KITING', '158')
  const copies = join(folder('user-data'), 'unsaved')
  await expect(() => {
    expect(readFileSync(join(copies, readdirSync(copies)[0], 'work.json'), 'utf8')).toContain('158')
  }).toPass()

  await crash(studio)
  await textOf(studio, DIALOG).toContain('Restore the unsaved work on keep?')
  await click(studio, 'Restore')
  await studio.clickMenu('save')
  await expect.poll(() => readFileSync(join(project, 'tuning.json'), 'utf8')).toContain('"KITING": 158')
})
