import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedMap } from '../core/src/testing/index.ts'
import { cliTraceHash, expect, test } from './fixtures.ts'

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

test('a designer imports, bakes, tunes, plays, exports, and finds it all after a restart', async ({
  launch,
  folder,
}) => {
  const [project, exported] = [folder('crypt'), folder('exported')]
  const studio = await launch()
  const { page } = studio

  await test.step('import shows the size in yards before it is accepted', async () => {
    await studio.willChoose(sharedMap('recast-dungeon/dungeon.obj'))
    await page.getByRole('button', { name: 'Import map' }).click()
    await expect(studio.dialog).toContainText('10,133 triangles')
    await expect(page.getByRole('radio', { name: 'Metre', exact: true })).toBeChecked()
    await studio.choose('Yard')
    await expect(page.getByLabel('Size', { exact: true })).toContainText('74.3 × 98.9 yd, 40.2 yd high')
    await studio.choose('Metre')
    await expect(page.getByLabel('Size', { exact: true })).toContainText('81.3 × 108.2 yd, 43.9 yd high')
  })
  await studio.acceptImportAndBake('Metre')

  await test.step('a priority is changed in the table', async () => {
    await studio.showPanel('Priorities')
    await studio.setField('KITING', '165')
  })

  await test.step('a fear band is changed in Monaco, and the run follows', async () => {
    await studio.showPanel('Fear')
    const firstHash = await studio.traceHash.textContent()
    await studio.setField('Quiet band from', '12')
    await expect(studio.traceHash).not.toHaveText(firstHash)
    const secondHash = await studio.traceHash.textContent()
    await studio.showPanel('JSON')
    await expect(studio.editorText).toContainText('"KITING": 165')
    await studio.typeOver('12', '20')
    await studio.showPanel('Fear')
    await expect(studio.field('Quiet band from')).toHaveValue('20')
    await studio.settle()
    await expect(studio.traceHash).not.toHaveText(secondHash)
  })

  await test.step('it plays', async () => {
    await studio.button('Play').click()
    await expect.poll(async () => Number(await studio.playhead.inputValue())).toBeGreaterThan(1000)
    await studio.button('Pause').click()
  })

  await test.step('the tuning and the navmesh are exported', async () => {
    await studio.exportAs('Tuning (JSON)', join(exported, 'drover-tuning.json'))
    await studio.exportAs('Navmesh (Detour)', join(exported, 'crypt.bin'))
    expect(readdirSync(exported).sort()).toEqual([
      'crypt.bin',
      'drover-tuning.json',
      'drover-tuning.schema.json',
    ])
    expect(readJson(exported, 'drover-tuning.json')).toMatchObject({
      priorities: { KITING: 165, FOLLOW: 60 },
      fear: { quietMinYards: 20, quietMaxYards: 43 },
    })
    expect(readFileSync(join(exported, 'crypt.bin')).toString('latin1', 0, 4)).toBe('TESM')
  })

  const hash = await studio.traceHash.textContent()
  await studio.willChoose(project)
  await page.keyboard.press('ControlOrMeta+s')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  const closed = studio.app.waitForEvent('close')
  await studio.closeWindow()
  await closed

  const restarted = await launch()
  await restarted.page.getByRole('button', { name: /^crypt/ }).click()
  await expect(restarted.field('KITING')).toHaveValue('165')
  await restarted.showPanel('Fear')
  await expect(restarted.field('Quiet band from')).toHaveValue('20')
  await expect(restarted.traceHash).toHaveText(hash)
  expect(cliTraceHash(project, 'first-fight')).toBe(hash)
})
