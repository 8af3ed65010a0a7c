// Every panel, card and dialog, in a small window and both themes: nothing is clipped, and axe finds nothing.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findClipping } from './clipping.ts'
import { expect, test } from './fixtures.ts'
import { inspect, SMALL_WINDOW, violationsIn } from './inspection.ts'
import type { Studio } from './studio.ts'

const panelNamed = (title: string) => `.panel[aria-label="${title}"]`

async function launchSmall(launch, args = []): Promise<Studio> {
  const studio = await launch({ size: SMALL_WINDOW, args })
  await studio.clickMenu('theme-system')
  return studio
}

async function inspectDialog(studio: Studio, name: string, text: string | RegExp) {
  await expect(studio.dialog).toContainText(text)
  await inspect(studio, name)
  await studio.page.keyboard.press('Escape')
  await expect(studio.dialog).toHaveCount(0)
}

test('the welcome page, and an empty project whose every panel says what to do', async ({ launch }) => {
  const studio = await launchSmall(launch)
  const { page } = studio
  await inspect(studio, 'welcome')

  await test.step('the checks can fail', async () => {
    const flaw = 'width: 30px; overflow: hidden; white-space: nowrap; color: #777; background: #666'
    await page.locator('h1').evaluate((heading, style) => heading.setAttribute('style', style), flaw)
    expect(await page.evaluate(findClipping)).toEqual([expect.stringMatching(/^too wide: h1/)])
    expect(await violationsIn(studio)).toEqual([expect.stringMatching(/^color-contrast/)])
    await page.locator('h1').evaluate((heading) => heading.removeAttribute('style'))
  })
  await studio.clickMenu('shortcuts')
  await inspectDialog(studio, 'sheet', 'Fly camera')
  await studio.clickMenu('palette')
  await inspectDialog(studio, 'palette', 'Not available now')

  await studio.clickMenu('new')
  for (const title of ['Statistics', 'Timeline', 'Hunt', 'Audit', 'Compare', 'Tune', 'Why']) {
    await expect(await studio.showPanel(title)).toContainText('First import a map, or draw a floor')
    expect.soft(await page.evaluate(findClipping)).toEqual([])
  }
  await expect(await studio.showPanel('Problems')).toContainText('Nothing to validate yet')
  await inspect(studio, 'empty')

  await studio.button('Draw a floor').click()
  await page.locator('.viewport canvas').first().click()
  const statistics = await studio.showPanel('Statistics')
  await expect(statistics).toContainText('First add a scenario')
  await inspect(studio, 'floor')
  await statistics.getByRole('button', { name: 'Add a scenario…' }).click()
  await inspectDialog(studio, 'add-scenario', 'Start from')
  await studio.clickMenu('close')
  await inspectDialog(studio, 'ask-to-save', 'Save the changes')
})

