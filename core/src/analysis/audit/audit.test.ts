import { describe, expect, test } from 'vitest'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { scenarioFormat } from '../../simulation/scenario/index.ts'
import { distance, groundDistance, toLocal, vertexAt } from '../../space/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { recordScenario } from '../runs/index.ts'
import { auditReport, auditSettingsOf, fearCloud } from './index.ts'
import { audited, CLIFF, DOOR, PLAYER, replay, ROOMS, SERVER } from './testing/audits.ts'

const bridged = (widthYards) => [
  box([0, -1, 0], [70, 0, 70]),
  box([70, -1, 35 - widthYards / 2], [110, 0, 35 + widthYards / 2]),
  box([110, -1, 0], [180, 0, 70]),
]

async function expectFailsUntilMended(hotspot, before, after) {
  expect((await replay(hotspot, before)).expectations).toMatchObject([{ passed: false }])
  expect((await replay(hotspot, before, after)).expectations).toMatchObject([{ passed: true }])
}

describe('a cliff', () => {
  test("fear runs players down it on a server's navmesh, and not once the slope is lowered", async () => {
    const before = await audited(await levelOf(CLIFF, { agents: [SERVER, PLAYER] }), {
      profile: 'azerothcore',
    })
    const [worst] = before.hotspots
    expect(worst).toMatchObject({ kind: 'no-way-back', flatValue: 0 })
    expect(worst.position[1]).toBeCloseTo(10, 0)
    expect(worst.example.faultPosition[0]).toBeGreaterThan(30)

    const mended = await levelOf(CLIFF, { agents: [{ ...SERVER, slopeDegrees: 45 }, PLAYER] })
    const after = await audited(mended, { profile: 'azerothcore' })
    expect(after.of('no-way-back')).toEqual([])
    await expectFailsUntilMended(worst, before, after)
  })

  test("may be a mere ledge, which the server's climb allows and a player's does not", async () => {
    const ledge = [box([0, -1, 0], [20, 1.4, 20]), box([20, -1, 0], [50, 0, 20])]
    const trapsWith = async (server) =>
      (await audited(await levelOf(ledge, { agents: [server, PLAYER] }))).of('no-way-back')
    expect((await trapsWith(SERVER))[0].position[0]).toBeLessThan(20)
    expect(await trapsWith({ ...SERVER, climbYards: 0.9 })).toEqual([])
  })

  test('is no trap for a victim that climbs it, or that has a way round', async () => {
    const level = await levelOf(CLIFF, { agents: [SERVER, PLAYER] })
    expect((await audited(level, {}, { victimAgent: 'server' })).of('no-way-back')).toEqual([])
    const road = [
      box([0, -1, 30], [30, 10, 36]),
      ramp([30, 0, 30], [60, 10, 36], '-x'),
      box([30, -1, 30], [70, 0, 36]),
    ]
    const withRoad = await levelOf([...CLIFF, ...road], { agents: [SERVER, PLAYER] })
    expect((await audited(withRoad)).of('no-way-back')).toEqual([])
  })

  test("is found when its foot has been pruned from the victim's navmesh", async () => {
    const spawns = [{ id: 'top', position: [10, 10, 10] }]
    const level = await levelOf(CLIFF, { agents: [SERVER, PLAYER], spawns, bake: { pruneIslands: true } })
    expect((await audited(level)).of('no-way-back')).not.toEqual([])
  })
})

