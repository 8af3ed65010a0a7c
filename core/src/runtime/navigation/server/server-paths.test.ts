import { describe, expect, it } from 'vitest'
import { play } from '../../../analysis/testing/play.ts'
import { explainSpot, testPath, validate } from '../../../bake/validation/index.ts'
import { Crowd, loadLevel } from '../../../crowd.ts'
import { parseTuning } from '../../../index.ts'
import { distance } from '../../../space/index.ts'
import { box, ramp } from '../../../testing/index.ts'
import { openedProject, serverTilesOf } from '../../../testing/server/index.ts'
import { levelDataOf, writeLevelFile } from '../index.ts'

async function pathOn(tiles, from, to, server = {}) {
  const { level } = await openedProject(tiles, { server })
  return testPath(level.navmesh, level.frame, from, to)
}

describe('liquids', async () => {
  // Magma lies across the straight way, water beside it, and beyond that a dry way round.
  const field = [box([0, -1, 0], [60, 0, 60])]
  const pools = (hot) => [
    [hot, [20, -1, 40, 20]],
    ['water', [20, 20, 40, 45]],
  ]
  const azeroth = await serverTilesOf(field, { pools: pools('magma') })
  const trinity = await serverTilesOf(field, { pools: pools('magma or slime'), server: 'trinitycore' })
  const [from, to] = [
    [5, 0, 10],
    [55, 0, 10],
  ]

  it.each([
    ['azerothcore', azeroth, 'magma'],
    ['trinitycore', trinity, 'magma or slime'],
  ])('%s is told by its tiles, and its way over magma is said aloud', async (name, tiles, terrain) => {
    const { status, message, server } = await pathOn(tiles, from, to)
    expect([status, server.name]).toEqual(['complete', name])
    expect(server.harmfulYards).toBeCloseTo(20, 0)
    expect(message).toMatch(new RegExp(`It runs 20(\\.\\d)? yd over ${terrain}\\. A stock`))
  })

  it.each([azeroth, trinity])('water and magma each have their own flag and cost: %#', async (tiles) => {
    const terrainsWith = async (server) => Object.keys((await pathOn(tiles, from, to, server)).server.yardsOn)
    expect(await terrainsWith({ magmaCost: 20 })).toEqual(['ground', 'water'])
    expect(await terrainsWith({ entersMagma: false })).toEqual(['ground', 'water'])
    expect(await terrainsWith({ entersMagma: false, waterCost: 20 })).toEqual(['ground'])
    expect(await terrainsWith({ swims: false })).toEqual(['ground'])
  })

  it('AzerothCore never enters slime, nor TrinityCore steep ground unless told', async () => {
    const across = (terrain) => ({ pools: [[terrain, [20, -1, 40, 61]]] })
    const slime = await serverTilesOf(field, across('slime'))
    expect((await pathOn(slime, from, to)).status).toBe('partial')
    expect((await pathOn(slime, from, [30, 0, 10])).message).toContain('this is slime')
    expect((await pathOn(slime, from, to, { profile: 'none' })).status).toBe('complete')
    const steep = await serverTilesOf(field, { ...across('steep ground'), server: 'trinitycore' })
    expect((await pathOn(steep, from, to)).status).toBe('partial')
    expect((await pathOn(steep, from, to, { climbsSteepGround: true })).status).toBe('complete')
  })

  it('a run through magma is reported with its yards, and one that is kept out of it is not', async () => {
    const scenario = {
      durationMs: 15_000,
      actors: [{ id: 'bot', kind: 'bot', position: from }],
      events: [{ atMs: 0, type: 'request', actor: 'bot', source: 'QUEST', point: to }],
      expect: [{ type: 'problem', never: 'in-hazard' }],
    }
    const runWith = async (server) => play((await openedProject(azeroth, { server })).level, scenario)
    const [stock, wary] = [await runWith({}), await runWith({ magmaCost: 20 })]
    expect(stock.failures).toEqual([expect.stringMatching(/runs through magma or slime.* 20 yd/)])
    expect([wary.failures, wary.positionAt('bot')[0] > 54]).toEqual([[], true])
  })

  it('why names the liquid, and the setting that keeps the unit out', async () => {
    const whyAt = async (point, server) => {
      const { project, geometry, level } = await openedProject(azeroth, { server })
      return explainSpot(project, geometry, level, project.agents[0], point)
    }
    expect((await whyAt([30, 0.3, 10], {})).message).toContain('It is magma, and AzerothCore sends')
    expect(await whyAt([30, 0.3, 30], { swims: false })).toMatchObject({
      stage: 'server-filter',
      fix: { edits: [{ path: ['server', 'swims'], value: true }] },
    })
  })

  it.each([
    [[62, 0, 10], 'complete', undefined],
    [[55, 6, 10], 'complete', undefined],
    [[55, 45, 10], 'partial', 'far-goal'],
    [[55, 55, 10], 'off-mesh', undefined],
    [[64, 0, 10], 'off-mesh', undefined],
  ])('a goal at %j is looked for as a server does: %s', async (goal, status, limit) => {
    const path = await pathOn(azeroth, from, goal)
    expect([path.status, path.server.cut?.limit]).toEqual([status, limit])
  })
})

