import { describe, expect, it } from 'vitest'
import { catalogueOf } from '../../bake/opened/index.ts'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { blocking, openedProject, outlineOf, serverTilesOf } from '../../testing/server/index.ts'
import { auditReport, auditSettingsOf, describeAudit, reachOfAudit } from './index.ts'
import { audited, CLIFF, replay } from './testing/audits.ts'

async function auditOf(tiles, settings = {}, choices = {}) {
  const { level, opened } = await openedProject(tiles, settings)
  return audited(level, { profile: opened.server }, choices)
}

describe.each(['azerothcore', 'trinitycore'])('with the one agent of %s', (server) => {
  it('finds a cliff, and its scenario fails until there is a way up', async () => {
    const tiles = await serverTilesOf(CLIFF, { server })
    const audit = await auditOf(tiles, {}, { seeds: 4 })
    const [hotspot] = audit.of('no-way-back')
    expect(hotspot.position[1]).toBeGreaterThan(9)
    expect(describeAudit(audit)).toContain('cannot walk up ground over 45°')
    expect((await replay(hotspot, audit)).expectations[0].passed).toBe(false)

    const links = [{ id: 'ladder', from: [42, 0, 2], to: [27, 10, 2] }]
    const mended = await auditOf(tiles, { links }, { seeds: 4 })
    expect(mended.of('no-way-back')).toEqual([])
    expect((await replay(hotspot, audit, { level: mended.level })).expectations[0].passed).toBe(true)
  })

  it('finds none where a ramp leads back up, or the slope can be walked', async () => {
    const ramped = [
      ...CLIFF,
      ramp([30, 0, 30], [60, 10, 38], '-x'),
      box([0, -1, 30], [30, 10, 38]),
      box([60, -1, 30], [70, 0, 38]),
    ]
    expect((await auditOf(await serverTilesOf(ramped, { server }))).of('no-way-back')).toEqual([])
    const walkable = await auditOf(await serverTilesOf(CLIFF, { server }), {
      server: { playerSlopeDegrees: 60 },
    })
    expect(walkable.of('no-way-back')).toEqual([])
  })
})

it('finds fear that runs into magma, until the magma is blocked', async () => {
  const tiles = await serverTilesOf([box([0, -1, 0], [50, 0, 30])], { pools: [['magma', [35, -1, 51, 31]]] })
  const audit = await auditOf(tiles)
  const [hotspot] = audit.of('into-magma')
  expect([hotspot.position[0] < 35, hotspot.example.faultPosition[0] > 34.5]).toEqual([true, true])
  expect((await replay(hotspot, audit)).expectations[0].message).toContain('ran into magma or slime')
  expect((await auditOf(tiles, blocking(outlineOf([34.5, -1, 51, 31])))).of('into-magma')).toEqual([])
})

it('takes no edge of the navmesh for a wall that fear went through', async () => {
  const trees = Array.from({ length: 16 }, (_, at) => [4 + 9 * (at % 4), 4 + 9 * (at >> 2)])
  const wood = [box([0, -1, 0], [36, 0, 36]), ...trees.map(([x, z]) => box([x, 0, z], [x + 1.5, 8, z + 1.5]))]
  expect((await auditOf(await serverTilesOf(wood))).of('through-barrier')).toEqual([])
})

describe('a part of a level', async () => {
  const storeys = [box([0, -1, 0], [60, 0, 60]), box([0, 9, 0], [60, 10, 60])]
  const zones = [
    {
      id: 'corner',
      outline: [
        [5, 0, 5],
        [35, 0, 5],
        [5, 0, 35],
      ],
    },
  ]
  const level = await levelOf(storeys, { zones })
  const spotsOf = async (choices) => (await audited(level, {}, choices)).sampling.spots
  const areaOf = (spots) => spots.reduce((sum, { squareYards }) => sum + squareYards, 0)

  it('is a region on every floor, or between two heights', async () => {
    expect(areaOf(await spotsOf({ region: [30, 25, 10, 15] }))).toBeCloseTo(400, 1)
    const upper = await spotsOf({ region: [10, 5, 15, 30, 15, 25] })
    expect([Math.round(areaOf(upper)), upper.every(({ position }) => position[1] > 9)]).toEqual([200, true])
  })

  it('is a zone, which the report names', async () => {
    const audit = await audited(level, {}, { zone: 'corner' })
    expect(audit.sampling.spots.every(({ position: [x, y, z] }) => x + z < 40 && y < 1)).toBe(true)
    expect(areaOf(audit.sampling.spots) / 450).toBeCloseTo(1, 0)
    expect(auditReport(audit, 'keep')).toContain('in the zone &#34;corner&#34;')
  })

  it('is refused if it has no navmesh, rather than passed', async () => {
    await expect(spotsOf({ region: [100, 100, 120, 120] })).rejects.toThrow('no navmesh in this region')
    await expect(spotsOf({ zone: 'coner' })).rejects.toThrow('There is no zone "coner"')
  })
})

it('a region loads only the tiles about it, and finds what the whole level finds there', async () => {
  const land = [...CLIFF, box([70, -1, 0], [1500, 0, 6])]
  const tiles = await serverTilesOf(land, { server: 'trinitycore', bake: { tileCells: 128 } })
  const { level, project, pipeline } = await openedProject(tiles)
  const choices = { region: [0, 0, 40, 30] }
  const near = reachOfAudit(project, parseTuning({}), auditSettingsOf(project, choices))
  const whole = await audited(level, {}, choices)
  await pipeline.withLevelNear(project, near, {}, async (part) => {
    expect([level, part].map(({ navmesh }) => navmesh.data.tiles.length)).toEqual([24, 7])
    expect((await audited({ ...part, project }, {}, choices)).hotspots).toEqual(whole.hotspots)
  })
  expect(whole.of('no-way-back').length).toBeGreaterThan(0)
})

it('a region that reaches past the opened window is refused, and not audited in part', async () => {
  const tiles = await serverTilesOf([box([0, -1, 0], [150, 0, 30])], { bake: { tileCells: 128 } })
  const { project: whole, pipeline } = await openedProject(tiles)
  const [{ cell }] = (await catalogueOf(whole.navmesh, pipeline.read)).entries.slice(1)
  const project = { ...whole, navmesh: { ...whole.navmesh, window: { min: cell, max: cell } } }
  const tilesNear = (region) =>
    pipeline.withLevelNear(
      project,
      reachOfAudit(project, parseTuning({}), auditSettingsOf(project, { region })),
      {},
      ({ navmesh }) => navmesh.data.tiles.length,
    )
  await expect(tilesNear([0, 0, 150, 30])).rejects.toThrow('reaches past the tiles that are opened')
  expect(await tilesNear([70, 5, 120, 20])).toBe(1)
})
