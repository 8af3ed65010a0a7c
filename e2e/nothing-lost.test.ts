import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, test } from './fixtures.ts'
import { savedProject } from './level.ts'

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')
const square = (side: number) => `v 0 0 0\nv 0 0 ${side}\nv ${side} 0 ${side}\nv ${side} 0 0\nf 1 2 3 4\n`
const tuning = (kiting: number) =>
  `{\r\n  "formatVersion": 1,\r\n  "priorities": { "KITING": ${kiting} }\r\n}\r\n`

function writeProject(folder: string, mapFile = 'yard.obj') {
  const maps = [{ file: mapFile }]
  writeFileSync(
    join(folder, 'drover.json'),
    JSON.stringify({ formatVersion: 1, world: { worldUnitsPerYard: 1 }, maps }),
  )
  writeFileSync(join(folder, 'tuning.json'), `\uFEFF${tuning(151)}`)
  writeFileSync(join(folder, mapFile), square(30))
  return folder
}

test('after a kill, unsaved edits and an unsaved map are offered back', async ({ launch, folder }) => {
  const [project, source] = [writeProject(folder('keep')), join(folder('art'), 'annex.obj')]
  writeFileSync(source, square(12))
  const killed = await launch({ args: [project] })
  await killed.traceHash.waitFor()
  await killed.drop(source)
  await killed.button('Add the map').click()
  await killed.showPanel('Priorities')
  await killed.setField('KITING', '158')
  const copies = join(folder('user-data'), 'unsaved')
  await expect(() => expect(read(copies, readdirSync(copies)[0], 'work.json')).toContain('158')).toPass()
  const closed = killed.app.waitForEvent('close')
  killed.app.process().kill('SIGKILL')
  await closed
  writeFileSync(source, 'gone')

  const studio = await launch()
  await expect(studio.dialog).toContainText(/Restore the unsaved work on keep\?.*maps\/annex\.obj/)
  await studio.button('Restore').click()
  await expect(studio.field('KITING')).toHaveValue('158')
  expect(existsSync(join(project, 'maps'))).toBe(false)
  expect((await savedProject(studio, project)).maps).toHaveLength(2)
  expect(read(project, 'maps/annex.obj')).toBe(square(12))
  expect(read(project, 'tuning.json')).toBe(tuning(158))
  await expect.poll(() => readdirSync(copies)).toEqual([])

  await test.step('a file changed outside is reloaded, and a conflict is put to the user', async () => {
    await studio.setField('KITING', '153')
    writeFileSync(join(project, 'tuning.json'), tuning(154))
    await expect(studio.dialog).toContainText('tuning.json changed on disk')
    await studio.button('Load from disk').click()
    await expect(studio.field('KITING')).toHaveValue('154')

    await studio.page.locator('.outliner').getByText('yard.obj').click()
    await expect(studio.page.getByText('30 × 30 yd')).toBeVisible()
    writeFileSync(join(project, 'yard.obj'), square(45))
    await expect(studio.page.getByText('45 × 45 yd')).toBeVisible()
  })

  await test.step('Save as takes along a map that was only on disk', async () => {
    await studio.willChoose(folder('copy'))
    await studio.clickMenu('save-as')
    await expect(() => expect(read(folder('copy'), 'yard.obj')).toBe(square(45))).toPass()
  })
})

test('a path that leads outside needs consent, and a copy is whole', async ({ launch, folder }) => {
  const studio = await launch()
  const project = writeProject(folder('borrower'), '../yard.obj')
  const openAnswering = async (button: string) => {
    await studio.app.evaluate(({ dialog }, answer) => {
      dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf(answer) })
    }, button)
    await studio.drop(project)
  }
  await openAnswering('Don’t allow')
  await expect(studio.page.locator('.viewport')).toContainText('This leads outside')
  await openAnswering('Allow')
  await studio.traceHash.waitFor()

  const copy = folder('copy')
  const firstActor = () =>
    JSON.parse(read(copy, 'scenarios/first-fight.json').replace(/^\s*\/\/.*/gm, '')).actors[0]
  await test.step('Save as brings the outside map in', async () => {
    await studio.willChoose(copy)
    expect((await savedProject(studio, copy, 'ControlOrMeta+Shift+s')).maps).toEqual([
      { file: 'maps/yard.obj' },
    ])
    expect(read(copy, 'maps/yard.obj')).toBe(square(30))
  })

  await test.step('a zip of the copy opens, and its actors follow the map to another scale', async () => {
    const { position } = firstActor()
    const paths = ['drover.json', 'maps/yard.obj', 'scenarios/first-fight.json']
    const zip = join(folder('sent'), 'yard.zip')
    writeFileSync(
      zip,
      zipSync(Object.fromEntries(paths.map((path) => [`yard/${path}`, readFileSync(join(copy, path))]))),
    )
    await studio.clickMenu('close')
    rmSync(copy, { recursive: true })
    await studio.drop(zip)
    await studio.page.locator('.outliner').getByText('yard.obj').click()
    await studio.button('Set File units per yard').click()
    await studio.field('File units per yard').fill('0.5')
    await studio.page.keyboard.press('Enter')
    await studio.willChoose(folder('copy'))
    await savedProject(studio, copy)
    expect(firstActor().position).toEqual(position.map((part) => part * 2))
  })
})