test('a fear that ignores doors crosses a closed one into the next room, and no other does', async () => {
  const zones = [
    {
      id: 'next-room',
      outline: [
        [26, 0, 0],
        [50, 0, 0],
        [50, 0, 20],
        [26, 0, 20],
      ],
    },
  ]
  const level = await levelOf(ROOMS, { doors: [DOOR], zones })
  const before = await audited(level, { profile: 'azerothcore', ignoresDoors: true })
  const [[through], [into]] = [before.of('through-barrier'), before.of('keep-out')]
  expect(through.example.name).toBe('gate')
  expect(through.example.faultPosition[0]).toBeCloseTo(25, 0)
  expect(into.example.name).toBe('next-room')
  expect(into.position[0]).toBeLessThan(26)

  for (const profile of ['azerothcore', 'reference']) {
    const after = await audited(level, { profile })
    expect([...after.of('through-barrier'), ...after.of('keep-out')]).toEqual([])
    await expectFailsUntilMended(through, before, after)
    await expectFailsUntilMended(into, before, after)
  }
})

test("a server's ray takes a leg through a rail that the navmesh does not know", async () => {
  const level = await levelOf([box([0, -1, 0], [40, 0, 20])])
  const railed = await levelOf([box([0, -1, 0], [40, 0, 20]), box([20, 1.2, 0], [20.2, 1.9, 20])])
  const mixed = { ...level, collision: railed.collision }
  const [hotspot] = (await audited(mixed, { profile: 'azerothcore' })).of('through-barrier')
  expect(hotspot.example).toMatchObject({ name: undefined })
  expect(hotspot.example.faultPosition[0]).toBeCloseTo(20, 0)
  expect((await audited(mixed)).of('through-barrier')).toEqual([])
})

test('victims freeze on a narrow bridge, and not once it is widened', async () => {
  const isOnBridge = ({ position: [x, , z] }) => x > 70 && x < 110 && Math.abs(z - 35) < 5
  const before = await audited(await levelOf(bridged(3)), {}, { spacingYards: 10 })
  const [worst] = before.of('frozen')
  expect(isOnBridge(worst)).toBe(true)

  const after = await audited(await levelOf(bridged(70)), {}, { spacingYards: 10 })
  expect(after.hotspots.filter(isOnBridge)).toEqual([])
  await expectFailsUntilMended(worst, before, after)
})

test('victims freeze in the corners of a cell, and not once short legs are allowed', async () => {
  const level = await levelOf([box([0, -1, 0], [12, 0, 12])])
  const before = await audited(level, {}, { spacingYards: 3 })
  const after = await audited(level, { minPathYards: 0 }, { spacingYards: 3 })
  expect(after.hotspots).toEqual([])
  await expectFailsUntilMended(before.of('frozen')[0], before, after)
  await expectFailsUntilMended(before.of('fallback')[0], before, after)
})

test.each(['reference', 'azerothcore', 'trinitycore'])(
  'the middle of a wide plain is no worse than open ground, under %s',
  async (profile) => {
    const level = await levelOf([box([0, -1, 0], [200, 0, 200])], { bake: { cellSizeYards: 0.6 } })
    const { sampling, heat, hotspots } = await audited(level, { profile }, { spacingYards: 20 })
    const isInMiddle = ({ position }) => groundDistance(position, [100, 0, 100]) < 40
    const middle = [...sampling.spots.keys()].filter((index) => isInMiddle(sampling.spots[index]))
    expect(middle.length).toBeGreaterThan(5)
    for (const values of Object.values(heat))
      expect(middle.filter((index) => values[index] !== 0)).toEqual([])
    expect(hotspots.filter(isInMiddle)).toEqual([])
  },
)

test('every island and floor is sampled, however coarse the grid', async () => {
  const solids = [box([0, -1, 0], [40, 0, 40]), box([50, -1, 3], [55, 0, 8]), box([5, 6, 5], [15, 6.5, 15])]
  const { sampling, islands, level } = await audited(await levelOf(solids), {}, { spacingYards: 100 })
  expect(islands).toBe(3)
  expect(sampling.spots.map(({ position }) => Math.round(position[1] / 6)).sort()).toEqual([0, 0, 1])
  const squareYards = sampling.spots.reduce((total, spot) => total + spot.squareYards, 0)
  expect(squareYards / level.bakes[0].stats.walkableSquareYards).toBeCloseTo(1, 2)
})

