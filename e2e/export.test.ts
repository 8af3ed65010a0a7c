import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cliTraceHash, expect, test } from './fixtures.ts'
import { piece, savedProject, TopView } from './level.ts'

/** A plateau whose side falls at 51°: a server's navmesh leads down it, and a player cannot walk back up. */
const CLIFF = {
  formatVersion: 1,
  world: { worldUnitsPerYard: 1, axes: 'y-up' },
  agents: [{ id: 'server', slopeDegrees: 60, climbYards: 1.6 }, { id: 'player' }],
  bake: { gridOrigin: [1100, -1, 800] },
  pieces: [
    piece('ground', [1140, -1, 865], [40, 1, 30], { shape: 'box' }),
    piece('plateau', [1140, -1, 840], [24, 11, 20], { shape: 'box' }),
    piece('side', [1140, 0, 854], [24, 10, 8], { shape: 'ramp' }),
  ],
}

const CONFIG = `# Our server's generator.
mmapsConfig:
  skipLiquid:   false
  meshSettings:
    walkableSlopeAngle: 60 # degrees

    mapsOverrides:
      "562": # an arena
        walkableRadius: 0

  debugOutput: false
`

test("a cliff hotspot is fixed by a slope override, which goes into a server's mmaps-config.yaml", async ({
  launch,
  folder,
}) => {
  const [project, config] = [folder('cliff'), join(folder('server'), 'mmaps-config.yaml')]
  writeFileSync(join(project, 'drover.json'), JSON.stringify(CLIFF))
  writeFileSync(config, CONFIG)
  const studio = await launch({ args: [project] })
  const { page, dialog } = studio
  const audit = await studio.showPanel('Audit')

  await test.step('the audit finds the cliff, and no longer once the override is drawn', async () => {
    await studio.button('Audit fear').click()
    await expect(audit.getByRole('listitem').first()).toContainText('No way back')

    const view = new TopView(studio)
    await studio.button('Top-down camera').click()
    await view.takeBearings()
    await view.use('Override volume')
    await view.drag([1124, 861], [1156, 848])
    await studio.showPanel('Inspector')
    await studio.setField('Height', '14')
    await studio.setField('Slope', '45')
    await studio.settle()
    await studio.button('Audit fear').click()
    await expect(audit.getByLabel('Heat map')).toContainText('No way back (0)')
  })

  await test.step('the export shows its diff first, and leaves every other line alone', async () => {
    await studio.willChoose(config)
    await studio.button('Export').click()
    await dialog.getByText('Bake settings (mmaps-config.yaml)').click()
    await expect(dialog).toContainText('Give the map id')
    await studio.field('Map id').fill('529')
    await studio.button('Export…').click()
    await expect(dialog.locator('.line-insert').first()).toBeAttached()
    await expect(dialog).toContainText('all of 1 tile: 30,29')
    expect(readFileSync(config, 'utf8')).toBe(CONFIG)
    await studio.button('Write the changes').click()
    await page.getByText('Exported Bake settings').waitFor()

    const text = readFileSync(config, 'utf8')
    expect(text).toMatch(/\n {6}"529":[^]*\n {10}"30,29":.*\n {12}walkableSlopeAngle: 45/)
    expect(text.replace(/.*# Drover\n/g, '')).toBe(CONFIG)
  })

  await test.step('the target is remembered', async () => {
    const { exports } = await savedProject(studio, project)
    expect(exports).toEqual([{ format: 'mmaps-config', out: '../server/mmaps-config.yaml', mapId: 529 }])
    await studio.button('Export').click()
    await dialog.getByRole('button', { name: /^mmaps-config.yaml/ }).click()
    await expect(dialog).toContainText('is up to date')
  })
})

test('a table and a preset show their changes first, and an exported navmesh opens again', async ({
  launch,
  folder,
  project,
}) => {
  const [table, header, navmesh] = ['table.csv', 'Tuning.h', 'keep.bin'].map((name) =>
    join(folder('game'), name),
  )
  const studio = await launch({ args: [project] })
  const { page, dialog } = studio
  await studio.traceHash.waitFor()

  await test.step('a table that breaks a rule is exported only by an override', async () => {
    writeFileSync(table, 'Our table\nSource;Priority\nKiting;100\n')
    await studio.willChoose(table)
    await studio.clickMenu('import-tuning')
    await expect(dialog.getByRole('row').last()).toHaveText('priorities.KITING155100')
    await studio.button('Apply 1 change').click()

    await studio.willChoose(header)
    await studio.button('Export').click()
    await dialog.getByText('Tuning (C++ header)').click()
    await expect(dialog).toContainText(/Needs a recompile[^]*does not outrank/)
    await expect(studio.button('Export…')).toBeDisabled()
    await dialog.getByLabel('even though it breaks a rule').check()
    await expect(dialog.locator('.view-lines')).toContainText('pragma')
    await studio.button('Export…').click()
    await page.getByText('Exported Tuning').waitFor()
    expect(readFileSync(header, 'utf8')).toContain('"KITING", 100,')
  })

  await test.step('the preset replaces the table', async () => {
    await studio.clickMenu('preset')
    await expect(dialog).toContainText('PVP_FLAG_CAPTURE')
    await dialog.getByRole('button', { name: /^Apply \d+ changes/ }).click()
    await studio.showPanel('Priorities')
    await expect(studio.field('PVP_FLAG_CAPTURE')).toHaveValue('210')
    await expect(studio.field('PVP_OBJECTIVE')).toHaveCount(0)
  })

  await test.step('a partial tuning changes what it names, or replaces, which is one step to undo', async () => {
    const part = join(folder('game'), 'part.json')
    writeFileSync(part, '{ "formatVersion": 1, "priorities": { "KITING": 165 } }')
    await studio.willChoose(part)
    await studio.clickMenu('import-tuning')
    await expect(studio.button('Apply 1 change')).toBeEnabled()
    await dialog.getByRole('radio', { name: /^Replace/ }).check()
    await expect(dialog).toContainText('kept as variants/before-import-2.json')
    await dialog.getByRole('button', { name: /^Apply \d+ changes/ }).click()
    await expect(studio.field('PVP_FLAG_CAPTURE')).toHaveCount(0)
    await studio.clickMenu('undo')
    await expect(studio.field('PVP_FLAG_CAPTURE')).toHaveValue('210')
  })

  await test.step('the level is exported for a game', async () => {
    const level = join(folder('game'), 'keep.level')
    await studio.exportAs('Level', level)
    expect(readFileSync(level).toString('latin1', 0, 4)).toBe('DRLV')
  })

  await test.step('the navmesh opens without its map, plays, and is saved with the project', async () => {
    await studio.exportAs('Navmesh (Detour)', navmesh)
    await studio.clickMenu('open-navmesh')
    await expect(dialog).toContainText('Choose its unit to open it.')
    await expect(studio.button('Open')).toBeDisabled()
    await studio.choose('Yard')
    await expect(dialog).toContainText(/\d+ tiles, \d+ polygons[^]*sight is approximated/)
    await studio.button('Open').click()
    await studio.button('Don’t save').click()
    await expect(page.getByText('first-fight').first()).toBeAttached()
    await expect(page.locator('.outliner')).toContainText('An opened navmesh')
    await studio.traceHash.waitFor()

    const copy = folder('opened')
    await studio.willChoose(copy)
    expect((await savedProject(studio, copy)).navmesh).toEqual({ file: 'navmesh/keep.bin' })
    expect(existsSync(join(copy, 'navmesh/keep.bin'))).toBe(true)
  })
})

test('the studio keeps in step with the project on disk', async ({ launch, folder, project }) => {
  const studio = await launch({ args: [project] })

  await test.step('the studio and the command line agree on the sample, in another mode and seed too', async () => {
    const enforced = cliTraceHash(project, 'boss-fight')
    await expect(studio.traceHash).toHaveText(enforced)
    await expect(studio.page.locator('.outcome')).toContainText('Jitter 0')

    await studio.playhead.fill('20000')
    await studio.choose('off')
    await studio.setField('Seed', '7')
    await studio.clickMenu('save')
    await expect(studio.page.getByRole('status').filter({ hasText: 'Saved 2 files' })).toBeVisible()
    const unruled = cliTraceHash(project, 'boss-fight')
    expect(unruled).not.toBe(enforced)
    await expect(studio.traceHash).toHaveText(unruled)
    await expect(studio.page.locator('.outcome')).toContainText(/Jitter [1-9]/)
    await expect(studio.playhead).toHaveValue('20000')
  })

  await test.step('the import and export dialogs follow a file that changes on disk while they are open', async () => {
    await studio.traceHash.waitFor()
    const table = join(folder('game'), 'table.csv')
    writeFileSync(table, 'Source,Priority\nLOOT,33\n')
    await studio.willChoose(table)
    await studio.clickMenu('import-tuning')
    await expect(studio.dialog.getByRole('row').last()).toHaveText(/^priorities.LOOT\d+33$/)
    writeFileSync(
      join(project, 'tuning.json'),
      '{ "formatVersion": 1, "priorities": { "LOOT": 31, "QUEST": 42 } }',
    )
    await expect(studio.dialog.getByRole('row').last()).toHaveText('priorities.LOOT3133')
    await studio.button('Apply 1 change').click()
    await savedProject(studio, project)
    expect(JSON.parse(readFileSync(join(project, 'tuning.json'), 'utf8')).priorities).toEqual({
      LOOT: 33,
      QUEST: 42,
    })

    await studio.button('Export').click()
    await expect(studio.dialog).toContainText(/"KITING":\s155/)
    writeFileSync(join(project, 'tuning.json'), '{ "formatVersion": 1, "priorities": { "KITING": 157 } }')
    await expect(studio.dialog).toContainText(/"KITING":\s157/)
    writeFileSync(join(project, 'tuning.json'), '{ "formatVersion": 1, "prioritys": {} }')
    await expect(studio.dialog).toContainText('prioritys')
    await expect(studio.button('Export…')).toBeDisabled()
  })
})
