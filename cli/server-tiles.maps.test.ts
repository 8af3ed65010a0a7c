// Needs g++, and Detour's source, which .ci/detour-source fetches.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { middleOf } from '@drover/core/internal/runtime/navigation'
import { add, fromDetour, lerp, pathLength, toWorld } from '@drover/core/internal/space'
import { box, readMapFile, sharedMap } from '@drover/core/internal/testing'
import { blocking, openedProject, outlineOf, serverTilesOf } from '@drover/core/internal/testing/server'
import { drover, editFile, scratch } from './testing/drover.ts'
import { run } from './testing/exports.ts'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const build = mkdtempSync(join(tmpdir(), 'drover-detour-'))
/** A player's flags, and what a degree of slope costs. */
const FILTERS = { azerothcore: ['11', '0.01'], trinitycore: ['13', '0'] }

beforeAll(() => {
  cpSync(run(build, here('../.ci/detour-source')).trim(), build, { recursive: true })
  const header = join(build, 'Include/DetourNavMesh.h')
  const bits = { SALT: 12, TILE: 21, POLY: 31 }
  writeFileSync(
    header,
    readFileSync(header, 'utf8').replace(
      /DT_(SALT|TILE|POLY)_BITS = \d+/g,
      (_, part) => `DT_${part}_BITS = ${bits[part]}`,
    ),
  )
  const sources = ['Alloc', 'Assert', 'Common', 'NavMesh', 'NavMeshQuery', 'Node'].map(
    (name) => `Source/Detour${name}.cpp`,
  )
  const flags = [
    '-std=c++17',
    '-DDT_POLYREF64',
    '-DDT_VIRTUAL_QUERYFILTER',
    '-fsanitize=address',
    '-IInclude',
  ]
  run(build, 'g++', ...flags, here('testing/server-paths.cpp'), ...sources, '-o', 'server-paths')
}, 120_000)

afterAll(() => rmSync(build, { recursive: true }))

function folderOf(files) {
  const folder = scratch()
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  return folder
}

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]))

/** Ends are in Detour's frame. */
function nativePaths(files, { server = 'azerothcore', headerBytes = 20 }, queries) {
  const [mmap, ...tiles] = Object.keys(files)
  const input = queries.map((ends) => ends.flat().join(' ')).join('\n')
  return execFileSync(
    join(build, 'server-paths'),
    [mmap, String(headerBytes), ...FILTERS[server], ...tiles],
    { cwd: folderOf(files), input, encoding: 'utf8' },
  )
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([status, polygons, yards]) => ({ status, polygons: Number(polygons), yards: Number(yards) }))
}

// Tiles of 32 yd: a chasm, and before it a pool across most of the way.
const LAND = [box([0, -1, 0], [60, 0, 60]), box([68, -1, 0], [90, 0, 60])]
const ORIGIN = [1100, 12, -8900]
const placed = (point) => add(point, ORIGIN)
const inGame = (point) => fromDetour('wow', placed(point))

it.each([
  [{ headerBytes: 20 }, 'magma'],
  [{ headerBytes: 56 }, 'magma'],
  [{ isMaster: true, server: 'trinitycore' }, 'magma or slime'],
])('native Detour finds the new path in the exported tiles: %j', async (layout, hot) => {
  const original = await serverTilesOf(LAND, {
    ...layout,
    origin: ORIGIN,
    tilesBefore: 20,
    pools: [[hot, [20, -1, 40, 25]]],
  })
  const [project, out] = ['project', 'out'].map((name) => join(scratch(), name))
  await drover('new', project, '--navmesh', join(folderOf(original), Object.keys(original)[0]))
  expect(readFileSync(join(project, 'tuning.json'), 'utf8')).toContain(
    `"profile": "${layout.server ?? 'azerothcore'}"`,
  )

  const ends = [
    [5, 0, 10],
    [80, 0, 10],
  ]
  const links = [{ id: 'jump', from: inGame([58, 0, 10]), to: inGame([70, 0, 10]) }]
  for (const [key, value] of Object.entries({ links, ...blocking(outlineOf([19, -2, 41, 26]).map(inGame)) }))
    editFile(join(project, 'drover.json'), [key], value)
  const { json: ours } = await drover(
    'path',
    project,
    `--from=${inGame(ends[0])}`,
    `--to=${inGame(ends[1])}`,
    '--json',
  )
  expect([ours.status, ours.server.harmfulYards]).toEqual(['complete', 0])

  const { stdout: why } = await drover('why', project, `--at=${inGame([25, 0.3, 10])}`)
  expect(why).toMatch(/in 0?529_?40_?40\.mmtile: area\n.*"block" blocks it/)

  await drover('export', project, '--format', 'mmtile', '--out', out)
  const written = filesIn(out)
  // Two lose ground, one of which has the link too. The one where it lands has room for it.
  expect([Object.keys(written).length, Object.keys(original).length - 1]).toEqual([2, 6])
  const queries = [ends.map(placed), ends.toReversed().map(placed), [placed(ends[0]), placed([30, 0, 10])]]
  const statusesOf = (paths) => paths.map(({ status }) => status)
  expect(statusesOf(nativePaths(original, layout, queries))).toEqual(['partial', 'partial', 'complete'])
  const native = nativePaths({ ...original, ...written }, layout, queries)
  expect(statusesOf(native)).toEqual(['complete', 'complete', 'off-mesh'])
  expect(native[0].yards).toBeCloseTo(ours.lengthYards, 1)
})

