import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

test('a bad edit is compared with a variant, traced to its first effect, and mended by a search', async ({
  launch,
  project,
}) => {
  test.setTimeout(180_000)
  const studio = await launch({ args: [project] })
  const { page, dialog } = studio
  const select = (name: string, label: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label })
  await studio.traceHash.waitFor()
  await select('Scenario', 'void-zone')
  const panel = await studio.showPanel('Compare')
  const jitter = panel.getByRole('row', { name: /^Jitter/ })

  await test.step('the tuning is kept as a variant, and does not differ from the saved one', async () => {
    await studio.button('Variants…').click()
    await studio.field('Name of the new variant').fill('calm')
    await studio.button('Keep the tuning as a variant').click()
    await studio.button('Close').click()
    await studio.setField('Seeds', '4')
    await studio.button('Compare').click()
    await expect(panel).toContainText('void-zone: no difference')
    await expect(panel).toContainText('Before: The saved tuning. After: tuning.json as it is now.')
  })

  await test.step('an inversion shows in the diff, as jitter, and as a lost expectation', async () => {
    await studio.setField('ROLE_POSITIONING', '100')
    await expect(panel).toContainText('Out of date')
    await studio.button('Variants…').click()
    await expect(dialog.locator('.line-insert')).not.toHaveCount(0)
    await studio.button('Compare against it').click()
    await expect(jitter).toContainText('worse')
    await expect(panel).toContainText('Expectation lost')
    await expect(panel).toContainText(/Worse: expectation \d of void-zone/)
  })

  await test.step('a broken scenario is named, and is not left out of a comparison of them all', async () => {
    const file = join(project, 'scenarios/broken.json')
    writeFileSync(file, '{')
    await select('Scenarios to run', 'All scenarios')
    await expect(panel).toContainText('scenarios/broken.json has an error')
    await expect(studio.button('Compare')).toBeDisabled()
    rmSync(file)
    await expect(studio.button('Compare')).toBeEnabled()
    await select('Scenarios to run', 'This scenario')
    await expect(panel).not.toContainText('Out of date')
  })

  await test.step('a click goes to the divergence, and the other run walks as ghosts', async () => {
    const divergence = panel.getByRole('button', { name: /First differs/ })
    const [, seconds] = /at ([\d.]+) s/.exec(await divergence.innerText())
    await divergence.click()
    await expect(studio.playhead).toHaveValue(String(Math.round(Number(seconds) * 1000)))
    await studio.playhead.click()
    await studio.settle()
    const picture = () => page.locator('.viewport').screenshot()
    await expect.poll(async () => (await picture()).equals(await picture())).toBe(true)
    const haunted = await picture()
    await studio.button('Clear the comparison').click()
    await expect.poll(async () => haunted.equals(await picture())).toBe(false)
  })

  const tune = await studio.showPanel('Tune')
  await test.step('a search can be cancelled', async () => {
    await select('Add a setting to vary', 'Every priority')
    await studio.button('Search').click()
    await tune.getByRole('button', { name: 'Cancel' }).click()
    await studio.settle()
    await studio.button('Remove all').click()
  })

  await test.step('its winner is plotted, shown as a diff, and accepted in one step', async () => {
    await select('Add a setting to vary', 'ROLE_POSITIONING (100)')
    await studio.setField('Candidates', '8')
    await studio.setField('Seeds each', '2')
    await studio.button('Search').click()
    await expect(tune).toContainText('1 expectation gained', { timeout: 60_000 })
    await expect(tune.getByRole('figure').locator('.winner')).toHaveCount(1)
    await studio.button('Show the diff…').click()
    await expect(dialog.locator('.line-insert')).not.toHaveCount(0)
    await dialog.getByRole('button', { name: 'Accept' }).click()
    await expect(studio.field('ROLE_POSITIONING')).toHaveValue(/^12\d$/)
    await studio.clickMenu('undo')
    await expect(studio.field('ROLE_POSITIONING')).toHaveValue('100')
  })

  await test.step('a variant is switched to, saved and deleted', async () => {
    const file = join(project, 'variants/calm.json')
    await studio.clickMenu('variants')
    await studio.button('Switch to it').click()
    await expect(studio.field('ROLE_POSITIONING')).toHaveValue('160')
    await studio.clickMenu('save')
    await expect.poll(() => existsSync(file)).toBe(true)
    expect(readFileSync(file, 'utf8')).toBe(readFileSync(join(project, 'tuning.json'), 'utf8'))

    await studio.clickMenu('variants')
    await studio.button('Delete it').click()
    await studio.button('Close').click()
    await studio.clickMenu('save')
    await expect.poll(() => existsSync(file)).toBe(false)
    await studio.showPanel('JSON')
    await expect(studio.editorText).toContainText('formatVersion')
  })
})
