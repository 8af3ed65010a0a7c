import { expect, test } from 'vitest'
import { kindOf, linksOf } from '../../runtime/navigation/index.ts'
import { box, geometryOf, levelOf, ramp } from '../../testing/index.ts'
import { Baker, inlineBakers } from '../tiles/index.ts'
import { bake, rectangle } from '../tiles/testing/bakes.ts'

/** A terrace 3 yd high, whose ledge at `x` is 16 yd long. */
const ledge = (x = 10) => [box([0, -1, 0], [34, 0, 16]), box([0, 0, 0], [x, 3, 16])]
/** Two floors with a gap of 3 yd from `x`. */
const gap = (x = 10, y = 0) => [box([0, -1, 0], [x, 0, 16]), box([x + 3, y - 1, 0], [34, y, 16])]
const LEAPER = { dropYards: 3, jumpYards: 3 }

const linksOn = async (solids, agent = LEAPER, settings = {}) =>
  linksOf((await bake(solids, { agents: [agent], ...settings })).data)
const kindsOn = async (...given) => [...new Set((await linksOn(...given)).map(kindOf))].sort().join()

test.each([
  ['a ledge, by default', ledge(), {}, ''],
  ['a ledge of just the limit', ledge(), { dropYards: 3 }, 'drop'],
  ['a ledge a little higher', ledge(), { dropYards: 2.9, jumpYards: 5 }, ''],
  ['a gap of just the limit', gap(), { jumpYards: 3 }, 'jump'],
  ['a gap a little wider', gap(), { jumpYards: 2.9, dropYards: 9 }, ''],
  ['a gap to a floor a step lower', gap(10, -0.6), { jumpYards: 3 }, 'jump'],
  ['a gap to a floor far lower', gap(10, -2), LEAPER, 'drop'],
  ['that gap, for one who cannot jump', gap(10, -2), { dropYards: 3 }, ''],
  ['a balcony', [box([0, -1, 0], [34, 0, 16]), box([0, 2.8, 0], [10, 3, 16])], LEAPER, 'drop'],
  [
    'a cliff that is not sheer',
    [box([0, -1, 0], [16, 0, 34]), box([0, 0, 12], [16, 3, 34]), ramp([0, 0, 10], [16, 3, 12], '+z')],
    LEAPER,
    'drop',
  ],
  ['a ledge with a thin rail', [...ledge(), box([9.9, 4, 0], [9.93, 4.03, 16])], LEAPER, ''],
  ['a gap with a thin rail', [...gap(), box([13.1, 1, 0], [13.13, 1.03, 16])], LEAPER, ''],
  ['a ledge under a beam', [...ledge(), box([10.3, 4.5, 0], [10.6, 6, 16])], LEAPER, ''],
  ['a gap under a low ceiling', [...gap(), box([0, 2.3, 0], [34, 2.5, 16])], LEAPER, ''],
  ['a wall', [box([0, -1, 0], [34, 0, 16]), box([10, 0, 0], [10.2, 4, 16])], LEAPER, ''],
  ['a ledge over nothing', [box([0, 0, 0], [10, 3, 16])], LEAPER, ''],
])('%s', async (_, solids, agent, kinds) => {
  expect(await kindsOn(solids, agent)).toBe(kinds)
})

test('a ledge or a gap is crossed wherever a tile ends, even just where the navmesh does', async () => {
  for (let x = 15.3; x < 21; x += 0.3) {
    const [down, over] = [
      await levelOf(ledge(x), { agents: [LEAPER] }),
      await levelOf(gap(x), { agents: [LEAPER] }),
    ]
    const trips = [
      down.navmesh.findPath([5, 3, 8], [30, 0, 8]),
      down.navmesh.findPath([30, 0, 8], [5, 3, 8]),
      over.navmesh.findPath([5, 0, 8], [30, 0, 8]),
      over.navmesh.findPath([30, 0, 8], [5, 0, 8]),
    ]
    expect(
      trips.map(({ status }) => status),
      `at ${x}`,
    ).toEqual(['complete', 'partial', 'complete', 'complete'])
    for (const level of [down, over]) level.dispose()
  }
})

