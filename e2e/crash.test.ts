import { existsSync, readdirSync, readFileSync } from 'node:fs'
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

const keptCopy = (userData: string) =>
  expect.poll(() => {
    const names = existsSync(join(userData, 'unsaved')) ? readdirSync(join(userData, 'unsaved')) : []
    const files = names.map((name) => join(userData, 'unsaved', name, 'work.json')).filter(existsSync)
    return files.map((file) => readFileSync(file, 'utf8')).join()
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

test('a crashed page offers its unsaved edits back, and they can be saved', async ({
  launch,
  folder,
  project,
}) => {
  const studio = await launch({ args: [project] })
  await studio.setField('KITING', '158')
  await keptCopy(folder('user-data')).toContain('158')

  await crash(studio)
  await textOf(studio, DIALOG).toContain('Restore the unsaved work on keep?')
  await click(studio, 'Restore')
  await studio.clickMenu('save')
  await expect.poll(() => readFileSync(join(project, 'tuning.json'), 'utf8')).toContain('"KITING": 158')
})

test('a page that hangs can be closed, and its unsaved edits are offered back', async ({
  launch,
  folder,
  project,
}) => {
  const hung = await launch({ args: [project] })
  await hung.setField('KITING', '158')
  await keptCopy(folder('user-data')).toContain('158')
  // Chromium would take half a minute to notice.
  await hung.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.emit('unresponsive'),
  )
  await Promise.all([hung.app.waitForEvent('close'), hung.closeWindow()])

  const studio = await launch()
  await studio.button('Restore').click()
  await expect(studio.field('KITING')).toHaveValue('158')
})