test.each([
  ['reference', { worldUnitsPerYard: 1, axes: 'y-up' }],
  ['azerothcore', { worldUnitsPerYard: 91.44, axes: 'z-up' }],
  ['trinitycore', { worldUnitsPerYard: 1, axes: 'wow' }],
])("every hotspot's scenario reproduces it exactly, under %s in %o", async (profile, world) => {
  const baked = await levelOf(CLIFF, { agents: [SERVER, PLAYER] })
  const level = { ...baked, frame: { ...world, origin: [17_000, -300, 40] } }
  const audit = await audited(level, { profile }, { casterYards: 20 })
  expect(audit.hotspots.length).toBeGreaterThan(0)
  for (const hotspot of audit.hotspots) {
    const { recording, metrics, expectations } = await replay(hotspot, audit)
    const { positions } = recording.actors[0]
    const visited = Array.from({ length: recording.frameCount }, (_, frame) => vertexAt(positions, frame))
    const { stops, value, atMs } = hotspot.example
    const misses = (stop, points) =>
      points.every((point) => distance(point, toLocal(level.frame, stop)) > 1e-3)
    expect(stops.filter((stop) => misses(stop, visited))).toEqual([])
    expect(misses(stops.at(-1) ?? hotspot.position, visited.slice(-1))).toBe(false)
    expect(expectations[0].passed).toBe(false)
    if (hotspot.kind === 'frozen') expect(metrics.total.frozenMs).toBe(value)
    else expect(expectations[0].atMs).toBe(atMs)
  }
})

test('the results are the same for any number of workers', async () => {
  const level = await levelOf(CLIFF, { agents: [SERVER, PLAYER] })
  const [one, three] = [await audited(level, {}, {}, 1), await audited(level, {}, {}, 3)]
  expect(three.hotspots).toEqual(one.hotspots)
  expect(three.heat).toEqual(one.heat)
})

test('the cloud has a thousand endings, and follows the bands', async () => {
  const level = await levelOf([box([0, -1, 0], [200, 0, 200])], { bake: { cellSizeYards: 0.6 } })
  const cloudWith = (fear, spot = [100, 0, 100]) =>
    fearCloud(level, parseTuning({ fear }), auditSettingsOf(level.project), spot)
  const [wide, tight] = [cloudWith({}), cloudWith({ quietMinYards: 10, quietMaxYards: 15 })]
  expect(new Set(wide.endings.map(({ position }) => position.join())).size).toBe(1000)
  expect(tight.medianYards).toBeLessThan(wide.medianYards / 2)
  expect(() => cloudWith({}, [300, 0, 0])).toThrow(/not on the navmesh/)
})

test('the report fetches nothing, and names in it stay text', async () => {
  const doors = [{ ...DOOR, id: '<script>gate' }]
  const html = auditReport(
    await audited(await levelOf(ROOMS, { doors }), { ignoresDoors: true }),
    '<img src=x>',
  )
  expect(html).toContain('&#60;script&#62;gate')
  expect(html).not.toMatch(/<script|<img|https?:/)
  expect(html.match(/href="data:image\/png;base64,iVBOR/g)).toHaveLength(5)
})

test('a flight expectation does not pass when there was no fear, and names an unknown agent', async () => {
  const level = await levelOf(ROOMS)
  const run = (more) => {
    const actors = [{ id: 'a', kind: 'bot', position: [5, 0, 5] }]
    const expectation = { type: 'flight', actor: 'a', never: 'no-way-back', ...more }
    const file = { formatVersion: 1, durationMs: 500, actors, expect: [expectation] }
    return recordScenario(level, parseTuning({}), scenarioFormat.schema.parse(file))
  }
  expect((await run({})).expectations[0].message).toMatch(/nothing was tested/)
  await expect(run({ agent: 'ogre' })).rejects.toThrow(/no agent "ogre"/)
})
