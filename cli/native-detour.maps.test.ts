// Needs g++ and Debian's librecast-dev, which .ci/run installs.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { ProjectFolder } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { projectFormat } from '@drover/core/internal/project'
import { middleOf } from '@drover/core/internal/runtime/navigation'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { lerp, pathLength, toDetour, toWorld } from '@drover/core/internal/space'
import { sharedMap } from '@drover/core/internal/testing'
import { drover, scratch } from './testing/drover.ts'

const SOURCE = fileURLToPath(new URL('testing/detour-paths.cpp', import.meta.url))
const PATHS = 500
const CELL_HEIGHT_YARDS = 0.2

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
        .tuple(fc.constantFrom(...navmesh.graph.polygons), fc.nat(59), fc.nat(80))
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
    const [project, program, navmesh] = ['project', 'detour-paths', 'navmesh.bin'].map((name) =>
      join(scratch(), name),
    )
    execFileSync('g++', [
      '-std=c++17',
      '-Wall',
      '-Wextra',
      '-Werror',
      '-isystem',
      '/usr/include/recastnavigation',
      SOURCE,
      '-lDetour',
      '-o',
      program,
    ])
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
    const input = ours.map(({ query }) => query).join('\n')
    const native = execFileSync(program, [navmesh, String(unitsPerYard)], { input, encoding: 'utf8' })
      .trim()
      .split('\n')
      .map((line) => line.split(' '))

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
