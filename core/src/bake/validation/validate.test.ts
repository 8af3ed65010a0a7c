import { describe, expect, it } from 'vitest'
import { surfaceOf, Tile } from '../../runtime/navigation/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { groupFindings, islandsByTriangle, testPath, testSight, validate, waiverEdit } from './index.ts'
import { codesOf, findingsOf, fixed, withNavMesh } from './testing/findings.ts'

const floor = box([0, -1, 0], [30, 0, 16])
const farFloor = (x) => box([x, -1, 0], [x + 10, 0, 16])
const spawns = [{ id: 'start', position: [3, 0, 8] }]
const bothSides = [...spawns, { id: 'beyond', position: [27, 0, 8] }]

describe('spawns and markers', () => {
  it('are errors off the navmesh, and fine against a wall or a little above the floor', async () => {
    const markers = [
      { id: 'by-the-edge', position: [0.1, 0, 8] },
      { id: 'hovering', position: [5, 1, 8] },
      { id: 'in-the-air', position: [5, 6, 8] },
    ]
    const findings = await findingsOf([floor], {
      spawns: [...spawns, { id: 'outside', position: [-3, 0, 8] }],
      markers,
    })
    expect(findings).toMatchObject([
      { code: 'spawn-off-mesh', subject: 'outside', position: [-3, 0, 8], path: ['spawns', 1, 'position'] },
      {
        code: 'marker-off-mesh',
        subject: 'in-the-air',
        message: expect.stringContaining('6 yd away, at (5, 0, 8)'),
      },
    ])
  })

  it("are reported in the game's own coordinates", async () => {
    const settings = {
      world: { worldUnitsPerYard: 0.5, axes: 'wow' },
      markers: [{ id: 'lost', position: [8, 5, 6] }],
    }
    expect(await findingsOf([floor], settings)).toMatchObject([
      { position: [8, 5, 6], message: expect.stringContaining('12 yd away, at (8, 5, 0)') },
    ])
  })
})

describe('routes', () => {
  const route = (extra) => ({ spawns, routes: [{ id: 'way', from: 'start', to: [27, 0, 8], ...extra }] })

  it('may be held to a length', async () => {
    expect(await codesOf([floor], route({ maxYards: 25 }))).toEqual([])
    expect(await findingsOf([floor], route({ maxYards: 20 }))).toMatchObject([
      { code: 'route-missing', message: expect.stringContaining('is 24 yd long') },
    ])
  })

  it('that must not exist do not pass merely because an end is in mid-air', async () => {
    expect(await codesOf([floor], route({ must: 'not-exist', to: [27, 50, 8] }))).toEqual(['route-off-mesh'])
    expect(await codesOf([floor], route({ must: 'not-exist', from: [-9, 0, 8] }))).toEqual(['route-off-mesh'])
  })

  it('that must not exist pass when their goal is on pruned ground', async () => {
    const settings = { ...route({ must: 'not-exist', to: [40, 0, 8] }), bake: { pruneIslands: true } }
    expect(await codesOf([floor, farFloor(35)], settings)).toEqual([])
  })

  it('are judged for each agent that they name', async () => {
    const doorway = [floor, box([14, 0, 0], [15, 4, 6.5]), box([14, 0, 9.5], [15, 4, 16])]
    const agents = [{ id: 'human' }, { id: 'ogre', radiusYards: 2.4 }]
    const settings = { ...route(), spawns: bothSides, agents }
    expect(await findingsOf(doorway, settings)).toMatchObject([{ code: 'route-missing', agent: 'ogre' }])
    expect(await codesOf(doorway, { ...settings, routes: route({ agents: ['human'] }).routes })).toEqual([])
  })
})

describe('links', () => {
  const jump = (to, extra) => ({ spawns, links: [{ id: 'jump', from: [29, 0, 8], to, ...extra }] })

  it('that connect report nothing, and make the far side no island', async () => {
    expect(await codesOf([floor, farFloor(35)], { spawns })).toEqual(['island'])
    expect(await codesOf([floor, farFloor(35)], jump([40, 0, 8]))).toEqual([])
    expect(await codesOf([floor, farFloor(100)], jump([105, 0, 8]))).toEqual([])
  })

  it('lead one way only when asked', async () => {
    const settings = {
      ...jump([40, 0, 8], { twoWay: false }),
      routes: [{ id: 'back', from: [42, 0, 8], to: 'start' }],
    }
    expect(await codesOf([floor, farFloor(35)], settings)).toEqual(['route-missing', 'no-way-back'])
  })

  it.each([
    ['an end off the navmesh', [floor, farFloor(35)], [40, 5, 8], /its end is off the navmesh/],
    ['a far end off the navmesh', [floor, farFloor(60)], [65, 5, 8], /its end is off the navmesh/],
  ])('with %s are errors that say so', async (_, map, to, message) => {
    expect((await findingsOf(map, jump(to)))[0]).toMatchObject({
      code: 'link-unconnected',
      subject: 'jump',
      message: expect.stringMatching(message),
    })
  })
})

