import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixtures.ts'
import { savedProject, TopView } from './level.ts'

test('a two-room arena is built with the mouse, the navmesh follows, and all is undone and redone', async ({
  launch,
  folder,
}) => {
  const studio = await launch()
  const { page } = studio
  const [view, project] = [new TopView(studio), folder('arena')]
  const walkableSquareYards = async () => {
    const bake = await studio.showPanel('Bake')
    await studio.settle()
    return Number(/Walkable[^\d]*([\d,.]+) yd²/.exec(await bake.textContent())?.[1].replaceAll(',', ''))
  }

  await page.getByRole('button', { name: 'New project' }).click()
  await studio.button('Top-down camera').click()
  await studio.button('Draw a floor').click()
  await page.locator('.viewport canvas').first().click()
  await expect.poll(walkableSquareYards).toBeGreaterThan(300)
  await view.takeBearings()
  await view.drag([10, -10], [30, 10])
  await expect.poll(walkableSquareYards).toBeGreaterThan(680)
  const open = await walkableSquareYards()

  await view.use('Wall')
  const walls = [
    [-10, -10, 30, -10],
    [30, -10, 30, 10],
    [30, 10, -10, 10],
    [-10, 10, -10, -10],
    [10, -10, 10, -2],
    [10, 2, 10, 10],
  ]
  for (const [x0, z0, x1, z1] of walls) await view.drag([x0, z0], [x1, z1])
  await expect.poll(walkableSquareYards).toBeLessThan(open - 25)
  const walled = await walkableSquareYards()

  await view.use('Link')
  await view.click([7, 6], [13, 6])
  await view.use('Spawn')
  await view.click([-5, 0])

  await studio.willChoose(project)
  const built = await savedProject(studio, project)
  expect(
    built.pieces.map(({ shape, position, widthYards, turnDegrees = 0 }) => [
      shape,
      ...position,
      widthYards,
      turnDegrees,
    ]),
  ).toEqual([
    ['floor', 0, 0, 0, 20, 0],
    ['floor', 20, 0, 0, 20, 0],
    ['wall', 10, 0, -10, 40, 0],
    ['wall', 30, 0, 0, 20, 90],
    ['wall', 10, 0, 10, 40, 0],
    ['wall', -10, 0, 0, 20, 90],
    ['wall', 10, 0, -6, 8, 90],
    ['wall', 10, 0, 6, 8, 90],
  ])
  expect(built.links).toEqual([{ id: 'link', from: [7, 0, 6], to: [13, 0, 6] }])
  expect(built.spawns).toEqual([{ id: 'spawn', position: [-5, 0, 0] }])

  const steps = built.pieces.length + 2
  await page.keyboard.press('Escape')
  for (let step = 0; step < steps; step++) await page.keyboard.press('ControlOrMeta+z')
  await expect(studio.button('Undo')).toBeDisabled()
  await expect(page.getByText('This level is empty.')).toBeVisible()
  await expect.poll(walkableSquareYards).toBeNaN()

  for (let step = 0; step < steps; step++) await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(studio.button('Redo')).toBeDisabled()
  await expect.poll(walkableSquareYards).toBe(walled)
  expect(await savedProject(studio, project)).toEqual(built)
})

