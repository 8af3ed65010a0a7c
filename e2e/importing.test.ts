import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { savedProject } from './level.ts'
import { ROOT } from './studio.ts'

const square = (side: number) =>
  `o ground\nv 0 0 0\nv 0 0 ${side}\nv ${side} 0 ${side}\nv ${side} 0 0\nf 1 2 3 4\n`

test('a measured length sets the scale, a second map goes beside it, and a changed source is imported again', async ({
  launch,
  folder,
}) => {
  const [source, project] = [join(folder('art'), 'yard.obj'), folder('keep')]
  writeFileSync(source, square(40))
  const studio = await launch()
  const { page } = studio
  const size = page.getByLabel('Size', { exact: true })

  await studio.drop(source)
  await expect(studio.dialog).toContainText(
    /Proposed: metre\. The file names no unit.*Proposed: Y\. The map is flattest along Y/,
  )
  await expect(size).toHaveText('43.7 × 43.7 yd, 0 yd high')
  await expect(page.getByLabel('Size in the game’s units')).toContainText('40 × 40, 0 high')
  const picture = page.getByRole('img', { name: /^The map beside/ })
  await picture.click({ position: { x: 200, y: 200 } })
  await picture.click({ position: { x: 320, y: 200 } })
  const doubled = String(2 * Number(await studio.field('Known length').inputValue()))
  await studio.setField('Known length', doubled)
  await expect(size).toHaveText(/^87\.[45] × 87\.[45] yd/)
  await expect(studio.field('Known length')).toHaveValue(doubled)
  await studio.choose('Yard')
  await studio.dialog.getByLabel('Mirror').check()
  await studio.dialog.getByRole('button', { name: 'Import' }).click()
  await studio.traceHash.waitFor()

  await studio.drop(join(ROOT, 'core/src/project/fixtures/version-1/maps/hill.png'))
  await studio.setField('Width', '30')
  await studio.setField('Depth', '20')
  await studio.setField('Height', '2')
  await expect(size).toContainText('30 × 20 yd')
  await studio.button('Add the map').click()
  await page.locator('.outliner').getByText('hill.png').click()
  await studio.setField('Position X', '5')
  await expect(studio.field('Game units per yard')).toHaveValue('1')

  await page.getByLabel('Filter the level by name').fill('grou')
  await page.locator('.outliner').getByText('ground').hover()
  await studio.button('Hidden: ground').click()

  writeFileSync(source, square(50))
  await expect(page.getByText('yard.obj changed, and was imported again.')).toBeVisible()
  await studio.willChoose(project)
  expect((await savedProject(studio, project)).maps).toEqual([
    { file: 'maps/yard.obj', up: 'y', mirror: true, objects: [{ name: 'ground', hidden: true }] },
    {
      file: 'maps/hill.png',
      heightmap: { widthYards: 30, depthYards: 20, heightYards: 2 },
      position: [5, 0, 0],
    },
  ])
  expect(readFileSync(join(project, 'maps/yard.obj'), 'utf8')).toBe(square(50))
})
