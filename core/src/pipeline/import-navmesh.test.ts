import { describe, expect, it, onTestFinished } from 'vitest'
import { inlineBakers } from '../bake/tiles/index.ts'
import { explainSpot, validate } from '../bake/validation/index.ts'
import { Tile, writeDetourFile, levelDataOf, levelFromData } from '../runtime/navigation/index.ts'
import { add, fromDetour, toLocal } from '../space/index.ts'
import { box, levelOf, projectOf, serverFiles } from '../testing/index.ts'
import { importNavMesh, Pipeline } from './index.ts'

// A yard with a wall across most of it.
const yard = await levelOf([box([0, -1, 0], [60, 0, 40]), box([20, 0, 0], [21, 4, 30])])
const { data } = yard.navmesh
const [FROM, TO] = [
  [5, 0, 5],
  [55, 0, 5],
]

const imported = (files, choice?) =>
  importNavMesh(
    undefined,
    { fileName: Object.keys(files)[0], siblings: Object.keys(files), read: async (name) => files[name] },
    choice,
  )

async function withOpened(files, work, settings = {}) {
  const opened = await imported(files, 'yard.bin' in files ? { world: yard.frame } : {})
  const project = projectOf({ ...JSON.parse(opened.projectText), ...settings })
  const notes = []
  const pipeline = new Pipeline({
    read: async (path) => opened.files[path],
    bakers: inlineBakers,
    onNote: ({ code }) => notes.push(code),
  })
  onTestFinished(() => pipeline.dispose())
  await pipeline.withLevel(project, {}, (level, { geometry }) =>
    work({ opened, project, level, geometry, notes }),
  )
}

describe("a server's tiles", () => {
  it.each([
    { headerBytes: 20 },
    { headerBytes: 56 },
    { isMaster: true },
    { origin: [-9000, 40, 16_000], tilesBefore: 800 },
  ])('give the paths of the bake that they were made from: %j', (layout) =>
    withOpened(serverFiles(data, layout), ({ opened, level: { navmesh, frame } }) => {
      const { tiles, polygons } = yard.bakes[0].stats
      expect(opened).toMatchObject({ tiles, polygons, warnings: [] })
      const ends = [FROM, TO].map((end) =>
        toLocal(frame, fromDetour('wow', add(end, layout.origin ?? [0, 0, 0]))),
      )
      expect(Math.abs(ends[0][0])).toBeLessThan(100)
      const { lengthYards } = yard.navmesh.findPath(FROM, TO)
      expect(navmesh.findPath(...ends)).toMatchObject({
        status: 'complete',
        lengthYards: expect.closeTo(lengthYards, 1),
      })
    }),
  )

  it("are taken from the window alone, and never from another map's files", async () => {
    const files = { ...serverFiles(data), '5304040.mmtile': Buffer.from('another map') }
    const opened = await imported(files, { window: { min: [39, 40], max: [40, 40] } })
    expect(Object.keys(opened.files)).toEqual(
      ['529.mmap', '5293940.mmtile', '5294040.mmtile'].map((name) => `navmesh/${name}`),
    )
    expect(opened.warnings[0].message).toMatch(/Only 2 of its \d+ tiles/)
    await expect(imported(files, { window: { min: [1, 1], max: [2, 2] } })).rejects.toThrow(
      /No tile lies in this window. Choose a window within 3\d,3\d,40,40/,
    )
  })

  const tile = serverFiles(data)['5294040.mmtile']
  it.each([
    [{ '5294040.mmtile': tile.subarray(0, -40) }, '5294040.mmtile: This tile is cut short'],
    [{ '5294040.mmtile': tile.subarray(0, -4) }, '5294040.mmtile: This tile is cut short'],
    [{ '5294040.mmtile': Buffer.alloc(0) }, '5294040.mmtile: This tile is cut short'],
    [{ '5294040.mmtile': tile.with(4, 6) }, '5294040.mmtile: This tile has Detour version 6, not 7'],
    [{ '5294040.mmtile': Buffer.alloc(500, 'text') }, "5294040.mmtile: This tile is not a server's .mmtile"],
    [{ '5294040.mmtile': serverFiles(data, { tilesBefore: 3 })['5294040.mmtile'] }, 'belongs to another'],
    [{ '5290101.mmtile': tile }, 'has tile (0, 0) twice'],
    [{ '529.mmap': Buffer.alloc(20) }, '529.mmap: This .mmap is cut short'],
    [{ '529.mmap': Buffer.alloc(500, 'text') }, "529.mmap: This is not a server's .mmap"],
  ])('are refused by name: %#', async (damage, message) => {
    await expect(imported({ ...serverFiles(data), ...damage })).rejects.toThrow(message)
  })

  it('are missed when there are none', async () => {
    await expect(imported({ '529.mmap': serverFiles(data)['529.mmap'] })).rejects.toThrow('no tile beside')
  })
})

