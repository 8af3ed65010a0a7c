import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import type { Studio } from './studio.ts'

const whyOf = ({ page }: Studio) =>
  page.getByRole('region', { name: 'Why', exact: true }).and(page.locator('.panel'))
const lanesOf = ({ page }: Studio) => page.getByRole('application', { name: /Lanes over time/ })
const shoot = ({ page }: Studio, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) })
const playheadMs = async (studio: Studio) => Number(await studio.playhead.inputValue())

test('a jitter finding leads to its explanation, to a fix, and to a comparison', async ({
  launch,
  project,
}) => {
  const studio = await launch({ args: [project] })
  await studio.traceHash.waitFor()
  const problems = await studio.showPanel('Problems')
  await expect(problems).not.toContainText('starves')

  await studio.choose('off')
  const finding = problems.getByRole('button', {
    name: /jitters between ROLE_POSITIONING and COMBAT_MOVEMENT_STRATEGY/,
  })
  const [, actor, seconds] = /"(.+?)" jitters.*?from ([\d.]+) s/.exec(await finding.textContent())
  await finding.click()
  const why = whyOf(studio)
  await expect(why.getByRole('heading', { name: actor })).toBeVisible()
  expect(await playheadMs(studio)).toBe(Math.round(seconds * 1000))
  await expect(why.getByRole('listitem').first()).toContainText(/won.*Took over from .*the arbiter is off/)
  await shoot(studio, 'finding')

  await studio.button('Show Timeline').click()
  await studio.button('Zoom in on the playhead').click()
  await studio.button('Zoom in on the playhead').click()
  await shoot(studio, 'jitter')

  await studio.button('Enforce the arbiter').click()
  await expect(why).toContainText('Outranked: its 120 is below the 160 of ROLE_POSITIONING.')
  await shoot(studio, 'fixed')
  await expect(await studio.showPanel('Problems')).not.toContainText('jitters')

  const comparison = await studio.showPanel('Compare')
  await studio.page.getByRole('combobox', { name: 'Compare against' }).selectOption({ label: 'Arbiter: off' })
  await studio.setField('Seeds', '4')
  await studio.button('Compare').click()
  const jitter = comparison.getByRole('row', { name: /^Jitter/ })
  await expect(jitter).toContainText('better', { timeout: 60_000 })
  await shoot(studio, 'comparison')
  const [before, after] = (await jitter.getByRole('cell').allTextContents()).map(parseFloat)
  expect(before).toBeGreaterThan(1)
  expect(after).toBe(0)

  await test.step('after a click on a problem that has a line, Space plays', async () => {
    await studio.showPanel('Priorities')
    await studio.setField('BOSS_MECHANIC', '100')
    await (
      await studio.showPanel('Problems')
    )
      .getByRole('button', { name: /does not outrank/ })
      .first()
      .click()
    await studio.editorText.waitFor()
    await studio.settle()
    await studio.page.keyboard.press('Space')
    await studio.button('Pause').waitFor()
  })
})

test('the lanes scrub both ways, zoom, pan and take keys, and a fear shows its refused goals', async ({
  launch,
  project,
}) => {
  const scenario = {
    formatVersion: 1,
    durationMs: 10_000,
    actors: [
      { id: 'boss', kind: 'npc', position: [27, 0, 0] },
      { id: 'victim', kind: 'bot', position: [0, 0, 0] },
    ],
    events: [{ atMs: 2000, type: 'aura', aura: 'fear', target: 'victim', caster: 'boss', durationMs: 7000 }],
  }
  writeFileSync(join(project, 'scenarios/a-fear.json'), JSON.stringify(scenario))
  const studio = await launch({ args: [project] })
  const { mouse, keyboard } = studio.page
  await studio.traceHash.waitFor()
  await studio.showPanel('Timeline')
  const { x, y, width } = await lanesOf(studio).boundingBox()
  const pointAt = (share, down = 62) => mouse.move(x + width * share, y + down)
  const why = whyOf(studio)

  await pointAt(0.1)
  await mouse.down()
  await expect(why).toContainText('"victim" stands still')
  await pointAt(0.8)
  await expect(studio.playhead).toHaveValue('8000')
  await pointAt(0.25)
  await mouse.up()
  await expect(studio.playhead).toHaveValue('2500')
  await expect(why).toContainText('After 5 failed paths in a row')
  await expect(why.getByRole('listitem').first()).toContainText('too-short')
  await keyboard.press('f')
  await shoot(studio, 'fear')

  await pointAt(0.5, 10)
  await mouse.wheel(0, -200)
  const pan = studio.page.getByRole('slider', { name: 'Pan the timeline' })
  await expect(pan).toHaveValue('2500')
  await mouse.down({ button: 'middle' })
  await pointAt(0.3, 10)
  await mouse.up({ button: 'middle' })
  await expect.poll(async () => Number(await pan.inputValue())).toBeCloseTo(3500, -2)

  await keyboard.press('[')
  await keyboard.press('ArrowLeft')
  await expect(studio.playhead).toHaveValue('2350')
  await keyboard.press('ArrowUp')
  await expect(why.getByRole('heading', { name: 'boss' })).toBeVisible()
  await studio.page.locator('.outliner').getByText('victim', { exact: true }).click()
  await expect(why.getByRole('heading', { name: 'victim' })).toBeVisible()
})