test('the one opening in a railing is found', async () => {
  const rails = [box([9.8, 3, 0], [10, 4.2, 2]), box([9.8, 3, 3.6], [10, 4.2, 16])]
  const [only, ...others] = await linksOn([...ledge(), ...rails])
  expect([others, Math.abs(only.from[2] - 2.8) < 0.4]).toEqual([[], true])
})

test('a long ledge gets a few, spread along it, and none beside the ramp', async () => {
  const solids = [
    box([0, -1, 0], [100, 0, 30]),
    box([0, 0, 20], [100, 2, 30]),
    ramp([0, 0, 16], [4, 2, 20], '+z'),
  ]
  const places = (await linksOn(solids)).map(({ from }) => from[0]).sort((a, b) => a - b)
  const spacings = places.slice(1).map((x, at) => x - places[at])
  expect(places[0]).toBeGreaterThan(6)
  expect(places.at(-1)).toBeGreaterThan(88)
  expect([Math.min(...spacings) >= 10, Math.max(...spacings) <= 25]).toEqual([true, true])
})

test('none is placed beside a link by hand, or where walking round is about as short', async () => {
  const narrow = [box([0, -1, 0], [10, 0, 6]), box([13, -1, 0], [34, 0, 6])]
  expect(await kindsOn(narrow, LEAPER, { links: [{ id: 'own', from: [8, 0, 3], to: [15, 0, 3] }] })).toBe(
    'hand',
  )
  expect(await kindsOn([...narrow, box([10, -1, 0], [13, 0, 3])])).toBe('')
})

test.each([
  ['no-links', rectangle(8, -1, 11, 17, 3), ''],
  ['keep-out', rectangle(10, -1, 34, 17), ''],
  ['keep-in', rectangle(-1, -1, 10, 17, 3), ''],
  ['keep-in', rectangle(-1, -1, 35, 17), 'drop'],
  ['no-links', rectangle(8, -1, 14, 12), 'drop'],
])('a %s zone at %j leaves: %s', async (kind, outline, kinds) => {
  expect(await kindsOn(ledge(), LEAPER, { zones: [{ id: 'zone', kind, outline }] })).toBe(kinds)
})

test.each([
  [3, 'drop'],
  [10, ''],
])('ground that costs %d below a ledge leaves: %s', async (cost, kinds) => {
  const areaVolumes = [{ id: 'pool', area: 'pool', outline: rectangle(10, -1, 20, 17), heightYards: 1 }]
  expect(await kindsOn(ledge(), LEAPER, { areas: [{ id: 'pool', cost }], areaVolumes })).toBe(kinds)
})

test('an edit gives the bytes of a fresh bake, and keeps the tiles that are far from it', async () => {
  const solids = [box([0, -1, 0], [150, 0, 30]), box([0, 0, 20], [150, 2, 30])]
  const edited = [...solids, box([140, 0, 4], [146, 2, 10])]
  const baker = new Baker(inlineBakers)
  const before = await bake(solids, { agents: [LEAPER] }, { baker })
  const after = await bake(edited, { agents: [LEAPER] }, { baker })
  expect(after.data).toEqual((await bake(edited, { agents: [LEAPER] })).data)
  expect(after.stats.drops).toBeGreaterThan(before.stats.drops)
  expect(after.data.tiles.filter((tile) => !before.data.tiles.includes(tile)).length).toBeLessThan(5)
})

test('an agent without them bakes as ever beside one with them', async () => {
  const { project, geometry } = geometryOf(ledge(), { agents: [{ id: 'a', ...LEAPER }, { id: 'b' }] })
  const [, plain] = await new Baker(inlineBakers).bake(project, geometry)
  expect(plain.data).toEqual((await bake(ledge())).data)
})

test('small tiles and large ones give about as many', async () => {
  const solids = [box([0, -1, 0], [100, 0, 30]), box([0, 0, 20], [100, 2, 30])]
  for (const tileCells of [16, 256])
    expect((await linksOn(solids, LEAPER, { bake: { tileCells } })).length).toSatisfy(
      (count) => count >= 5 && count <= 10,
    )
})

test('a bake can be cancelled while it places them', async () => {
  const controller = new AbortController()
  const options = { signal: controller.signal, pause: () => controller.abort() }
  await expect(bake(ledge(), { agents: [LEAPER] }, options)).rejects.toMatchObject({ name: 'AbortError' })
})
