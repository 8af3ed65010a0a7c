import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'

test('a list of a crowd makes only the rows in view, and scrolls to its last', async ({
  launch,
  project,
}, info) => {
  const actors = Array.from({ length: 300 }, (_, index) => ({
    id: `bot${index}`,
    kind: 'bot',
    position: [(index % 20) / 2, 0, Math.floor(index / 20) / 4],
  }))
  const scenario = { formatVersion: 1, durationMs: 200, actors }
  writeFileSync(join(project, 'scenarios/a-crowd.json'), JSON.stringify(scenario))
  const studio = await launch({ args: [project] })
  await studio.traceHash.waitFor()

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
    await studio.page.screenshot({ path: info.outputPath(`${title}.png`) })
    await studio.page.keyboard.press('Escape')
  }
})