describe('limits', async () => {
  const road = await serverTilesOf([box([0, -1, 0], [400, 0, 8])])
  const at = (x) => [x, 0, 4]

  it('73 points reach 288 yd, and no farther', async () => {
    expect((await pathOn(road, at(2), at(289.5))).status).toBe('complete')
    const { status, points, server, message } = await pathOn(road, at(2), at(291))
    expect([status, server.cut.limit]).toEqual(['partial', 'points'])
    expect(points.at(-1)[0]).toBeCloseTo(290, 1)
    expect(message).toMatch(/would cut this route short at \(290, [\d.]+, 4\), after 288 of its 289 yd/)
  })

  it('overshot corners use up points, so a winding path is cut sooner', async () => {
    const baffles = Array.from({ length: 30 }, (_, wall) =>
      box([5 + 5 * wall, 0, wall % 2 ? 3 : 0], [5.5 + 5 * wall, 4, wall % 2 ? 14 : 11]),
    )
    const maze = await serverTilesOf([box([0, -1, 0], [160, 0, 14]), ...baffles], {
      bake: { tileCells: 400 },
    })
    const { level } = await openedProject(maze)
    const { limit, lengthYards } = level.navmesh.server.findPath(at(2), at(158))
    expect(limit).toBe('points')
    expect(lengthYards).toBeLessThan(280)
  })

  it('a path holds 74 polygons', async () => {
    const pools = Array.from({ length: 50 }, (_, stripe) => [
      'water',
      [4 + 4 * stripe, -1, 6 + 4 * stripe, 9],
    ])
    const stripes = await serverTilesOf([box([0, -1, 0], [210, 0, 8])], {
      pools,
      bake: { tileCells: 512, partition: 'monotone' },
    })
    const { status, points, server, message } = await pathOn(stripes, at(2), at(208))
    expect([status, server.cut.limit, server.polygons]).toEqual(['partial', 'polygons', 74])
    expect(points.at(-1)[0]).toBeCloseTo(4 + 73 * 2, 0)
    expect(message).toContain('a path holds 74 polygons, and this one has 101')
  })

  it('a search gives up after 1,024 nodes, though the way round would fit in a path', async () => {
    const plain = [box([0, -1, 0], [200, 0, 200]), box([100, 0, 0], [101, 5, 190])]
    const tiles = await serverTilesOf(plain, {
      bake: { cellSizeYards: 0.4, tileCells: 16, minRegionCells: 0 },
    })
    const { status, server } = await pathOn(tiles, [97, 0, 70], [104, 0, 70])
    expect([status, server.cut.limit, server.cut.route.status]).toEqual(['partial', 'nodes', 'complete'])
    expect(server.cut.route.lengthYards).toBeLessThan(280)
  })

  it("a game's crowd stops where the path is cut, and a chase goes on from there", async () => {
    const { level } = await openedProject(road)
    const crowd = new Crowd({
      level: await loadLevel(writeLevelFile(levelDataOf(level))),
      tuning: parseTuning({}),
    })
    const [walker, chaser] = [2, 6].map((z, index) =>
      crowd.add({ id: `bot-${index}`, kind: 'bot', position: [2, 0, z] }),
    )
    crowd.add({ id: 'far', kind: 'npc', position: [390, 0, 6] })
    const causes = []
    crowd.listen(({ actor, cause }) => causes.push([actor, cause]), ['end'])
    crowd.apply({ type: 'request', actor: 'bot-0', source: 'QUEST', point: [390, 0, 2] })
    crowd.apply({ type: 'request', actor: 'bot-1', source: 'QUEST', chase: { target: 'far' } })
    for (let tick = 0; tick < 1400; tick++) crowd.step(50)
    expect(distance(walker.position, [290, 0, 2])).toBeLessThan(1)
    expect(causes).toEqual([['bot-0', 'path-lost']])
    expect(chaser.position[0]).toBeGreaterThan(380)
  })

  it('a route that must exist fails when cut, and one that must not is not excused by the cut', async () => {
    const routes = ['exist', 'not-exist'].map((must) => ({ id: must, from: at(2), to: at(390), must }))
    const { project, geometry, level } = await openedProject(road, { routes })
    const errors = (await validate(project, geometry, level)).filter(({ severity }) => severity === 'error')
    expect(errors.map(({ code }) => code).sort()).toEqual(['route-forbidden', 'route-missing'])
  })
})

describe('slopes', async () => {
  // Two lanes: the shorter over a ridge of 40°, the other level.
  const lanes = [
    box([0, -1, 0], [60, 0, 34]),
    ramp([18, 0, 0], [30, 10, 10], '+x'),
    ramp([30, 0, 0], [42, 10, 10], '-x'),
    box([18, 0, 10], [42, 20, 18]),
  ]
  const options = { bake: { tileCells: 20 } }
  const azeroth = await serverTilesOf(lanes, options)
  const trinity = await serverTilesOf(lanes, { ...options, server: 'trinitycore' })
  const topOf = ({ points }) => Math.max(...points.map(([, y]) => y))

  it('AzerothCore goes round a ridge that TrinityCore crosses', async () => {
    const tops = []
    for (const tiles of [azeroth, trinity])
      tops.push(topOf((await openedProject(tiles)).level.navmesh.server.findWalk([3, 0, 5], [57, 0, 5])))
    expect(tops.map((top) => top > 5)).toEqual([false, true])
  })

  it('the slope check stops a feared player before a steep step, and other paths only if asked', async () => {
    const limitOf = async (tiles, server, options) =>
      (await openedProject(tiles, { server })).level.navmesh.server.findWalk([3, 0, 5], [29, 9, 5], options)
        .limit
    expect(await limitOf(azeroth, {}, { isFleeing: true })).toBe('slope')
    expect(await limitOf(azeroth, {}, {})).toBeUndefined()
    expect(await limitOf(azeroth, { slopeCheck: 'always' }, {})).toBe('slope')
    expect(await limitOf(azeroth, { slopeCheck: 'never' }, { isFleeing: true })).toBeUndefined()
    expect(await limitOf(trinity, { slopeCheck: 'always' }, { isFleeing: true })).toBeUndefined()
  })
})
