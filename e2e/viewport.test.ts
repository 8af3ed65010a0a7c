import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { WebGlWatch } from './webgl.ts'

test('the viewport and the lists, with a party and with a crowd', async ({ launch, project }) => {
  const bots = (count: number, perRow: number) =>
    Array.from({ length: count }, (_, index) => ({
      id: `bot${index}`,
      kind: 'bot',
      position: [((index % perRow) * 10) / perRow, 0, (Math.floor(index / perRow) * 5) / perRow],
    }))
  for (const [name, actors, durationMs] of [
    ['party', bots(5, 10), 1000],
    ['crowd', bots(100, 10), 1000],
    ['horde', bots(300, 20), 200],
  ] as const)
    writeFileSync(
      join(project, `scenarios/${name}.json`),
      JSON.stringify({ formatVersion: 1, durationMs, actors }),
    )
  const studio = await launch({ args: [project] })
  const { page } = studio
  const play = async (scenario: string, actor: string) => {
    await page.getByRole('combobox', { name: 'Scenario' }).selectOption(scenario)
    await page.locator('.table').getByText(actor, { exact: true }).waitFor()
    await studio.settle()
  }

  await test.step('the pointer finds actors and ground, and the transport steps', async () => {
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

  await test.step('an idle viewport draws nothing, and a crowd costs no more draw calls than a party', async () => {
    await page.keyboard.press('Escape')
    await play('party', 'bot4')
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

    await play('crowd', 'bot99')
    expect(await webgl.drawCallsOf(step)).toBe(forParty)
  })

  await test.step('a list of a crowd makes only the rows in view, and scrolls to its last', async () => {
    await play('horde', 'bot1')
    for (const title of ['Outliner', 'Statistics', 'Timeline']) {
      const panel = await studio.showPanel(title)
      await expect(panel.getByText('bot1', { exact: true })).toBeAttached()
      expect(await panel.getByText(/^bot\d+$/).count()).toBeLessThan(100)
      await panel
        .locator('.scroll, ul')
        .first()
        .evaluate((list) => list.scrollTo(0, list.scrollHeight))
      await panel.getByText('bot299', { exact: true }).click()
      await expect(panel.locator('[aria-current="true"]')).toContainText('bot299')
      await expect(panel.getByText('bot1', { exact: true })).not.toBeAttached()
      await studio.page.keyboard.press('Escape')
    }
  })
})
