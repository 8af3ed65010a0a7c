import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import type { Studio } from './studio.ts'
import { pointAt, writeYard } from './validation-level.ts'

const region = ({ page }: Studio, name: string) => page.getByRole('region', { name, exact: true })

async function answer(studio: Studio, field: string, text: string) {
  await studio.setField(field, text)
  await expect(studio.dialog).toHaveCount(0)
}

test('a yard is probed, edited and validated', async ({ launch, folder }) => {
  const scenario = {
    formatVersion: 1,
    durationMs: 5000,
    actors: [{ id: 'guard', kind: 'bot', position: [0, 0, 10] }],
  }
  writeFileSync(join(folder('yard/scenarios'), 'watch.json'), JSON.stringify(scenario))
  const project = writeYard(folder('yard'))
  const studio = await launch({ args: [project] })
  const { page } = studio
  const { mouse } = studio.page
  await studio.button('Why can’t I walk here?').click()
  await studio.clickMenu('frame-map')
  const at = (x, z) => pointAt(studio, x, z)

  await test.step('why, with a change that is applied and undone', async () => {
    const card = region(studio, 'Why can’t I walk here?')
    await mouse.click(...(await at(5, -5)))
    await expect(card).toContainText(/StageslopeMeasured50\.\d+°Limit45°/)
    await studio.picture('why')
    await studio.button('Apply').click()
    await expect(card).toContainText(/This (is walkable|has navmesh)/)
    await expect(region(studio, 'Last rebake')).toContainText(/Gained [1-9]/)
    await studio.clickMenu('undo')
    await expect(card).toContainText('Limit45°')
    await expect(region(studio, 'Last rebake')).toContainText(/Lost [1-9]/)
    await studio.button('Close: Last rebake').click()
  })

  await test.step('a path and a line of sight, whose ends are dragged', async () => {
    const drag = async (from, to) => {
      const goal = await at(...to)
      await at(...from)
      await mouse.down()
      await mouse.move(...goal, { steps: 3 })
      await mouse.up()
    }
    await studio.button('Test a path').click()
    await mouse.click(...(await at(2, 5)))
    await expect(region(studio, 'Path')).toContainText('place the goal')
    await mouse.click(...(await at(-11, 5)))
    await expect(region(studio, 'Path')).toContainText('A complete path')
    await studio.button('Test sight').click()
    await expect(region(studio, 'Sight')).toContainText('Out of sight')
    await drag([2, 5], [-11, -5])
    await expect(region(studio, 'Sight')).toContainText('In sight')
    await studio.button('Test a path').click()
    await drag([-11, 5], [-23, 4])
    await expect(region(studio, 'Path')).toContainText('A partial path')
  })

  await test.step('views', async () => {
    await studio.button('Bake stages of a tile').click()
    await studio.page.getByLabel('Stage', { exact: true }).selectOption({ label: '1. Slope' })
    await expect(region(studio, 'Bake stages')).toContainText(
      /Removed earlier 0 yd²Removed by this stage [1-9]/,
    )
    await studio.button('Close: Bake stages').click()
    await studio.button('Navmesh views').click()
    await expect(region(studio, 'Navmesh view')).toContainText(/Reachable .*Island 1/)
    await studio.showPanel('Problems')
    await studio.picture('validation')
    await studio.showPanel('Statistics')
    await studio.choose('Tiles')
    await expect(region(studio, 'Navmesh view').getByRole('listitem')).toHaveCount(4)
    await studio.button('Close: Navmesh view').click()
  })

  await test.step('the navmesh follows an edit of the geometry, and the playhead and cut-away stay', async () => {
    await studio.traceHash.waitFor()
    await studio.playhead.fill('2000')
    await page.getByRole('slider', { name: 'Cut-away height' }).fill('5')
    const panel = await studio.showPanel('JSON')
    await panel.getByRole('combobox').selectOption('drover.json')
    await studio.editorText.getByText('30', { exact: true }).dblclick()
    await page.keyboard.insertText('34')
    await expect(region(studio, 'Last rebake')).toContainText(/Gained [1-9]/)
    await studio.settle()
    await expect(studio.playhead).toHaveValue('2000')
    await expect(page.getByText('Cut at 5.0 yd')).toBeVisible()
  })

  await test.step('findings come unasked, and can be waived, restored and fixed, and go stale', async () => {
    await studio.showPanel('Problems')
    const findings = region(studio, 'Findings')
    const chest = findings.getByRole('listitem').filter({ hasText: 'chest' })
    await expect(findings.locator('summary').first()).toContainText('marker-off-mesh')
    await chest.getByRole('button', { name: /chest/ }).click()
    await expect(chest.locator('[aria-current=true]')).toHaveCount(1)

    await chest.getByRole('button', { name: 'Waive…' }).click()
    await expect(studio.button('Waive')).toBeDisabled()
    await answer(studio, 'Reason', 'It flies.')
    await findings.getByLabel('Show 1 waived').check()
    await expect(chest).toContainText('Waived: It flies.')
    await studio.clickMenu('save')
    await expect
      .poll(() => JSON.parse(readFileSync(join(project, 'drover.json'), 'utf8')).waivers)
      .toMatchObject([{ subject: 'chest', reason: 'It flies.' }])
    await chest.getByRole('button', { name: 'Restore' }).click()
    await expect(chest.getByRole('button', { name: 'Waive…' })).toBeEnabled()

    await studio.button('Bake after every edit').click()
    await findings.getByRole('button', { name: 'Prune all islands' }).first().click()
    await expect(findings).toContainText('Out of date')
    await expect(chest.getByRole('button', { name: 'Waive…' })).toBeDisabled()
    await expect(studio.page.getByText('Auto-bake is off.')).toBeVisible()
    await expect(await studio.showPanel('Bake')).toContainText(/Estimate0 of \d+ tiles/)
    await studio.button('Validate').click()
    await expect(findings).not.toContainText('Islands')
    await expect(region(studio, 'Last rebake')).toContainText(/Gained 0 yd²Lost [1-9]/)
    await studio.button('Close: Last rebake').click()
    await expect(region(studio, 'Last rebake')).toHaveCount(0)
  })
})

