import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { middleOf, NavMesh, readDetourFile } from '@drover/core/internal/runtime/navigation'
import { box, levelOf, serverFiles, sharedMap } from '@drover/core/internal/testing'
import { drover, scratch } from './testing/drover.ts'

const published = (name) => sharedMap(`detour-recast4j/${name}.bin`)
const [NARROW, WIDE] = ['dungeon_all_tiles_navmesh_32bit', 'dungeon_all_tiles_navmesh'].map(published)
const [FROM, TO] = ['22.6,10.2,-45.9', '6.5,10.2,-18.3']

async function opened(file, ...options) {
  const project = join(scratch(), 'project')
  return {
    project,
    ...(await drover('new', project, '--navmesh', file, '--unit', 'yd', ...options, '--json')),
  }
}

it.each([
  [NARROW, 41, 143],
  [WIDE, 41, 143],
  [published('all_tiles_navmesh'), 66, 271],
])('opens %s with %d tiles and %d polygons', async (file, tiles, polygons) => {
  const { project, json, stderr } = await opened(file)
  expect(json).toMatchObject({ tiles, polygons })
  expect(stderr).toMatch(/sight is approximated/)
  expect((await drover('bake', project, '--json')).json).toMatchObject({ tiles, polygons })
  const {
    status,
    json: { findings },
  } = await drover('validate', project, '--json')
  expect([status, findings.some(({ code }) => code === 'not-checked')]).toEqual([0, true])
})

it('finds the same path between any two polygons of the 32-bit and the 64-bit dungeon', async () => {
  const load = (file) =>
    NavMesh.create({
      ...readDetourFile(readFileSync(file), { worldUnitsPerYard: 1, axes: 'y-up' }).data,
      areaCosts: [],
    })
  const [narrow, wide] = [await load(NARROW), await load(WIDE)]
  const spots = narrow.graph.polygons.map(middleOf)
  const pathsOn = (navmesh) => spots.flatMap((from) => spots.map((to) => navmesh.findPath(from, to)))
  const paths = pathsOn(narrow)
  expect(
    paths.filter(({ status, points }) => status === 'complete' && points.length > 3).length,
  ).toBeGreaterThan(1000)
  expect(JSON.stringify(pathsOn(wide)) === JSON.stringify(paths)).toBe(true)
})

/** The file without its limits, its padding, and the links that Detour rewrites as it loads a tile. */
function layoutOf(file, { prefix, link }) {
  const bytes = Buffer.from(readFileSync(file)).fill(0, 32, 40)
  const tiles = []
  for (let at = 40; at < bytes.length;) {
    const tile = bytes.subarray(at + prefix, at + prefix + bytes.readUInt32LE(at + prefix / 2))
    const [polygons, vertices, links] = [24, 28, 32].map((offset) => tile.readUInt32LE(offset))
    const first = 100 + vertices * 12
    for (let polygon = 0; polygon < polygons; polygon++)
      tile.fill(0, first + polygon * 32, first + polygon * 32 + 4)
    tile.fill(0, first + polygons * 32, first + polygons * 32 + links * link)
    // Positions pass through the local frame, which may cost them their last bit.
    const detail = first + polygons * 32 + links * link + polygons * 12
    const spans = [
      [72, 96],
      [100, first],
      [detail, detail + tile.readUInt32LE(40) * 12],
    ]
    const positions = spans.flatMap(([start, end]) =>
      Array.from({ length: (end - start) / 4 }, (_, word) => tile.readFloatLE(start + word * 4)),
    )
    for (const [start, end] of spans) tile.fill(0, start, end)
    tiles.push({
      index: prefix === 16 ? (bytes.readBigUInt64LE(at) >> 20n) & 0xfffffffn : 0n,
      rest: tile.toString('hex'),
      positions,
    })
    at += prefix + tile.length
  }
  return { header: bytes.toString('hex', 0, 40), length: bytes.length, tiles }
}

