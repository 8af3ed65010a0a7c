// Bakes the 500,000-triangle terrain beside its peers. Each time runs from triangles in memory to a navmesh that answers queries.
import { execFileSync } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { generateTiledNavMesh as generateWithNavcat } from 'navcat/blocks'
import { generateTiledNavMesh } from 'recast-navigation/generators'
import { box, meshOf, type Geometry } from '@drover/core/internal/bake/geometry'
import { threadBakers } from '@drover/core/internal/node'
import { Pipeline } from '@drover/core/internal/pipeline'
import { inCheckout } from './checkout.ts'
import { bestOf, timeMs, type Figure } from './figure.ts'
import { withScratch } from './scratch.ts'
import { objOf, projectAfter, terrain } from './terrain.ts'

const WORKER = inCheckout('out/cli/bake-worker.js')
const REBAKES = 100

/** Drover's defaults, as the peers take them. */
const CELLS = { size: 0.3, height: 0.2, tile: 64, agentHeight: 10, agentRadius: 2, climb: 4, edge: 40 }

const drover = (...words: string[]): string =>
  execFileSync(process.execPath, [fileURLToPath(inCheckout('out/cli/drover.js')), ...words], {
    stdio: 'pipe',
    encoding: 'utf8',
  })

export const benchBake = (): Promise<Figure[]> =>
  withScratch(async (scratch) => [...(await benchTerrain(scratch)), await benchPillars()])

async function benchTerrain(scratch: string): Promise<Figure[]> {
  const obj = objOf(terrain())
  const [map, folder] = [join(scratch, 'terrain.obj'), join(scratch, 'project')]
  await writeFile(map, obj)
  drover('new', folder, '--map', map, '--unit', 'yd')
  const pipelineOn = (workers: number): Pipeline =>
    new Pipeline({ read: () => Promise.resolve(obj), bakers: threadBakers(WORKER, workers) })
  const [one, two] = [pipelineOn(1), pipelineOn(2)]
  const project = projectAfter(0)
  const [geometry] = await Promise.all([one.geometry(project), two.geometry(project)])
  const bakeAll = (pipeline: Pipeline) => () =>
    timeMs(() => pipeline.withNavMeshes(project, { force: true }, () => undefined))

  const bakeCold = (): string => drover('bake', folder, '--force', '--jobs', '2', '--json')

  const ms = await bestOf(3, {
    one: bakeAll(one),
    two: bakeAll(two),
    cold: () => (JSON.parse(bakeCold()) as { bakeMs: number }).bakeMs,
    command: () => timeMs(bakeCold),
    library: () => bakeWithLibrary(geometry),
    navcat: () => bakeWithNavcat(geometry),
  })
  await one.dispose()
  const rebakes = await rebake(two)
  await two.dispose()

  return [
    { name: 'Drover, one worker', value: ms.one, unit: 'ms' },
    { name: 'Drover, two workers', value: ms.two, unit: 'ms' },
    { name: 'The bakeMs of drover bake, in a fresh process', value: ms.cold, unit: 'ms' },
    { name: 'That whole command, reading the map included', value: ms.command, unit: 'ms' },
    { name: "recast-navigation's generateTiledNavMesh", value: ms.library, unit: 'ms' },
    { name: 'navcat', value: ms.navcat, unit: 'ms' },
    {
      name: 'Speed against generateTiledNavMesh, one worker',
      value: ms.library / ms.one,
      unit: '×',
      atLeast: 2,
    },
    {
      name: 'Speed against generateTiledNavMesh, two workers',
      value: ms.library / ms.two,
      unit: '×',
      atLeast: 3.3,
    },
    { name: 'The same, in a fresh process', value: ms.library / ms.cold, unit: '×', atLeast: 3.3 },
    { name: 'The same, for the whole command', value: ms.library / ms.command, unit: '×', atLeast: 3.3 },
    { name: 'Speed against navcat, two workers', value: ms.navcat / ms.two, unit: '×', atLeast: 8 },
    { name: 'Rebake after moving one block, median', value: rebakes.medianMs, unit: 'ms' },
    {
      name: 'That, as a share of the full bake on two workers',
      value: (100 * rebakes.medianMs) / ms.two,
      unit: '%',
      atMost: 2,
    },
    {
      name: `Memory after ${REBAKES} rebakes, against after the first tenth`,
      value: rebakes.growth,
      unit: '×',
      atMost: 1.05,
    },
  ]
}