test('the tile cache outlives a restart, and agents and area types are edited', async ({
  launch,
  folder,
}) => {
  const project = writeYard(folder('yard'))
  const first = await launch({ args: [project] })
  await expect(await first.showPanel('Bake')).toContainText('baked, 0 cached')
  await expect.poll(() => existsSync(join(project, '.drover/tiles.bin'))).toBe(true)
  await expect(first.page.locator('.status-bar')).toContainText('Saved')

  await test.step('a bake worker that dies is replaced', async () => {
    const bakers = first.page.workers().filter((worker) => worker.url().includes('bake.worker'))
    expect(bakers).not.toEqual([])
    const deaths = bakers.map((worker) => worker.waitForEvent('close'))
    for (const worker of bakers)
      await worker.evaluate('void setTimeout(() => { throw new Error("out of memory") })')
    await Promise.all(deaths)
    await first.setField('Height', '3')
    await expect(first.page.locator('.panel-bar', { hasText: 'up to date' })).toBeVisible()
    expect(first.errors.splice(0).filter((error) => !error.includes('out of memory'))).toEqual([])
  })
  await first.quit()

  // With the first one's data, it might be offered the unsaved edit.
  const studio = await launch({ args: [project], userData: folder('other-user-data') })
  const panel = await studio.showPanel('Bake')
  await expect(panel).toContainText(': 0 tiles baked')
  const walkable = panel.locator('.facts div', { hasText: 'Walkable' })
  const ofDefault = await walkable.textContent()
  await studio.button('Add agent').click()
  await answer(studio, 'Name', 'ogre')
  await studio.setField('Radius', '1.4')
  await expect(panel).toContainText('radius 1.5')
  await expect(walkable).not.toHaveText(ofDefault)
  await studio.button('Remove ogre').click()
  await expect(walkable).toHaveText(ofDefault)

  await studio.button('Add area type').click()
  await answer(studio, 'Name', 'mud')
  await studio.setField('Cost', '3')
  await studio.clickMenu('save')
  await expect
    .poll(() => JSON.parse(readFileSync(join(project, 'drover.json'), 'utf8')).areas)
    .toEqual([{ id: 'mud', cost: 3 }])
})
