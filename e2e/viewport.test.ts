import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { WebGlWatch } from './webgl.ts'

test('the pointer finds actors and ground, and the transport steps', async ({ launch, project }) => {
  const studio = await launch({ args: [project] })
  const { page } = studio
  await studio.traceHash.waitFor()
  const canvas = page.locator('canvas').first()

  await page.locator('.outliner .actor-row').getByText('boss', { exact: true }).dblclick()
  await canvas.hover()
  const shown = async () => (await page.locator('.status-bar .cursor').textContent()).split(',').map(Number)
  await expect.poll(shown).toEqual([18, 0, 0].map((value) => expect.closeTo(value, 0)))

  await page.keyboard.press('Escape')
  await expect(page.getByText('Select something')).toBeVisible()
  await canvas.click()
  await expect(page.getByRole('heading', { name: 'boss' })).toBeVisible()

  await page.keyboard.press('.')
  await page.keyboard.press('.')
  await expect(studio.playhead).toHaveValue('100')
  await studio.button('Restart').click()
  await expect(studio.playhead).toHaveValue('0')
})

test('an idle viewport draws nothing, and a crowd costs no more draw calls than a party', async ({
  launch,
  project,
}) => {
  const actors = Array.from({ length: 100 }, (_, index) => ({
    id: `bot${index}`,
    kind: 'bot',
    position: [index % 10, 0, Math.floor(index / 10) / 2],
  }))
  for (const [name, count] of [
    ['a-party', 5],
    ['crowd', 100],
  ] as const) {
    const scenario = { formatVersion: 1, durationMs: 1000, actors: actors.slice(0, count) }
    writeFileSync(join(project, `scenarios/${name}.json`), JSON.stringify(scenario))
  }
  const studio = await launch({ args: [project] })
  await studio.traceHash.waitFor()
  // Findings come unasked, and draw a frame of their own.
  const problems = await studio.showPanel('Problems')
  await expect(problems.getByRole('region', { name: 'Findings' })).toBeVisible()
  await expect(studio.button('Validate now')).toHaveCount(0)
  await studio.showPanel('Statistics')
  const webgl = await WebGlWatch.start(studio.page)
  const step = () => studio.button('Step forward').click()

  await step()
  const forParty = await webgl.drawCallsOf(step)
  expect(forParty).toBeGreaterThan(0)
  expect(await webgl.drawCallsOf(() => studio.page.waitForTimeout(1000))).toBe(0)

  await studio.page.getByRole('combobox', { name: 'Scenario' }).selectOption('crowd')
  await studio.page.locator('.table').getByText('bot99').waitFor()
  expect(await webgl.drawCallsOf(step)).toBe(forParty)
})
