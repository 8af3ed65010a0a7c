import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { glbOf, hallAndCellar } from '../core/src/testing/gltf-files.ts'
import { sharedMap } from '../core/src/testing/index.ts'
import { expect, test } from './fixtures.ts'

test('a dropped glTF brings its companions, its long bake can be cancelled, and undo restores the old map', async ({
  launch,
  project,
}) => {
  const studio = await launch({ args: [project] })
  const { page } = studio
  await studio.traceHash.waitFor()

  await studio.drop(sharedMap('godot-truck-town/town_model.gltf'))
  await expect(studio.dialog).toContainText('30,477 triangles, with town_model0.bin')
  await studio.choose('Replace')
  await expect(studio.dialog).toContainText('This replaces maps/dungeon.obj')
  await studio.choose('Metre')
  await studio.button('Replace the map').click()
  await expect(page.getByText('so it waits for you')).toBeVisible()
  await studio.button('Bake now').click()
  await expect(page.getByRole('progressbar', { name: 'Baking' })).toHaveAttribute('value', /^0\.\d/)
  await studio.cancelBake()

  await studio.clickMenu('save')
  await expect
    .poll(() => readdirSync(join(project, 'maps')).sort())
    .toEqual(['dungeon.obj', 'town_model.gltf', 'town_model0.bin'])

  await studio.clickMenu('undo')
  await expect(page.getByText('6 of 6 met')).toBeVisible()
})

test('a file that is no map is refused, a scene can be chosen, and a Draco level bakes and runs', async ({
  launch,
  folder,
}) => {
  const studio = await launch()
  const empty = join(folder('art'), 'empty.obj')
  writeFileSync(empty, '# nothing yet\n')
  await studio.drop(empty)
  await expect(studio.dialog).toContainText('empty.obj: The file holds no triangles.')
  await studio.button('OK').click()

  await studio.drop(sharedMap('warkarma-dungeon/game-level-transformed.glb'))
  await expect(studio.dialog).toContainText('72,137 triangles')
  await studio.acceptImportAndBake('Centimetre')
  await expect(studio.page.locator('.status-bar')).toContainText('1 yd = 91.44 cm')

  await test.step('its many objects scroll in the outliner, and the last can be left out', async () => {
    const { page } = studio
    const rows = page.locator('.tree-row')
    await studio.button('Contents of game-level-transformed.glb').click()
    expect(Number((await rows.first().locator('small').textContent()).replace(',', ''))).toBeGreaterThan(500)
    const first = await rows.nth(1).textContent()
    await page.locator('.outliner').evaluate((list) => list.scrollTo(0, list.scrollHeight))
    await expect(rows.nth(1)).not.toHaveText(first)
    expect(await rows.count()).toBeLessThan(60)
    await rows.last().locator('.name').dblclick()
    await page.getByRole('checkbox', { name: 'Baked' }).uncheck()
    await expect(rows.last().getByLabel(/^Left out of the bake/)).toHaveAttribute('aria-pressed', 'true')
  })

  await test.step('a newer export opens in the scene that was chosen', async () => {
    const keep = join(folder('art'), 'keep.glb')
    const scene = studio.dialog.getByRole('combobox', { name: 'Scene' })
    writeFileSync(keep, await glbOf(hallAndCellar()))
    await studio.drop(keep)
    await expect(studio.dialog).toContainText('The file also has Cellar.')
    await scene.selectOption('Cellar')
    await studio.choose('Replace')
    await studio.button('Replace the map').click()
    await expect(studio.page.locator('.outliner')).toContainText('keep.glb')
    await studio.drop(keep)
    await expect(scene).toHaveValue('Cellar')
    await studio.dialog.getByRole('button', { name: 'Cancel' }).click()
    await studio.page.locator('.outliner').getByText('keep.glb').click()
    await expect(await studio.showPanel('Inspector')).toContainText('SceneCellar')
  })
})
