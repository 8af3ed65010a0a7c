import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { piece, TopView } from './level.ts'

/** A terrace over a yard, and a gap of 2.5 yd to a second yard. */
const TERRACE = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  pieces: [
    piece('yard', [-6, -1, 0], [24, 1, 8]),
    piece('terrace', [-14, 0, 0], [8, 2, 8]),
    piece('far-yard', [13.5, -1, 0], [10, 1, 8]),
  ],
}

test('a designer lets the agent drop and jump, and forbids the jump with a zone', async ({
  launch,
  folder,
}) => {
  const project = folder('terrace')
  writeFileSync(join(project, 'drover.json'), JSON.stringify(TERRACE))
  const studio = await launch({ args: [project] })
  const legend = studio.page.getByRole('list', { name: 'Legend' })
  await expect(legend).toContainText('navmesh')

  const panel = await studio.showPanel('Bake')
  await studio.setField('Drop', '3')
  await studio.setField('Jump', '3')
  await expect(panel).toContainText('1 drop, 1 jump')
  await expect(legend).toContainText('dropjump')
  await studio.picture('links')

  const view = new TopView(studio)
  await studio.button('Top-down camera').click()
  await studio.button('Frame the map').click()
  await view.takeBearings()
  await view.use('No-links zone')
  await view.click([3, -3.8], [11, -3.8], [11, 3.8], [3, 3.8], [3, -3.8])
  await expect(legend).not.toContainText('jump')
  await expect(await studio.showPanel('Bake')).toContainText('1 drop, 0 jumps')
})