describe("the navmesh's fit to the map's triangles", () => {
  it('reports an outline so loose that it cuts a corner through a wall', async () => {
    const map = [floor, box([8, 0, 0], [8.5, 4, 1.1])]
    const findings = await findingsOf(map, { spawns, bake: { maxEdgeErrorCells: 5, maxEdgeYards: 0 } })
    expect(findings).toMatchObject([{ code: 'through-geometry' }])
    expect(Math.abs(findings[0].position[0] - 8.25)).toBeLessThan(1)
    expect(await codesOf(map, { spawns })).toEqual([])
  })

  it('reports a navmesh that spans a valley for want of detail', async () => {
    const valley = [ramp([0, 0, 0], [9, 5, 16], '-x'), ramp([9, 0, 0], [18, 5, 16], '+x')]
    const settings = { spawns: [{ id: 'start', position: [2, 4, 8] }] }
    const findings = await findingsOf(valley, {
      ...settings,
      bake: { detailSampleCells: 0, maxEdgeYards: 0 },
    })
    expect(findings.filter(({ code }) => code !== 'not-checked')).toMatchObject([
      { code: 'body-blocked', fix: { title: 'Set bake.detailSampleCells to 6' } },
      { code: 'floating', message: expect.stringMatching(/floats [34](\.\d)? yd above the floor/) },
    ])
    expect(await codesOf(valley, settings)).toEqual([])
  })

  it('reports a navmesh that has sunk through the floor or risen off it', async () => {
    const level = await levelOf([box([0, -3, 0], [16, 0, 16])])
    const shifted = (yards) =>
      withNavMesh(level, (data) => ({
        ...data,
        tiles: data.tiles.map((bytes) => new Tile(bytes).moved([0, 0, 0], 1, [0, yards, 0]).bytes),
      }))
    expect(await codesOf(await shifted(2))).toEqual(['floating'])
    expect(await codesOf(await shifted(-1.7))).toEqual(['through-geometry'])
  })
})

describe('the list of findings', () => {
  const map = [floor, box([35, -1, 0], [41, 0, 6]), farFloor(45)]
  const markers = [
    { id: 'lost', position: [5, 9, 8] },
    { id: 'small', position: [38, 0, 3] },
    { id: 'large', position: [50, 0, 8] },
  ]
  const settings = { spawns, markers }

  it('ranks errors first and larger faults before smaller, and groups them by code', async () => {
    const findings = await findingsOf(map, settings)
    expect(findings.map(({ code, position }) => [code, position[0] > 45])).toEqual([
      ['marker-off-mesh', false],
      ['island', true],
      ['island', false],
    ])
    expect(groupFindings(findings).map(({ title, findings }) => [title, findings.length])).toEqual([
      ['Markers off the navmesh', 1],
      ['Islands', 2],
    ])
  })

  it('says where an island is cut off', async () => {
    const [island] = await findingsOf([floor, farFloor(35)], { spawns, markers: [markers[1]] })
    expect(island.message).toMatch(/A gap of 6\.\d yd parts them at \(32\.\d+, 0, /)
  })

  it('waives one finding and no other, keeps the reason, and holds through a rebake with other settings', async () => {
    const level = await levelOf(map, settings)
    const findings = await findingsOf(level)
    const waived = fixed(settings, { edits: [waiverEdit(level.project, findings[2], 'Scenery')] })
    const after = await findingsOf(map, { ...waived, bake: { cellSizeYards: 0.2 } })
    expect(after.map((finding) => finding.waived)).toEqual([undefined, undefined, 'Scenery'])
  })

  it('notes a waiver that no longer matches, with a fix that removes it', async () => {
    const stale = { spawns, waivers: [{ code: 'island', position: [50, 0, 8], reason: 'Scenery' }] }
    const findings = await findingsOf([floor], stale)
    expect(findings).toMatchObject([{ code: 'unused-waiver', severity: 'note' }])
    expect(await codesOf([floor], fixed(stale, findings[0].fix))).toEqual([])
  })

  it('stops at a cancel', async () => {
    const level = await levelOf(map)
    const controller = new AbortController()
    const options = {
      signal: controller.signal,
      onProgress: ({ done }) => void (done > 0 && controller.abort()),
    }
    await expect(validate(level.project, level.geometry, level, options)).rejects.toMatchObject({
      name: 'AbortError',
    })
  })

  it('numbers the islands of the drawn surface', async () => {
    const level = await levelOf(map, settings)
    const { triangles } = surfaceOf(level.navmesh.data.tiles)
    const numbers = islandsByTriangle(level.project, level.geometry, level, level.project.agents[0])
    expect([...numbers]).toEqual(
      Array.from(
        { length: triangles.length / 9 },
        (_, at) => [35, 45].filter((x) => triangles[at * 9] > x).length,
      ),
    )
  })
})

describe('the testers', () => {
  it('tell a complete path from a partial one and from an end off the navmesh', async () => {
    const { navmesh, frame } = await levelOf([floor, farFloor(35)])
    const messageTo = (goal) => testPath(navmesh, frame, [3, 0, 8], goal).message
    expect(messageTo([13, 0, 8])).toBe('A complete path of 10 yd.')
    expect(messageTo([40, 0, 8])).toMatch(/^A partial path of 26\.\d yd: it ends 10\.\d yd short/)
    expect(messageTo([13, 20, 8])).toBe('No path: the goal (13, 20, 8) is off the navmesh.')
  })

  it('see over a low wall and not through a high one', async () => {
    const level = await levelOf([floor, box([10, 0, 0], [11, 1.5, 16]), box([20, 0, 0], [21, 3, 16])])
    expect(testSight(level, [3, 0, 8], [15, 0, 8], 2).isClear).toBe(true)
    expect(testSight(level, [3, 0, 8], [25, 0, 8], 2)).toMatchObject({
      isClear: false,
      blockedAt: [20, 2, 8],
    })
  })
})
