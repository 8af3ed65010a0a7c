import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cliTraceHash, expect, test } from './fixtures.ts'
import type { Studio } from './studio.ts'

const choice = ({ page }: Studio, name: string) => page.getByRole('combobox', { name, exact: true })
const outlined = ({ page }: Studio, text: string) =>
  page.locator('.outliner').getByText(text, { exact: true })

async function add(studio: Studio, button: string, type: string) {
  await studio.button(button).click()
  await studio.page.getByRole('menuitem', { name: type, exact: true }).click()
}

/** Saves, and gives the file once it holds `awaited`. */
async function saved({ page }: Studio, path: string, awaited: string) {
  await page.keyboard.press('ControlOrMeta+S')
  await expect(() => expect(readFileSync(path, 'utf8')).toContain(awaited)).toPass()
  return readFileSync(path, 'utf8')
}

test('a fight is played by keyboard, and then tuned by forms', async ({ launch, project }) => {
  const studio = await launch({ args: [project] })
  const { page } = studio

  await test.step('what is played by keyboard, through a fear, replays to the same hash', async () => {
    await studio.traceHash.waitFor()

    await studio.button('Play as player').click()
    await studio.button('Add a player').click()
    await studio.button('Stop').click()
    await page.getByRole('button', { name: /^Close: You played/ }).click()

    await outlined(studio, 'player').click()
    await add(studio, 'Add an event', 'aura')
    await studio.setField('Time', '2500')
    await studio.settle()
    const before = await studio.traceHash.textContent()

    await studio.button('Play as player').click()
    await page.keyboard.down('d')
    await page.keyboard.press('Space')
    await expect(page.getByText('Feared by boss: the fear steers')).toBeVisible()
    await page.keyboard.up('d')
    await page.keyboard.press('Escape')
    const played = await page.getByLabel('Hash of the play').textContent()
    expect(played).not.toBe(before)

    await studio.button('Keep').click()
    await expect(studio.traceHash).toHaveText(played)
    const text = await saved(studio, join(project, 'scenarios/boss-fight.json'), '"input"')
    expect(text).toMatch(/"keys": \["right"/)
    expect(text).toContain('"jump"')
    expect(cliTraceHash(project, 'boss-fight')).toBe(played)

    await studio.button('Undo').click()
    await expect(studio.traceHash).toHaveText(before)
  })

  await test.step('a source and a behaviour that are declared in forms move the bots', async () => {
    await studio.traceHash.waitFor()

    await outlined(studio, 'Own sources').click()
    await studio.setField('Name of a new source', 'side step')
    await studio.setField('Priority', '250')
    await outlined(studio, 'Own behaviours').click()
    await studio.setField('Name of a new behaviour', 'dodge')
    await expect(choice(studio, 'Source')).toHaveValue('SIDE_STEP')
    await studio.button('Reset Health below').click()
    await expect(page.getByRole('list', { name: 'Legend' })).toContainText('SIDE_STEP')

    await outlined(studio, 'Own sources').click()
    await studio.button('Rename SIDE_STEP').click()
    await studio.setField('Name', 'quest')
    await expect(studio.dialog).toContainText('QUEST is a built-in source')
    await studio.setField('Name', 'duck')
    await expect(page.getByRole('list', { name: 'Legend' })).toContainText('DUCK')
    await studio.button('Delete DUCK').click()
    await expect(studio.dialog).toContainText('The behaviour “dodge” is deleted too')
    await studio.dialog.getByRole('button', { name: 'Cancel' }).click()
    await studio.clickMenu('undo')
    await studio.button('Delete SIDE_STEP').click()
    await studio.button('Delete').click()
    await expect(page.getByRole('list', { name: 'Legend' })).not.toContainText('SIDE_STEP')

    await test.step('a source is opted in by form', async () => {
      await outlined(studio, 'Arbiter').click()
      await page.getByLabel('Arbitrate LOOT').check()
      await studio.choose('opt-in')
      await expect((await studio.showPanel('Priorities')).getByLabel('Arbitrate LOOT')).toBeChecked()
    })

    await test.step('the largest seed is whole in its box', async () => {
      await studio.setField('Seed', '4294967295')
      await studio.field('Seed').blur()
      await expect(studio.field('Seed')).toHaveValue('4294967295')
      expect(await studio.field('Seed').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
    })
  })
})

test('a scenario built by mouse has an expectation that fails, and then passes', async ({
  launch,
  project,
}) => {
  const studio = await launch({ args: [project] })
  const { page } = studio
  const canvas = page.locator('canvas').first()
  await studio.traceHash.waitFor()
  await page.locator('.actor-row', { hasText: 'boss' }).dblclick()
  const { x, y, width, height } = await canvas.boundingBox()
  const at = (right: number) => [x + width / 2 + right, y + height / 2] as const

  await studio.button('Add scenario…').click()
  await studio.dialog.getByRole('textbox').fill('errand')
  await studio.choose('One bot')
  await studio.button('Add').click()
  await studio.button('Place in the viewport').click()
  await choice(studio, 'Class to place').selectOption('none')
  await page.mouse.click(...at(0))
  await studio.button('Close: Place actors').click()
  await expect(studio.field('Position X')).toHaveValue('18')

  await page.mouse.move(...at(0))
  await page.mouse.down()
  await page.mouse.move(...at(-60), { steps: 3 })
  await page.mouse.up()
  await expect.poll(async () => Number(await studio.field('Position X').inputValue())).toBeLessThan(16)

  const expectation = page.getByRole('group', { name: 'Expectations 1' })
  await add(studio, 'Add an expectation', 'reaches')
  await expectation.getByRole('button', { name: 'Pick Position' }).click()
  await page.mouse.click(...at(60))
  await expectation.getByRole('button', { name: 'Set By' }).click()
  await studio.setField('By', '4000')
  await studio.setField('From', '1000')
  // Two clicks on one place may snap to neighbouring points of the grid.
  await studio.setField('Within', '2')
  await studio.button('Back to the scenario').click()
  await expectation.getByText(/did not reach.*between/).click()
  await expect(page.getByRole('heading', { name: 'bot2' })).toBeVisible()
  await expect(studio.playhead).toHaveValue('1000')

  await add(studio, 'Add an event', 'request')
  await studio.button('Pick Point').click()
  // The camera has gone to the actor, so the same place is farther to the right.
  await page.mouse.click(...at(120))
  await expect(expectation.getByRole('img', { name: 'met', exact: true })).toBeVisible()

  await studio.setField('Name', 'bot')
  await expect(page.getByRole('alert').filter({ hasText: 'has this name already' })).toBeVisible()
  await studio.setField('Name', 'runner')
  const { events, expect: expected } = JSON.parse(
    await saved(studio, join(project, 'scenarios/errand.json'), 'runner'),
  )
  expect([events[0].actor, expected[0].actor]).toEqual(['runner', 'runner'])

  await studio.showPanel('Statistics')
  await studio.choose('Last results')
  await expect(page.getByRole('table', { name: 'Last results' })).toContainText(
    /runner.*1\.00 s.*QUEST.*accepted/,
  )
})
