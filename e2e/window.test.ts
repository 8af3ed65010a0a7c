import { execFile } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from './fixtures.ts'
import { ROOT, SWITCHES } from './studio.ts'

const titleOf = ({ app }) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
const boundsOf = ({ app }) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

test('a second start hands its path to the first, which asks about unsaved work', async ({
  launch,
  folder,
  project,
}) => {
  const annex = folder('levels/annex')
  cpSync(project, annex, { recursive: true })
  const studio = await launch({ args: [join(basename(project), 'drover.json')], cwd: dirname(project) })
  await studio.setField('KITING', '158')
  const executable = await studio.app.evaluate(() => process.execPath)
  const startAgain = (path: string) =>
    promisify(execFile)(executable, [ROOT, ...SWITCHES, `--user-data-dir=${folder('user-data')}`, path], {
      cwd: folder('levels'),
      timeout: 60_000,
    })

  await test.step('the project that is open stays as it is, and a wrong path is named', async () => {
    await startAgain(project)
    await startAgain('anex')
    await expect(studio.dialog).toContainText(
      `There is no file or folder "${join(folder('levels'), 'anex')}"`,
    )
  })

  await test.step('another project waits for the dialog on show, and then for an answer', async () => {
    await startAgain('annex')
    await studio.button('OK').click()
    await expect(studio.dialog).toContainText('Save the changes to keep?')
    await studio.dialog.getByRole('button', { name: 'Save', exact: true }).click()
    await expect.poll(() => titleOf(studio)).toBe('annex – Drover')
    expect(readFileSync(join(project, 'tuning.json'), 'utf8')).toContain('"KITING": 158')
  })

  await test.step("macOS's event opens a project too", async () => {
    await studio.app.evaluate(
      ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
      project,
    )
    await expect.poll(() => titleOf(studio)).toBe('keep – Drover')
  })
})

test('the window comes back where it was, or on a screen that exists', async ({ launch, folder }) => {
  const memory = join(folder('user-data'), 'window.json')
  writeFileSync(memory, JSON.stringify({ bounds: { x: 9000, y: -9000, width: 8000, height: 700 } }))
  const first = await launch({ size: null })
  const screen = await first.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  const { x, y, width, height } = await boundsOf(first)
  expect(Math.min(x - screen.x, y - screen.y)).toBeGreaterThanOrEqual(0)
  expect(x + width).toBeLessThanOrEqual(screen.x + screen.width)
  expect(height).toBe(700)

  const moved = { x: 60, y: 40, width: 1100, height: 660 }
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), moved)
  await expect.poll(() => boundsOf(first)).toEqual(moved)

  await test.step('the notices open from the Help menu, and close with the studio', async () => {
    const opened = first.app.waitForEvent('window')
    await first.clickMenu('third-party-notices')
    await expect((await opened).locator('body')).toContainText('Recast and Detour')
  })
  const closed = first.app.waitForEvent('close')
  await first.app.evaluate(
    ({ BrowserWindow }) =>
      void setTimeout(() =>
        BrowserWindow.getAllWindows()
          .find((one) => !one.getParentWindow())
          .close(),
      ),
  )
  await closed

  expect(await boundsOf(await launch({ size: null }))).toEqual(moved)
})

test('no call of the driver is lost while the main process is busy', async ({ launch }) => {
  const { app } = await launch({ args: ['--js-flags=--expose-gc'] })
  await app.evaluate(() => {
    setInterval(() => {
      for (const until = Date.now() + 15; Date.now() < until;);
      globalThis.gc()
    }, 5)
  })
  for (let call = 0; call < 10; call++) expect(await app.evaluate((_, sent) => sent, call)).toBe(call)
})