it('writes over no original, by any path', async () => {
  const original = await serverTilesOf(LAND)
  const [server, work] = [folderOf(original), scratch()]
  const project = join(work, 'project')
  await drover('new', project, '--navmesh', join(server, '529.mmap'))
  editFile(join(project, 'drover.json'), ['links'], [{ id: 'jump', from: [10, 58, 0], to: [10, 70, 0] }])
  symlinkSync(server, join(work, 'linked-folder'))
  for (const [folder, target] of [
    ['linked-tile', server],
    ['linked-copy', join(project, 'navmesh')],
  ]) {
    mkdirSync(join(work, folder))
    symlinkSync(join(target, '5294039.mmtile'), join(work, folder, '5294039.mmtile'))
  }
  for (const out of [
    server,
    join(project, 'navmesh'),
    ...['linked-folder', 'linked-tile', 'linked-copy'].map((name) => join(work, name)),
  ]) {
    const { status, stderr } = await drover('export', project, '--format', 'mmtile', '--out', out)
    expect([status, stderr], out).toEqual([
      2,
      expect.stringMatching(/never written over|project's own files/),
    ])
  }
  expect([filesIn(server), filesIn(join(project, 'navmesh'))]).toEqual([original, original])
})

it.each(['azerothcore', 'trinitycore'])(
  "Drover's search is native Detour's, within the limits of %s",
  async (server) => {
    const map = await readMapFile(sharedMap('recast-undulating/undulating.obj'))
    // Small cells and tiles give enough polygons for a search to run out of nodes.
    const files = await serverTilesOf(map, {
      server,
      bake: { cellSizeYards: 0.15, tileCells: 16, minRegionCells: 0 },
    })
    const { navmesh, frame } = (await openedProject(files)).level
    const point = fc
      .tuple(fc.constantFrom(...navmesh.graph.polygons), fc.nat(59), fc.nat(80))
      .map(([polygon, corner, percent]) =>
        lerp(middleOf(polygon), polygon.corners[corner % polygon.corners.length], percent / 100),
      )
    const queries = fc.sample(fc.noBias(fc.tuple(point, point)), { seed: 5, numRuns: 400 })
    const ours = queries.map((ends) => navmesh.server.findPath(...ends))
    const native = nativePaths(
      files,
      { server },
      queries.map((ends) => ends.map((end) => toWorld(frame, end))),
    )
    const differing = ours.filter(({ polygons, points }, index) => {
      const yards = pathLength(points.map(([x, , z]) => [x, 0, z]))
      return polygons !== native[index].polygons || Math.abs(yards - native[index].yards) > 0.05
    })
    expect(ours.map(({ status }) => status)).toEqual(native.map(({ status }) => status))
    expect(ours.filter(({ limit }) => limit === 'nodes').length).toBeGreaterThan(50)
    // Detour sums costs in 32 bits, so of two corridors that cost nearly the same it may take the other.
    expect(differing.length).toBeLessThan(0.02 * queries.length)
  },
)
