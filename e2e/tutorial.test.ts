// Follows docs/tutorial.md step by step, and takes its pictures.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

test('the tutorial does what it says', async ({ launch, folder }) => {
  const studio = await launch({ size: [1440, 860] })
  const { page } = studio

  await test.step('Watch a fight', async () => {
    await studio.openSample('Dungeon')
    await expect(page.locator('.outcome')).toContainText('Jitter 0')
    await studio.playhead.fill('9000')
    await page.locator('.outliner').getByText('healer', { exact: true }).dblclick()
    await studio.picture('tutorial-watch')
  })

  await test.step('Find out why a bot jitters', async () => {
    await studio.choose('off')
    const problems = await studio.showPanel('Problems')
    await problems
      .getByRole('button', { name: /jitters between ROLE_POSITIONING and COMBAT_MOVEMENT_STRATEGY/ })
      .click()
    await expect(page.getByText(/Took over from .*the arbiter is off/).first()).toBeVisible()
    await studio.button('Show Timeline').click()
    await studio.picture('tutorial-why')
    await studio.button('Enforce the arbiter').click()
    await expect(page.locator('.outcome')).toContainText('Jitter 0')
  })

  await test.step('See whether that helped', async () => {
    const comparison = await studio.showPanel('Compare')
    await page.getByRole('combobox', { name: 'Compare against' }).selectOption({ label: 'Arbiter: off' })
    await studio.button('Compare').click()
    await expect(comparison.getByRole('row', { name: /^Jitter/ })).toContainText('better', {
      timeout: 60_000,
    })
    await studio.picture('tutorial-compare')
    await studio.button('Clear the comparison').click()
  })

  await test.step('Change a priority', async () => {
    const problems = await studio.showPanel('Problems')
    await studio.showPanel('Priorities')
    await studio.setField('BOSS_MECHANIC', '100')
    await expect(problems).toContainText('BOSS_MECHANIC')
    await studio.picture('tutorial-priority')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(studio.field('BOSS_MECHANIC')).toHaveValue('240')
  })

  await test.step('Find where fear traps a player', async () => {
    await studio.showPanel('Fear')
    const audit = await studio.showPanel('Audit')
    await studio.button('Audit fear').click()
    await expect(audit.getByRole('listitem').first()).toContainText('frozen', {
      ignoreCase: true,
      timeout: 60_000,
    })
    await studio.button('Restart').click()
    await page.keyboard.press('a')
    await studio.picture('tutorial-audit')
  })

  await test.step('Export and save', async () => {
    await studio.willChoose(join(folder('game'), 'drover-tuning.json'))
    await studio.button('Export').click()
    await studio.dialog.getByText('Tuning (JSON)').click()
    await expect(studio.dialog).toContainText('formatVersion')
    await studio.picture('tutorial-export')
    await studio.button('Export…').click()
    await page.getByText('Exported Tuning (JSON)').waitFor()
    expect(readdirSync(folder('game'))).toContain('drover-tuning.json')
    await studio.willChoose(folder('dungeon'))
    await page.keyboard.press('ControlOrMeta+s')
    await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  })

  await test.step('Bring your own map', async () => {
    await studio.clickMenu('close')
    await studio.willChoose(join(folder('dungeon'), 'maps/dungeon.obj'))
    await page.getByRole('button', { name: 'Import map' }).click()
    await studio.choose('Yard')
    await studio.picture('tutorial-import')
    await studio.acceptImportAndBake('Yard')
    await expect(page.locator('.outliner')).toContainText('first-fight')
    await studio.showPanel('Problems')
    await studio.picture('tutorial-baked')
  })
})
