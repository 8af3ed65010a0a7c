// Needs g++ and Debian's librecast-dev, which .ci/run installs.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { beforeAll, expect, it } from 'vitest'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { ProjectFolder } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { projectFormat } from '@drover/core/internal/project'
import { middleOf } from '@drover/core/internal/runtime/navigation'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { length, lerp, pathLength, scale, toDetour, toWorld } from '@drover/core/internal/space'
import { sharedMap } from '@drover/core/internal/testing'
import { drover, editFile, scratch } from './testing/drover.ts'

const SOURCE = fileURLToPath(new URL('testing/detour-paths.cpp', import.meta.url))
const PATHS = 500
const CELL_HEIGHT_YARDS = 0.2

const built = mkdtempSync(join(tmpdir(), 'drover-'))
const program = join(built, 'detour-paths')
beforeAll(() => {
  const warnings = ['-Wall', '-Wextra', '-Werror', '-isystem', '/usr/include/recastnavigation']
  execFileSync('g++', ['-std=c++17', ...warnings, SOURCE, '-lDetour', '-o', program])
  return () => rmSync(built, { recursive: true })
}, 120_000)

/** A status, a length and a length over the ground, for each query. */
const nativePaths = (navmesh, unitsPerYard, queries) =>
  execFileSync(program, [navmesh, String(unitsPerYard)], { input: queries.join('\n'), encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.split(' '))

async function randomPaths(directory) {
  const folder = new ProjectFolder(directory)
  const project = valueOrThrow(
    parseDocument((await folder.documents())['drover.json'], 'drover.json', projectFormat),
  )
  return new Pipeline({ read: folder.read, bakers: inlineBakers }).withLevel(
    project,
    {},
    ({ navmesh, frame }) => {
      const point = fc
        .tuple(
          fc.constantFrom(...navmesh.graph.polygons.filter(({ isLink }) => !isLink)),
          fc.nat(59),
          fc.nat(80),
        )
        .map(([polygon, corner, percent]) =>
          lerp(middleOf(polygon), polygon.corners[corner % polygon.corners.length], percent / 100),
        )
      return fc.sample(fc.noBias(fc.tuple(point, point)), { seed: 5, numRuns: PATHS }).map((ends) => ({
        query: ends.flatMap((end) => toDetour(frame.axes, toWorld(frame, end))).join(' '),
        ...navmesh.findPath(...ends),
      }))
    },
  )
}

it.each([
  ['recast-dungeon/dungeon.obj', 1, 'y-up'],
  ['warkarma-dungeon/game-level-transformed.glb', 91.44, 'y-up'],
  ['recast-nav-test/nav_test.obj', 0.9144, 'wow'],
])(
  "native Detour finds Drover's paths in the export of %s, at %d units a yard, %s",
  async (map, unitsPerYard, axes) => {
    const [project, navmesh] = ['project', 'navmesh.bin'].map((name) => join(scratch(), name))
    await drover(
      'new',
      project,
      '--map',
      sharedMap(map),
      '--units-per-yard',
      String(unitsPerYard),
      '--axes',
      axes,
    )
    expect((await drover('export', project, '--format', 'detour', '--out', navmesh)).status).toBe(0)

    const ours = await randomPaths(project)
    const native = nativePaths(
      navmesh,
      unitsPerYard,
      ours.map(({ query }) => query),
    )

    expect(new Set(ours.map(({ status }) => status))).toEqual(new Set(['complete', 'partial']))
    expect(native.map(([status]) => status)).toEqual(ours.map(({ status }) => status))
    ours.forEach(({ points, lengthYards, query }, index) => {
      const [, length, groundLength] = native[index].map(Number)
      expect(Math.abs(groundLength - pathLength(points.map(([x, , z]) => [x, 0, z]))), query).toBeLessThan(
        0.01,
      )
      // Heights can differ by part of a cell: rounding decides whether a corner that is in line from above is kept,
      // and Debian's older Detour takes the end of a partial path from the polygon's edge, not its detail mesh.
      expect(Math.abs(length - lengthYards), query).toBeLessThan(CELL_HEIGHT_YARDS)
    })
  },
)

it('native Detour takes links of 90 yd, in every direction and one way only if asked', async () => {
  const project = scratch()
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, 0, z])).filter(([x, , z]) => x || z)
  const floorAt = (position) => ({
    id: position.join(),
    shape: 'floor',
    position,
    widthYards: 20,
    heightYards: 1,
    depthYards: 20,
  })
  const file = {
    formatVersion: 1,
    world: { worldUnitsPerYard: 1 },
    pieces: [[0, 0, 0], ...ways.map((way) => scale(way, 100))].map(floorAt),
    links: ways.map((way, at) => ({
      id: way.join(),
      from: scale(way, 5),
      to: scale(way, 95),
      twoWay: at % 2 === 0,
    })),
  }
  writeFileSync(join(project, 'drover.json'), JSON.stringify(file))
  const navmesh = join(scratch(), 'navmesh.bin')
  await drover('export', project, '--format', 'detour', '--out', navmesh)
  expect((await drover('path', project, '--from=0,0,0', '--to=100,0,0', '--json')).json).toMatchObject({
    status: 'complete',
    lengthYards: expect.closeTo(100, 1),
  })

  const far = ways.map((way) => scale(way, 100).join(' '))
  const [out, back] = [(end) => `0 0 0 ${end}`, (end) => `${end} 0 0 0`].map((query) =>
    nativePaths(navmesh, 1, far.map(query)),
  )
  expect(out.map(([status, yards]) => [status, Number(yards)])).toEqual(
    ways.map((way) => ['complete', expect.closeTo(100 * length(way), 0)]),
  )
  expect(back.map(([status]) => status)).toEqual(
    file.links.map(({ twoWay }) => (twoWay ? 'complete' : 'partial')),
  )
})

it('native Detour takes the drops and jumps of a real map, which are the same for any number of workers', async () => {
  const [project, ...exports] = ['project', 'one.bin', 'two.bin'].map((name) => join(scratch(), name))
  await drover('new', project, '--map', sharedMap('recast-nav-test/nav_test.obj'), '--unit', 'yd')
  const before = await randomPaths(project)
  editFile(join(project, 'drover.json'), ['agents'], [{ dropYards: 8, jumpYards: 5 }])
  for (const [at, navmesh] of exports.entries()) {
    const { stdout } = await drover('bake', project, '--force', '--jobs', String(at + 1))
    expect(stdout).toMatch(/Placed [1-9]\d* drops and [1-9]\d* jumps?\./)
    await drover('export', project, '--format', 'detour', '--out', navmesh)
  }
  expect(readFileSync(exports[0]).equals(readFileSync(exports[1]))).toBe(true)

  const ours = await randomPaths(project)
  const completeOf = (paths) => paths.filter(({ status }) => status === 'complete').length
  expect(completeOf(ours)).toBeGreaterThan(completeOf(before))
  const native = nativePaths(
    exports[0],
    1,
    ours.map(({ query }) => query),
  )
  expect(native.map(([status]) => status)).toEqual(ours.map(({ status }) => status))
})
