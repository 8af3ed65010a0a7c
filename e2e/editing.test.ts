import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

test('forms and Monaco share one text and one undo stack', async ({ launch, project }) => {
  const studio = await launch({ args: [project] })
  const { page } = studio
  await studio.traceHash.waitFor()

  await test.step('a drag breaks a rule at once, stops an export, and is undone in one step', async () => {
    const { x, y, width, height } = await page.getByRole('slider', { name: 'BOSS_MECHANIC' }).boundingBox()
    await page.mouse.move(x + width * 0.9, y + height / 2)
    await page.mouse.down()
    await page.mouse.move(x + width * 0.3, y + height / 2, { steps: 4 })
    await expect(page.locator('.rules')).toContainText(/BOSS_MECHANIC \(\d+\) does not outrank KITING/)
    await page.mouse.up()

    await studio.button('Export').click()
    await expect(studio.dialog).toContainText('does not outrank')
    await expect(studio.button('Export…')).toBeDisabled()
    await studio.dialog.getByRole('button', { name: 'Cancel' }).click()

    await page.keyboard.press('ControlOrMeta+z')
    await expect(studio.field('BOSS_MECHANIC')).toHaveValue('240')
    await expect(studio.button('Undo')).toBeDisabled()
  })

  await test.step('a form refuses a value that would break the file', async () => {
    const fear = await studio.showPanel('Fear')
    await studio.setField('Quiet band from', '50')
    await expect(fear.getByRole('alert')).toContainText('must be less than quietMaxYards')
    await expect(studio.field('Quiet band from')).toHaveValue('28')
    await studio.setField('Quiet band from', '25')
  })

  await test.step('the ends of a range can be typed in either order', async () => {
    await studio.setField('Quiet band to', '20')
    await studio.setField('Quiet band from', '15')
    await expect(studio.field('Quiet band to')).toHaveValue('20')
    await expect(page.locator('.panel').getByRole('alert')).toHaveCount(0)
    await page.keyboard.press('ControlOrMeta+z')
  })

  await test.step('invalid text locks the form, and is saved as it is', async () => {
    await studio.showPanel('JSON')
    await studio.typeOver('43', 'far')
    await expect(page.locator('.squiggly-error')).toBeVisible()
    const fear = await studio.showPanel('Fear')
    await expect(fear).toContainText('tuning.json has an error on line')
    await expect(studio.field('Quiet band to')).toBeDisabled()
    await expect(studio.field('Quiet band to')).toHaveValue('43')

    const [before, untouched] = [read(project, 'tuning.json'), statSync(join(project, 'drover.json'))]
    await page.keyboard.press('ControlOrMeta+s')
    await expect
      .poll(() => read(project, 'tuning.json'))
      .toBe(before.replace(': 28', ': 25').replace(': 43', ': far'))
    expect(statSync(join(project, 'drover.json')).mtimeMs).toBe(untouched.mtimeMs)
  })

  await test.step("undo in Monaco takes back the typing, and then the form's edit", async () => {
    await studio.button('Show').click()
    await expect(page.locator('.monaco-editor.focused')).toBeVisible()
    await page.keyboard.press('ControlOrMeta+z')
    await expect(studio.editorText).toContainText('"quietMaxYards": 43')
    await expect(studio.editorText).toContainText('"quietMinYards": 25')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(studio.editorText).toContainText('"quietMinYards": 28')
  })

  await test.step('the schema explains keys and completes them', async () => {
    // Monaco shows a hover only after a move, and drops one that is pending when it redraws the text.
    await expect(async () => {
      await page.mouse.move(0, 0)
      await studio.editorText.getByText('quietMinYards').hover()
      await expect(page.locator('.monaco-hover:visible')).toContainText('default 28', { timeout: 5000 })
    }).toPass({ timeout: 30_000 })
    await studio.typeOver('43', '43, "maxPa')
    await expect(page.locator('.suggest-widget')).toContainText('maxPathYards')
  })
})

test('a project that is invalid opens at its error, and runs once that is mended', async ({
  launch,
  project,
}) => {
  const file = join(project, 'drover.json')
  writeFileSync(file, read(file).replace('"worldUnitsPerYard": 1', '"worldUnitsPerYard": 7777777'))
  const studio = await launch({ args: [project] })
  await expect(studio.page.locator('.squiggly-error')).toBeVisible()
  await expect(await studio.showPanel('Problems')).toContainText(/cannot be 7777777.*drover\.json:\d/)
  await studio.page.keyboard.press('ControlOrMeta+5')
  await studio.typeOver('7777777', '1')
  await expect(studio.button('Play')).toBeEnabled()
})

test('a save replaces no stranger’s files, and neither a failed save nor closing loses an edit', async ({
  launch,
  folder,
}) => {
  const documents = folder('documents')
  writeFileSync(join(documents, 'tuning.json'), 'not ours')
  const studio = await launch()
  await studio.openSample()
  await studio.willChoose(documents)
  await studio.button('Save').click()
  await studio.page.getByText('Saved', { exact: true }).waitFor()
  const project = join(documents, 'dungeon')
  expect(read(documents, 'tuning.json')).toBe('not ours')
  // The tile cache comes a moment later.
  expect(
    readdirSync(project)
      .filter((name) => name !== '.drover')
      .sort(),
  ).toEqual(['.gitignore', 'drover.json', 'maps', 'scenarios', 'tuning.json'])

  await studio.field('KITING').fill('158')
  rmSync(join(project, 'tuning.json'))
  mkdirSync(join(project, 'tuning.json'))
  await studio.page.keyboard.press('ControlOrMeta+s')
  await expect(studio.dialog).toContainText(/not saved.*tuning\.json.*it is a folder/)
  await studio.button('OK').click()
  rmSync(join(project, 'tuning.json'), { recursive: true })

  await studio.closeWindow()
  await studio.dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(studio.field('KITING')).toHaveValue('158')
  await studio.closeWindow()
  const closed = studio.app.waitForEvent('close')
  // The window may be gone before the click is acknowledged.
  await studio.dialog
    .getByRole('button', { name: 'Save', exact: true })
    .click()
    .catch(() => undefined)
  await closed
  expect(read(project, 'tuning.json')).toContain('"KITING": 158')
})
