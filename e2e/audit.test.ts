import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { piece } from './level.ts'

/** Two rooms, with a closed door between them. */
const ROOMS = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  pieces: [
    piece('floor', [0, -1, 0], [60, 1, 30]),
    piece('north-wall', [10, 0, -9], [1, 4, 12]),
    piece('south-wall', [10, 0, 9], [1, 4, 12]),
  ],
  doors: [piece('gate', [10, 0, 0], [0.5, 4, 6])],
}

test('an audit finds fear crossing a door, its scenario fails until the fix, and the cloud follows a slider', async ({
  launch,
  folder,
}) => {
  const project = folder('rooms')
  writeFileSync(join(project, 'drover.json'), JSON.stringify(ROOMS))
  const studio = await launch({ args: [project] })
  const { page } = studio
  const region = (name) => page.getByRole('region', { name, exact: true })

  const fear = await studio.showPanel('Fear')
  await studio.choose('AzerothCore')
  await expect(fear.locator('figcaption')).toContainText('mirrored')
  await fear.getByRole('checkbox', { name: 'Ignore doors' }).check()

  const panel = await studio.showPanel('Audit')
  const hotspots = panel.getByRole('listitem')
  await studio.button('Audit fear').click()
  await panel.getByRole('button', { name: 'Cancel' }).click()
  await expect(panel).toContainText('casts thousands of fears')
  await studio.button('Audit fear').click()
  await expect(hotspots.first()).toContainText('the closed door "gate"')
  await expect(region('Heat map: Through a barrier')).toContainText('+100%')

  await hotspots.first().getByRole('button', { name: /#1/ }).click()
  await expect(hotspots.first()).toContainText('Turn fear.ignoresDoors off')
  await hotspots.first().getByRole('button', { name: 'Make scenario' }).click()
  const problems = await studio.showPanel('Problems')
  await expect(problems).toContainText('went through the closed door "gate"')
  await fear.getByRole('checkbox', { name: 'Ignore doors' }).uncheck()
  await expect(problems).not.toContainText('went through')

  await studio.showPanel('Audit')
  await expect(panel).toContainText('have changed since this audit')
  await studio.button('Audit fear').click()
  await expect(panel).not.toContainText('have changed since this audit')
  await expect(panel.getByLabel('Heat map')).toContainText('Through a barrier (0)')

  await studio.button('Frame the map').click()
  await studio.button('Where do fears end?').click()
  await page.locator('.viewport canvas').first().click()
  const cloud = region('Where do fears end?')
  await expect(cloud).toContainText('1,000')
  const before = await cloud.innerText()
  await fear.getByRole('slider', { name: 'Quiet band from' }).click({ position: { x: 10, y: 6 } })
  await expect.poll(() => cloud.innerText()).not.toBe(before)
})
