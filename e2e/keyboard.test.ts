import { expect, test } from './fixtures.ts'
import { savedProject } from './level.ts'
import type { Studio } from './studio.ts'

/** The main process adds these to the menus, and the page cannot ask for them. */
const SYSTEM_ITEMS = ['third-party-notices', 'about']

async function press({ page }: Studio, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

async function runFromPalette(studio: Studio, search: string, label: string) {
  await press(studio, 'ControlOrMeta+k')
  await studio.page.keyboard.type(search)
  await expect(studio.dialog.getByRole('option', { selected: true })).toContainText(label)
  await press(studio, 'Enter')
}

const focusedPanel = ({ page }: Studio) => page.locator('.panel:focus-within')
const tabsBeside = ({ page }: Studio, title: string) =>
  page
    .getByRole('tablist')
    .filter({ has: page.getByRole('tab', { name: title }) })
    .getByRole('tab')

test('the palette and the sheet reach everything, and keys alone work the panels', async ({ launch }) => {
  const studio = await launch()
  const { page, dialog } = studio

  await test.step('from the welcome page', async () => {
    await press(studio, 'Shift+?')
    await expect(dialog.getByRole('region', { name: 'File' })).toContainText(/Save as….*Shift\+S/)
    await page.keyboard.type('jump')
    await expect(dialog.getByRole('term')).toHaveText(['Jump'])
    await press(studio, 'Escape', 'ControlOrMeta+Shift+P')
    await page.keyboard.type('bake navmesh')
    await expect(dialog.getByRole('option', { disabled: true }).first()).toContainText('needs a project')
    await press(studio, 'Enter')
    await expect(dialog).toBeVisible()
    await press(studio, 'Escape')
    await runFromPalette(studio, 'dungn', 'Open sample: Dungeon')
    await studio.button('Pause').waitFor()
    await press(studio, 'Space', 'r')
  })

  await test.step('it has every item of the menus, and the latest used comes first', async () => {
    const inMenus = await studio.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.flatMap(({ id }) => id ?? [])),
    )
    await runFromPalette(studio, 'void', 'void-zone')
    await expect(page.getByRole('combobox', { name: 'Scenario', exact: true })).toHaveValue('void-zone')
    await studio.button('Find a command…').click()
    await expect(dialog.getByRole('option').first()).toContainText('void-zone')
    const offered = await dialog
      .getByRole('option')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.value))
    expect(inMenus.filter((id) => !offered.includes(id))).toEqual(['palette', ...SYSTEM_ITEMS])
    await press(studio, 'Escape')
  })

  await test.step('F6 goes round the groups, and out of the editor', async () => {
    for (const title of ['Outliner', 'Viewport', 'Statistics', 'Priorities']) {
      await press(studio, 'F6')
      await expect(focusedPanel(studio)).toHaveAccessibleName(title)
    }
    await press(studio, 'ControlOrMeta+PageDown')
    await expect(focusedPanel(studio)).toHaveAccessibleName('Fear')
    await press(studio, 'Shift+Tab', 'Shift+Delete', 'ArrowRight', 'Enter')
    await expect(page.getByRole('tab', { name: 'Bake' })).toHaveAttribute('aria-selected', 'true')
    await expect(page.getByRole('tab', { name: 'Fear' })).toBeVisible()
    await press(studio, 'ControlOrMeta+5')
    await expect(page.locator('.monaco-editor.focused')).toBeVisible()
    await press(studio, 'F6')
    await expect(studio.button('Save')).toBeFocused()
  })

  await test.step('arrows walk the Outliner, and a priority keeps the focus as it changes tier', async () => {
    await press(studio, 'F6')
    await studio.button('void-zone').focus()
    await press(studio, 'ArrowDown', 'Enter')
    const actor = await page.locator('.actor-row').first().innerText()
    await expect(page.getByRole('heading', { name: actor, exact: true })).toBeVisible()
    await press(studio, 'ControlOrMeta+2')
    await page.getByRole('slider', { name: 'KITING' }).press('Home')
    await press(studio, 'ArrowRight')
    await expect(studio.field('KITING')).toHaveValue('1')
  })

  await test.step('a dialog holds the focus and gives it back, and a sample does not replace unsaved work', async () => {
    await runFromPalette(studio, 'sample field', 'Field')
    await expect(dialog).toContainText('Save the changes')
    await press(studio, 'Tab', 'Tab', 'Tab', 'Tab', 'F6')
    await expect(dialog.locator(':focus')).toHaveCount(1)
    await press(studio, 'Escape')
    await expect(page.getByRole('slider', { name: 'KITING' })).toBeFocused()
  })
})

