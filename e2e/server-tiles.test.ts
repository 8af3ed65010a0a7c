import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { box, ramp } from '../core/src/testing/index.ts'
import { serverTilesOf } from '../core/src/testing/server/tiles.ts'
import { expect, test } from './fixtures.ts'
import { inspect } from './inspection.ts'
import { TopView } from './level.ts'
import { ROOT } from './studio.ts'

/** A long valley with two pools, and at its end a plateau whose side is too steep for a player. */
const VALLEY = [
  box([0, -1, 0], [340, 0, 160]),
  box([290, 0, 0], [340, 10, 160]),
  ramp([282, 0, 0], [290, 10, 160], '+x'),
]
const POOLS = [
  ['magma or slime', [80, 50, 130, 110]],
  ['water', [170, 100, 230, 161]],
] as const

test("a server's tiles are probed, audited, mended by mouse and exported", async ({ launch, folder }) => {
  const [mmaps, project, out] = ['mmaps', 'valley', 'out'].map(folder)
  const tiles = await serverTilesOf(VALLEY, { server: 'trinitycore', pools: POOLS, bake: { tileCells: 160 } })
  for (const [name, bytes] of Object.entries(tiles)) writeFileSync(join(mmaps, name), bytes)
  const command = ['new', project, '--navmesh', join(mmaps, '529.mmap'), '--axes', 'y-up']
  execFileSync(process.execPath, [join(ROOT, 'out/cli/drover.js'), ...command], { stdio: 'pipe' })

  const studio = await launch({ args: [project] })
  const { page } = studio
  await studio.clickMenu('theme-system')
  const card = page.getByRole('region', { name: 'Path', exact: true })
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(/water.*magma or slime/)
  await studio.clickMenu('camera-top')
  await studio.clickMenu('frame-map')
  await studio.settle()
  const top = new TopView(studio)
  await top.takeBearings()

  await studio.clickMenu('tool-path')
  await top.click([20, 80], [325, 85])
  await expect(card).toContainText(
    /would cut this route short at \(30\d[^]*runs 50(\.\d)? yd over magma or slime/,
  )

  await top.use('Area volume')
  await top.drag([75, 45], [135, 115])
  await studio.clickMenu('tool-path')
  await expect(card).toContainText('would cut this route short')
  await expect(card).not.toContainText('magma')
  await expect(await studio.showPanel('Bake')).toContainText('Paths are found as TrinityCore')

  const panel = await studio.showPanel('Audit')
  await panel.getByLabel('Where to audit').selectOption({ label: 'Mark a region…' })
  await top.drag([292, 70], [306, 90])
  await studio.button('Audit fear').click()
  await expect(panel).toContainText(/No way back[^]*in the region 29\d,\d+,30\d,\d+/)

  await inspect(studio, 'server-tiles', '.panel[aria-label="Bake"], .panel[aria-label="Audit"]')

  await top.use('Link')
  await top.click([270, 60], [300, 60])
  await studio.button('Audit fear').click()
  await expect(panel.getByLabel('Heat map')).toContainText('No way back (0)')

  await studio.willChoose(mmaps)
  await studio.button('Export').click()
  await studio.dialog.getByText('Server tiles (mmtile)').click()
  await studio.button('Export…').click()
  await expect(studio.dialog).toContainText('never written over')
  await studio.willChoose(out)
  await studio.button('Export…').click()
  await page.getByText('Exported Server tiles').waitFor()
  expect(readdirSync(out)).toEqual(expect.arrayContaining(['5293939.mmtile', '5294037.mmtile']))
  expect(readdirSync(out).length).toBeLessThan(6)
})
