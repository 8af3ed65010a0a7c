import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { piece } from './level.ts'

/** Nothing keeps paths out of the lava in the middle of the floor. */
const ARENA = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  pieces: [piece('floor', [0, -1, 0], [50, 1, 40])],
  zones: [
    {
      id: 'lava',
      outline: [
        [-5, 0, -5],
        [5, 0, -5],
        [5, 0, 5],
        [-5, 0, 5],
      ],
    },
  ],
}

test('a hunt finds a planted fault, which is watched, kept, and cured after an edit', async ({
  launch,
  folder,
}) => {
  const project = folder('arena')
  writeFileSync(join(project, 'drover.json'), JSON.stringify(ARENA))
  const studio = await launch({ args: [project] })
  const { page } = studio
  const region = (name) => page.getByRole('region', { name, exact: true })
  const panel = region('Hunt').and(page.locator('.panel'))
  const fault = panel.getByRole('listitem').filter({ hasText: 'Left zone' })
  const click = (name) => fault.getByRole('button', { name, exact: true }).click()

  await page.locator('.toolbar').getByRole('button', { name: 'Hunt' }).click()
  await expect(fault).toContainText('Cure: Cut the zone "lava" out of the navmesh', { timeout: 100_000 })
  await panel.getByRole('button', { name: 'Cancel' }).click()
  await expect(panel).toContainText(/Stopped early\. 1 fault in \d+ of 1,000 encounters/)
  await expect(region('Coverage')).toContainText(/Ground\d+%/)
  await expect(region('Hunt: 1 fault')).toContainText('the level is to blame')

  await fault.getByTitle('Watch it').click()
  await expect(region('On show')).toContainText('#1 Left zone')
  await expect(studio.playhead).not.toHaveValue('0')
  await expect(studio.button('Undo')).toBeDisabled()

  await click('Keep')
  await expect(fault).toContainText('Kept')
  await studio.choose('opt-in')
  await expect(fault).toContainText('Still there.')
  await expect(region('Coverage')).toContainText('out of date')
  await click('Apply cure')
  await expect(fault).toContainText('Gone.')
  await studio.clickMenu('undo')
  await expect(fault).toContainText('Apply cure')

  await studio.clickMenu('save')
  await expect.poll(() => readdirSync(project)).toContain('scenarios')
  await click('Kept')
  await expect(await studio.showPanel('Problems')).toContainText('enters the keep-out zone "lava"')
})