test('a level is drawn, marked and tested at the crosshair', async ({ launch, folder }) => {
  const studio = await launch()
  const { page } = studio
  const times = (count, key) => Array(count).fill(key)
  await press(studio, 'ControlOrMeta+n')
  await studio.button('Draw a floor').waitFor()
  await press(studio, '7')

  await runFromPalette(studio, 'floor', 'Floor')
  await expect(page.locator('.crosshair')).toBeVisible()
  await page.keyboard.down('Enter')
  await press(studio, ...times(10, 'ArrowRight'), ...times(5, 'ArrowDown'))
  await page.keyboard.up('Enter')

  await runFromPalette(studio, 'keep-out', 'Keep-out')
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowDown']) await press(studio, key, key, 'Enter')
  await press(studio, 'Enter')

  const project = folder('drawn')
  await studio.willChoose(project)
  const { pieces, zones } = await savedProject(studio, project)
  expect(pieces[0].widthYards / pieces[0].depthYards).toBeCloseTo(2, 0)
  expect(zones[0].outline).toHaveLength(4)

  await studio.settle()
  await runFromPalette(studio, 'test a path', 'Test a path')
  await press(studio, 'ArrowUp', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter')
  await expect(page.getByRole('region', { name: 'Path' }).locator('.good')).toBeVisible()

  const cursor = page.locator('.status-bar .cursor')
  await press(studio, '7', 'ArrowUp')
  const heading = async () => {
    const read = async () => (await cursor.textContent()).split(',').map(Number)
    const [x0, , z0] = await read()
    await press(studio, 'ArrowRight')
    const [x1, , z1] = await read()
    await press(studio, 'ArrowLeft')
    return { angle: Math.atan2(z1 - z0, x1 - x0), step: Math.hypot(z1 - z0, x1 - x0) }
  }
  const before = await heading()
  await press(studio, ...times(4, 'Shift+ArrowLeft'), '+', '+')
  const after = await heading()
  expect(Math.abs(after.angle - before.angle)).toBeGreaterThan(0.3)
  expect(after.step).toBeLessThan(0.8 * before.step)

  await page.locator('.viewport').hover({ position: { x: 20, y: 200 } })
  await expect(page.locator('.crosshair')).toHaveCount(0)
})

test('the theme and the layout outlast the app, and a spoilt layout does not stop it', async ({
  launch,
  project,
}) => {
  const first = await launch({ args: [project] })
  const widthOf = async ({ page }: Studio) =>
    (await page.locator('.panel[aria-label=Outliner]').boundingBox()).width
  await first.traceHash.waitFor()
  await expect(first.page.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 29)')
  await runFromPalette(first, 'light', 'Light theme')
  await runFromPalette(first, 'timeline', 'Timeline')
  await runFromPalette(first, 'move panel', 'Move the panel')
  await runFromPalette(first, 'outliner', 'Outliner')
  const narrow = await widthOf(first)
  await press(first, 'Alt+Shift+ArrowRight', 'Alt+Shift+ArrowRight')
  await expect.poll(() => widthOf(first)).toBeGreaterThan(narrow + 70)
  await press(first, 'Shift+Space')
  await expect.poll(() => widthOf(first)).toBeGreaterThan(1200)
  const closed = first.app.waitForEvent('close')
  await first.closeWindow()
  await closed

  const studio = await launch({ args: [project] })
  const { page } = studio
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(228, 231, 236)')
  expect(await studio.app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('light')
  await expect(tabsBeside(studio, 'Fear').last()).toHaveText('Timeline')
  await expect.poll(() => widthOf(studio)).toBeCloseTo(narrow + 80, -1)
  await studio.showPanel('JSON')
  await expect(page.locator('.text-editor .monaco-editor')).toHaveCSS(
    'background-color',
    /rgb\(255, 255, 25\d\)/,
  )
  await studio.clickMenu('reset-layout')
  await expect(tabsBeside(studio, 'Problems')).toContainText(['Timeline'])

  await studio.clickMenu('close')
  await page.evaluate(() => localStorage.setItem('drover.layout', '{"version":1,"cells":[{'))
  await runFromPalette(studio, 'recent', 'Open recent: keep')
  await studio.traceHash.waitFor()

  await test.step('an agent profile is renamed in the Bake panel', async () => {
    const bake = await studio.showPanel('Bake')
    await bake
      .getByRole('button', { name: /^Rename/ })
      .first()
      .click()
    await studio.setField('Name', 'ogre')
    expect((await savedProject(studio, project)).agents[0].id).toBe('ogre')
  })
})