it.each([
  [WIDE, '64-stock', { prefix: 16, link: 16 }],
  [NARROW, '32', { prefix: 8, link: 12 }],
])('exports %s with %s references in the layout of the published file', async (file, bits, sizes) => {
  const out = join(scratch(), 'navmesh.bin')
  await drover(
    'export',
    (await opened(file)).project,
    '--format',
    'detour',
    '--references',
    bits,
    '--out',
    out,
  )
  const { tiles, ...whole } = layoutOf(file, sizes)
  expect(layoutOf(out, sizes)).toEqual({
    ...whole,
    tiles: tiles.map((tile) => ({
      ...tile,
      positions: tile.positions.map((value) => expect.closeTo(value, 4)),
    })),
  })
})

it('runs every check and true sight once the map is beside it, and plays a fear either way', async () => {
  const point = (text) => text.split(',').map(Number)
  const scenario = join(scratch(), 'fear.json')
  const actors = [
    { id: 'healer', kind: 'bot', position: point(FROM) },
    { id: 'boss', kind: 'npc', position: [20, 10.2, -46] },
  ]
  const events = [{ atMs: 0, type: 'aura', aura: 'fear', target: 'healer', caster: 'boss', durationMs: 8000 }]
  writeFileSync(scenario, JSON.stringify({ formatVersion: 1, durationMs: 8000, actors, events, expect: [] }))

  for (const hasMap of [false, true]) {
    const { project } = await opened(
      WIDE,
      ...(hasMap ? ['--map', sharedMap('recast-dungeon/dungeon.obj')] : []),
    )
    expect((await drover('path', project, `--from=${FROM}`, `--to=${TO}`)).status).toBe(0)
    expect((await drover('validate', project)).stdout.includes("need the map's triangles")).toBe(!hasMap)
    const trace = join(project, 'trace.jsonl')
    const { status, stderr } = await drover('simulate', project, scenario, '--trace', trace)
    expect([status, stderr.includes('sight is approximated')]).toEqual([0, !hasMap])
    expect(readFileSync(trace, 'utf8')).toMatch(/"type":"flee".*"outcome":"moving"/)
  }
})

it("opens a server's folder in its own coordinates, and then another window of it", async () => {
  const folder = scratch()
  const { navmesh } = await levelOf([box([0, -1, 0], [70, 0, 15])])
  for (const [name, bytes] of Object.entries(
    serverFiles(navmesh.data, { headerBytes: 56, origin: [1100, 12, 800] }),
  ))
    writeFileSync(join(folder, name), bytes)
  const { project, json } = await opened(join(folder, '529.mmap'))
  const walk = async () =>
    (await drover('path', project, '--from=805,1105,12', '--to=805,1165,12', '--json')).json.status
  expect([json.tiles, await walk()]).toEqual([4, 'complete'])
  expect(
    (await drover('import', project, join(folder, '529.mmap'), '--window', '40,40,40,39', '--json')).json
      .tiles,
  ).toBe(2)
  expect(await walk()).toBe('off-mesh')
})

it.each([
  [
    'a tile cache',
    readFileSync(published('dungeon_all_tiles_tilecache')),
    /bad\.bin: This is a Detour tile cache/,
  ],
  ['a truncated file', readFileSync(WIDE).subarray(0, 9000), /bad\.bin: Tile \d+ of 41 is cut short/],
  ['an old tile', readFileSync(WIDE).with(60, 6), /bad\.bin: Tile 1 of 41 has Detour version 6/],
  ['a foreign file', readFileSync(sharedMap('maze-stl/maze.stl')), /bad\.bin: This is not a Detour navmesh/],
])('refuses %s by name, and makes no project', async (_, bytes, message) => {
  const file = join(scratch(), 'bad.bin')
  writeFileSync(file, bytes)
  const { project, status, stderr } = await opened(file)
  expect([status, stderr, existsSync(project)]).toEqual([2, expect.stringMatching(message), false])
})