test('gizmos, markup, the ruler and a CSV of markers work by mouse', async ({ launch, folder }) => {
  const project = folder('yard')
  const piece = (id, size) => ({
    id,
    shape: id,
    position: [0, 0, 0],
    widthYards: size[0],
    heightYards: size[1],
    depthYards: size[2],
  })
  const pieces = [piece('floor', [50, 0.5, 26]), piece('box', [4, 2, 2])]
  writeFileSync(
    join(project, 'drover.json'),
    JSON.stringify({ formatVersion: 1, world: { worldUnitsPerYard: 1 }, pieces }, null, 2),
  )
  const studio = await launch({ args: [project] })
  const { page } = studio
  const view = new TopView(studio)
  await studio.button('Top-down camera').click()
  await studio.button('Frame the map').click()
  await view.takeBearings()

  await test.step('a drag is one step, and Escape calls it off', async () => {
    await view.click([0, 0])
    await view.drag([0, 0], [-9, 3], { beforeDrop: () => page.keyboard.press('Escape') })
    await expect(studio.button('Undo')).toBeDisabled()
    await view.drag([0, 0], [-9, 3], {
      aside: [40, 0],
      beforeDrop: () => expect(page.locator('.tool-hint')).toHaveText('9 yd'),
    })
    await expect(studio.field('Position X')).toHaveValue('-9')
    await expect(studio.field('Position Z')).toHaveValue('0')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(studio.button('Undo')).toBeDisabled()
  })

  await test.step('it is resized by one face, turned, copied and deleted', async () => {
    await page.keyboard.press('s')
    await view.drag([2, 0], [4, 0], { aside: [9, 0] })
    await expect(studio.field('Width')).toHaveValue('6')
    await expect(studio.field('Position X')).toHaveValue('1')
    await page.keyboard.press('t')
    await page.mouse.move(...view.pixelOf([1, 0], [64, 0]))
    await page.mouse.down()
    await page.mouse.move(...view.pixelOf([1, 0], [0, -64]))
    await page.mouse.up()
    await expect(studio.field('Turn')).toHaveValue('90')
    await page.keyboard.press('g')
    await page.keyboard.press('ControlOrMeta+d')
    await expect(studio.field('Name')).toHaveValue('box-2')
    await page.keyboard.down('Control')
    await view.drag([-4, -7], [8, 8])
    await page.keyboard.up('Control')
    await expect(page.getByRole('heading', { name: '2 items' })).toBeVisible()
    await page.keyboard.press('Delete')
  })

  await test.step('every other kind is drawn', async () => {
    const drags = {
      Ramp: [-22, -10, -14, -7],
      Pillar: [-20, 2, -18, 4],
      Stairs: [-22, 10, -19, 3],
      Door: [-8, -10, -8, -6],
      'Area volume': [-5, -11, 3, -6],
      'Override volume': [6, -11, 13, -6],
      'Keep-in zone': [16, -11, 23, -6],
      'Bake bounds': [-24, -12, 24, 12],
    }
    for (const [tool, [x0, z0, x1, z1]] of Object.entries(drags)) {
      await view.use(tool)
      await view.drag([x0, z0], [x1, z1])
    }
    await view.use('Keep-out zone')
    await view.click([12, 4], [22, 4], [17, 10], [12, 4])
    await view.use('Marker')
    await view.click([-8, 0], [8, 0])
    await view.use('Route')
    await view.click([-8, 0], [8, 0])
    await view.use('Ruler')
    await view.drag([0, 6], [6, 6], {
      beforeDrop: () => expect(page.locator('.tool-hint')).toHaveText(/^Ruler (5\.9\d?|6|6\.0\d) yd$/),
    })
  })

  await test.step('a new name reaches the route, and stays text', async () => {
    await page.locator('.outliner').getByText('marker', { exact: true }).click()
    await studio.setField('Name', '<b>boss</b>')
    await expect(page.locator('.outliner').getByText('<b>boss</b>')).toBeVisible()
  })

  const table = join(folder('export'), 'SPAWNS.CSV')
  writeFileSync(table, '\uFEFFName;X;Y;Z\r\nwolf;-2,5;0;9\r\n')
  await studio.drop(table)
  await studio.choose('Spawns')
  await studio.dialog.getByRole('button', { name: 'Add' }).click()

  expect(await savedProject(studio, project)).toMatchObject({
    pieces: [
      { id: 'floor' },
      { id: 'ramp', position: [-18, 0, -8.5], widthYards: 3, depthYards: 8, turnDegrees: 270 },
      { id: 'pillar', widthYards: 2, heightYards: 4 },
      // They end on top of the pillar.
      { id: 'stairs', widthYards: 3, heightYards: 4, depthYards: 7 },
    ],
    doors: [{ position: [-8, 0, -8], widthYards: 4, turnDegrees: 90 }],
    areaVolumes: [
      {
        area: 'area',
        outline: [
          [-5, 0, -11],
          [-5, 0, -6],
          [3, 0, -6],
          [3, 0, -11],
        ],
      },
    ],
    overrides: [{ id: 'override' }],
    zones: [
      { kind: 'keep-in' },
      {
        kind: 'keep-out',
        outline: [
          [12, 0, 4],
          [22, 0, 4],
          [17, 0, 10],
        ],
      },
    ],
    bake: { bounds: { min: [-24, expect.any(Number), -12], max: [24, expect.any(Number), 12] } },
    routes: [{ from: '<b>boss</b>', to: 'marker-2' }],
    spawns: [{ id: 'wolf', position: [-2.5, 0, 9] }],
  })
  await studio.button('Top-down camera').click()

  await test.step('pasted coordinates come to the middle of the view, and W flies on from there', async () => {
    await page.keyboard.press('ControlOrMeta+g')
    await studio.setField('Coordinates', '.go xyz 4 0 3 571')
    const canvas = page.locator('.viewport canvas').first()
    const under = async () => {
      await canvas.hover({ position: { x: 1, y: 1 } })
      await canvas.hover()
      return (await page.locator('.status-bar .cursor').textContent()).split(',').map(Number)
    }
    await expect.poll(under).toEqual([4, 0, 3].map((value) => expect.closeTo(value, 0)))
    await studio.button('Fly camera').click()
    await page.keyboard.press('d', { delay: 200 })
    expect((await under())[0]).toBeGreaterThan(5)
  })
})
