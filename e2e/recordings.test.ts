import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { inspect, SMALL_WINDOW } from './inspection.ts'
import { piece } from './level.ts'

const YARD = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  pieces: [piece('floor', [0, -1, 0], [60, 1, 30]), piece('wall', [10, 0, 0], [1, 4, 12])],
}

/** 20 s of a game, from 100 s on its clock. The mage goes to and fro from 105 s, and the guard walks through the wall. */
function game(timeColumn: string, msPerUnit: number, order = (x, y, z) => [x, y, z]): string {
  const swing = (s) => (s < 5 || s > 11 ? 0 : 3 - Math.abs((((s - 5) * 6) % 6) - 3))
  const rows = Array.from({ length: 201 }, (_, step) => [
    [(100_000 + step * 100) / msPerUnit, 'mage', ...order(swing(step / 10) - 10, 0, 9)],
    [(100_000 + step * 100) / msPerUnit, 'guard', ...order(step * 0.2 - 20, 0, -5)],
  ])
  return [`${timeColumn},actor,x,y,z`, ...rows.flat(), ''].join('\n')
}

test('recordings are reviewed, played, mapped, kept up to date and made into a scenario', async ({
  launch,
  folder,
}) => {
  const [project, logs] = [folder('yard'), folder('logs')]
  const write = (path, text) => (writeFileSync(path, text), path)
  write(join(project, 'drover.json'), JSON.stringify(YARD))
  const monday = write(join(logs, 'monday.csv'), game('atMs', 1))
  const tuesday = write(join(logs, 'tuesday.csv'), game('time', 1000))
  const turned = write(
    join(logs, 'turned.csv'),
    game('atMs', 1, (x, y, z) => [x, -z, y]),
  )
  const studio = await launch({ args: [project], size: SMALL_WINDOW })
  const { page } = studio
  const region = (name) => page.getByRole('region', { name, exact: true })
  const panel = await studio.showPanel('Recordings')
  const problems = panel.getByRole('list', { name: 'Problems of the recording' }).getByRole('listitem')
  const watch = (name) => panel.getByTitle(`Watch ${name}`).click()
  await studio.clickMenu('theme-system')

  const chooser = page.waitForEvent('filechooser')
  await studio.clickMenu('open-recordings')
  await (await chooser).setFiles(monday)
  await expect(problems).toHaveText([/Jitter.*mage/, /Through wall.*guard/])
  await expect(panel).toContainText(/Not checked.*stuck/)
  await expect(region('On show')).toContainText('monday.csv')

  await problems.last().getByRole('button').first().click()
  await expect(page.locator('.transport .clock')).toContainText(/^11[45]\.\d\d s/)
  await expect(page.locator('.why')).toContainText('guard')
  await studio.drop(tuesday, turned)
  await studio.button('Seconds').click()
  await expect(problems).toHaveCount(2)
  await watch('turned.csv')
  await expect(panel.getByRole('alert')).toContainText(/Not reviewed.*miss/)
  await inspect(studio, 'recording-refused', '.recordings')

  await watch('monday.csv')
  await problems.last().getByRole('button').first().click()
  await studio.picture('recordings')
  await studio.button('Heat map').click()
  await expect(region('Heat map: all problems')).toContainText('2 problemsin 2 recordings')
  await inspect(studio, 'recordings', '.workspace')

  await problems.first().getByRole('button', { name: 'Make a scenario' }).click()
  await expect(region('Scenario added')).toContainText('has the problem too')
  await expect(region('On show')).toHaveCount(0)
  await problems.first().getByRole('button', { name: 'Make a scenario' }).click()
  await expect(region('Scenario added')).toContainText('jitter-mage-2.json')
  await studio.clickMenu('undo')
  await studio.clickMenu('save')
  await page.getByText('Saved', { exact: true }).waitFor()
  expect(readFileSync(join(project, 'scenarios/jitter-mage.json'), 'utf8')).toContain('"never": "jitter"')
  expect(existsSync(join(project, 'scenarios/jitter-mage-2.json'))).toBe(false)

  await page.locator('.outliner').getByText('wall', { exact: true }).click()
  await studio.clickMenu('delete')
  await expect(problems).toHaveText([/Jitter/])
  await watch('monday.csv')
  await region('On show').getByRole('button', { name: 'Back to the scenario' }).click()
  await expect(region('On show')).toHaveCount(0)
})