test('every panel, card and dialog of a project', async ({ launch, project, folder }) => {
  test.setTimeout(300_000)
  const file = join(project, 'drover.json')
  const inMidAir = '"markers": [{ "id": "lamp", "position": [0, 30, 0] },'
  writeFileSync(file, readFileSync(file, 'utf8').replace('"markers": [', inMidAir))
  const studio = await launchSmall(launch, [project])
  const { page, dialog } = studio
  const select = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label })
  const show = async (title: string, text: string | RegExp, name = title) => {
    await expect(await studio.showPanel(title)).toContainText(text)
    await inspect(studio, name, panelNamed(title))
  }
  await studio.traceHash.waitFor()
  await inspect(studio, 'studio')
  await studio.choose('Arbiter')
  await show('Statistics', 'Conflicts', 'arbiter')
  await studio.choose('Last results')
  await show('Statistics', 'The last', 'results')

  await studio.choose('opt-in')
  await studio.setField('BOSS_MECHANIC', '90')
  await show('Priorities', /BOSS_MECHANIC \(90\)/)
  await studio.clickMenu('undo')
  await studio.choose('enforce')

  await studio.showPanel('Compare')
  await studio.button('Variants…').click()
  await studio.field('Name of the new variant').fill('calm')
  await studio.button('Keep the tuning as a variant').click()
  await studio.button('Close').click()
  await select('Scenario', 'void-zone')
  await studio.setField('ROLE_POSITIONING', '100')
  await studio.setField('Seeds', '2')
  await studio.button('Compare').click()
  await show('Compare', 'What differs')
  await studio.button('Variants…').click()
  await dialog.locator('.line-insert').first().waitFor({ state: 'attached' })
  await inspectDialog(studio, 'variants', 'calm')
  await studio.button('Clear the comparison').click()

  await studio.showPanel('Tune')
  await select('Add a setting to vary', 'ROLE_POSITIONING (100)')
  await studio.setField('Candidates', '8')
  await studio.setField('Seeds each', '2')
  await studio.button('Search').click()
  await show('Fear', 'Quiet band')
  await show('Bake', 'Walkable')
  await show('JSON', 'formatVersion')
  await show('Tune', 'gained')
  await studio.button('Show the diff…').click()
  await dialog.locator('.line-insert').first().waitFor({ state: 'attached' })
  await inspectDialog(studio, 'winner', 'Accept')

  await studio.clickMenu('validate')
  await show('Problems', 'Waive…')
  await studio.button('Waive…').click()
  await inspectDialog(studio, 'waive', 'Reason')
  await studio.clickMenu('undo')
  await select('Scenario', 'boss-fight')
  await studio.clickMenu('edit-scenario')
  await page
    .locator('.entry')
    .getByRole('button', { name: /hazard healer/ })
    .first()
    .click()
  await show('Inspector', 'Radius', 'scenario')
  await page.locator('.outliner').getByText('Behaviours', { exact: true }).click()
  await show('Inspector', 'Sources', 'behaviours')
  await page.locator('.outliner').getByText('healer', { exact: true }).click()
  await show('Inspector', 'At the playhead', 'actor')
  await studio.clickMenu('delete')
  await inspectDialog(studio, 'uses', 'is deleted too')
  await studio.playhead.fill('14200')
  await show('Timeline', 'jitter')
  await show('Why', 'Asked by')

  await studio.clickMenu('audit-fear')
  await studio.button('Audit settings').click()
  await show('Audit', 'Make scenario')
  await show('Recordings', 'Have your own game judged')

  await studio.clickMenu('navmesh-views')
  await page.locator('.viewport canvas').first().press('ArrowDown')
  for (const [tool, asks, answer] of [
    ['why', 'Why can’t', /At\(/],
    ['stages', 'Bake stages', /Tile \(/],
    ['path', 'place the start', /Clear/],
  ]) {
    await studio.clickMenu(`tool-${tool}`)
    await page.locator('.navmesh-card', { hasText: asks }).waitFor()
    await page.keyboard.press('Enter')
    if (tool === 'path') await page.keyboard.press('Enter')
    await expect(page.locator('.viewport')).toContainText(answer)
    await inspect(studio, `card-${tool}`, '.viewport')
  }
  await studio.clickMenu('navmesh-views')
  await studio.clickMenu('place-actor')
  await inspect(studio, 'card-place', '.viewport')

  await studio.clickMenu('play-as-player')
  await studio.button('Add a player').click()
  await expect(page.getByRole('list', { name: 'Legend of the play' })).toContainText('no request')
  await expect(page.getByRole('list', { name: 'Legend', exact: true })).toBeHidden()
  await expect(await studio.showPanel('Statistics')).toContainText('the last full run')
  await inspect(studio, 'play', '.viewport')
  await studio.button('Stop').click()
  await studio.button('Keep in a copy').waitFor()
  await inspect(studio, 'take', '.viewport')

  await studio.clickMenu('export')
  await inspectDialog(studio, 'export', 'formatVersion')
  await studio.clickMenu('preset')
  await inspectDialog(studio, 'preset', /Now|already/)
  await studio.clickMenu('live-link')
  await inspectDialog(studio, 'live-link', 'The link is off')
  await studio.clickMenu('go-to')
  await studio.setField('Coordinates', 'nowhere')
  await inspectDialog(studio, 'go-to', 'nowhere')

  const [map, table] = ['yard.obj', 'camps.csv'].map((name) => join(folder('dropped'), name))
  writeFileSync(map, 'v 0 0 0\nv 0 0 40\nv 40 0 40\nv 40 0 0\nf 1 2 3 4\n')
  writeFileSync(table, 'name,x,y,z\ncamp,1,0,2\n')
  await studio.drop(map)
  await inspectDialog(studio, 'import', 'Click both ends')
  await studio.drop(table)
  await inspectDialog(studio, 'markers', 'camp')

  await studio.showPanel('Priorities')
  await studio.setField('ROLE_POSITIONING', '160')
  await studio.choose('off')
  await studio.showPanel('Hunt')
  await studio.setField('Encounters', '1')
  await studio.clickMenu('hunt')
  await show('Hunt', /in 1 encounter\..*Apply cure/)
  await inspect(studio, 'card-hunt', '.viewport')
  await page.getByTitle('Watch it').first().click()
  await studio.button('Apply cure').first().click()
  await show('Hunt', 'Faults gone', 'hunt-cured')
})