it('opens the middle of a navmesh that is too large, and says so', async () => {
  const pillars = Array.from({ length: 400 }, (_, at) => [(at % 20) * 3 + 1, Math.floor(at / 20) * 3 + 1])
  const forest = await levelOf(
    [box([0, -1, 0], [60, 0, 60]), ...pillars.map(([x, z]) => box([x, 0, z], [x + 0.5, 3, z + 0.5]))],
    { bake: { tileCells: 256, partition: 'monotone' } },
  )
  const {
    tiles: [first],
    tileYards,
  } = forest.navmesh.data
  const tiles = Array.from({ length: 21 * 21 }, (_, at) => {
    const [x, z] = [at % 21, Math.floor(at / 21)]
    const copy = new Tile(first).moved([0, 0, 0], 1, [x * tileYards, 0, z * tileYards])
    copy.renumber(x, z)
    return copy.bytes
  })
  const opened = await imported(serverFiles({ tiles, tileYards }))
  const side = opened.window.max[0] - opened.window.min[0] + 1
  expect([opened.tiles, opened.window.min[0] + opened.window.max[0]]).toEqual([side * side, 60])
  expect(opened.polygons).toBeGreaterThan(150_000)
  expect(opened.warnings[0].message).toContain('of its 441 tiles')
})

describe('without a map', () => {
  const files = { 'yard.bin': writeDetourFile(data, yard.frame, 64) }

  it('a .bin is not opened until its unit is given', async () => {
    await expect(imported(files)).rejects.toThrow('yard.bin: A .bin does not say what its unit is')
  })

  it('a wall still blocks sight, on other threads too, and the user is told how', () =>
    withOpened(files, async ({ level, notes }) => {
      const copy = await levelFromData(levelDataOf(level))
      for (const { collision } of [level, copy]) {
        expect(collision.hasSight([5, 2, 5], [55, 2, 5])).toBe(false)
        expect(collision.hasSight([5, 2, 35], [55, 2, 35])).toBe(true)
      }
      copy.dispose()
      expect(notes).toEqual(['approximate-sight'])
    }))

  it('a further agent is baked on its surface', () =>
    withOpened(
      files,
      ({ level: { navmeshes } }) => {
        const [own, wide] = [...navmeshes.values()].map((navmesh) => navmesh.findPath(FROM, TO))
        expect(wide.status).toBe('complete')
        expect(wide.lengthYards).toBeGreaterThan(own.lengthYards + 2)
      },
      { agents: [{}, { id: 'ogre', radiusYards: 2 }] },
    ))

  it('validation judges the markup, and names what it could not check', () => {
    const settings = {
      markers: [{ id: 'lost', position: [90, 0, 0] }],
      overrides: [{ id: 'steep', outline: [FROM, TO, [5, 0, 20]], slopeDegrees: 30 }],
    }
    return withOpened(
      files,
      async ({ project, geometry, level }) => {
        const codes = (await validate(project, geometry, level)).map(
          ({ code, severity }) => `${severity} ${code}`,
        )
        expect(codes).toEqual([
          'error marker-off-mesh',
          'warning not-checked',
          'warning not-in-navmesh',
          'note not-checked',
          'note approximate-sight',
        ])
        const stageAt = (point) => explainSpot(project, geometry, level, project.agents[0], point).stage
        expect([stageAt([5, 0.5, 5]), stageAt([20.5, 0, 5])]).toEqual(['walkable', 'not-explained'])
      },
      settings,
    )
  })
})