/** Lanes of one width make a single region, however large the tile is. */
async function benchPillars(): Promise<Figure> {
  const corners = Array.from({ length: 20 }, (_, row) => row * 3 + 1)
  const pillars = corners.flatMap((x) => corners.map((z) => box([x, 0, z], [x + 1, 4, z + 1])))
  const obj = objOf(meshOf([box([0, -1, 0], [60, 0, 60]), ...pillars]))
  const pipeline = new Pipeline({ read: () => Promise.resolve(obj), bakers: threadBakers(WORKER, 1) })
  const project = projectAfter(0)
  const bakeIn = (tileCells: number) => () =>
    timeMs(() =>
      pipeline.bake({ ...project, pieces: [], bake: { ...project.bake, tileCells } }, { force: true }),
    )
  const ms = await bestOf(3, { large: bakeIn(256), small: bakeIn(CELLS.tile) })
  await pipeline.dispose()
  return {
    name: '400 pillars in one tile of 256 cells, against tiles of 64',
    value: ms.large / ms.small,
    unit: '×',
    atMost: 3,
  }
}

async function rebake(pipeline: Pipeline): Promise<{ medianMs: number; growth: number }> {
  const times: number[] = []
  let settled = 0
  for (let edit = 1; edit <= REBAKES; edit++) {
    const project = projectAfter(edit)
    times.push(await timeMs(() => pipeline.withNavMeshes(project, {}, () => undefined)))
    if (edit === REBAKES / 10) settled = await memoryInUse()
  }
  return { medianMs: times.sort((a, b) => a - b)[REBAKES / 2]!, growth: (await memoryInUse()) / settled }
}

/** The whole process, workers and WebAssembly heaps included. Buffers are freed a little after a collection. */
async function memoryInUse(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.()
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  return process.memoryUsage.rss()
}

function bakeWithLibrary({ vertices, indices }: Geometry): Promise<number> {
  return timeMs(() => {
    const result = generateTiledNavMesh(vertices, indices, {
      cs: CELLS.size,
      ch: CELLS.height,
      tileSize: CELLS.tile,
      walkableSlopeAngle: 45,
      walkableHeight: CELLS.agentHeight,
      walkableRadius: CELLS.agentRadius,
      walkableClimb: CELLS.climb,
      maxEdgeLen: CELLS.edge,
    })
    if (!result.success) throw new Error(result.error)
    result.navMesh.destroy()
  })
}

function bakeWithNavcat({ vertices, indices }: Geometry): Promise<number> {
  return timeMs(() => {
    const { navMesh } = generateWithNavcat(
      { positions: vertices, indices },
      {
        cellSize: CELLS.size,
        cellHeight: CELLS.height,
        tileSizeVoxels: CELLS.tile,
        tileSizeWorld: CELLS.tile * CELLS.size,
        walkableRadiusVoxels: CELLS.agentRadius,
        walkableRadiusWorld: CELLS.agentRadius * CELLS.size,
        walkableClimbVoxels: CELLS.climb,
        walkableClimbWorld: CELLS.climb * CELLS.height,
        walkableHeightVoxels: CELLS.agentHeight,
        walkableHeightWorld: CELLS.agentHeight * CELLS.height,
        walkableSlopeAngleDegrees: 45,
        borderSize: CELLS.agentRadius + 3,
        minRegionArea: 8 * 8,
        mergeRegionArea: 20 * 20,
        maxSimplificationError: 1.3,
        maxEdgeLength: CELLS.edge,
        maxVerticesPerPoly: 6,
        detailSampleDistance: 6 * CELLS.size,
        detailSampleMaxError: CELLS.height,
      },
    )
    if (Object.keys(navMesh.tiles).length === 0) throw new Error('navcat baked no tiles.')
  })
}
