// Our own geometry, baked with a server's settings and liquids, and opened as that server's tiles.
import { onTestFinished } from 'vitest'
import { inlineBakers } from '../../bake/tiles/index.ts'
import { importNavMesh, Pipeline } from '../../pipeline/index.ts'
import type { Terrain } from '../../runtime/navigation/index.ts'
import { levelOf, projectOf } from '../index.ts'
import { serverFiles, type ServerLayout } from '../server-files.ts'

type Rectangle = readonly [left: number, back: number, right: number, front: number]

interface Options extends ServerLayout {
  readonly pools?: readonly (readonly [Terrain, Rectangle])[]
  readonly bake?: object
}

export const outlineOf = ([left, back, right, front]: Rectangle, y = 0) => [
  [left, y, back],
  [right, y, back],
  [right, y, front],
  [left, y, front],
]

/** The markup that blocks an outline. */
export const blocking = (outline: unknown, heightYards = 4) => ({
  areas: [{ id: 'blocked', walkable: false }],
  areaVolumes: [{ id: 'block', area: 'blocked', outline, heightYards }],
})

export async function serverTilesOf(
  solids: Parameters<typeof levelOf>[0],
  { pools = [], bake, ...layout }: Options = {},
) {
  const level = await levelOf(solids, {
    agents: [{ heightYards: 1.6, radiusYards: 0.5, climbYards: 1.6, slopeDegrees: 60 }],
    bake: { cellSizeYards: 0.5, cellHeightYards: 0.25, maxEdgeYards: 0, detailSampleCells: 8, ...bake },
    areas: pools.map((_, index) => ({ id: `pool-${index}` })),
    areaVolumes: pools.map(([, rectangle], index) => ({
      id: `pool-${index}`,
      area: `pool-${index}`,
      outline: outlineOf(rectangle, -1),
    })),
  })
  const terrains = pools.map(([terrain]) => terrain)
  const files = serverFiles(level.navmesh.data, { server: 'azerothcore', terrains, ...layout })
  level.dispose()
  return files
}

/** With Y up, so that world coordinates are those of the solids. It lasts until the test ends. */
export async function openedProject(tiles: Record<string, Uint8Array>, settings: object = {}) {
  const siblings = Object.keys(tiles)
  const source = { fileName: siblings[0]!, siblings, read: (name: string) => Promise.resolve(tiles[name]) }
  const opened = await importNavMesh(undefined, source, { world: { worldUnitsPerYard: 1, axes: 'y-up' } })
  const project = projectOf({ ...(JSON.parse(opened.projectText) as object), ...settings })
  const pipeline = new Pipeline({ read: (path) => Promise.resolve(opened.files[path]), bakers: inlineBakers })
  onTestFinished(() => pipeline.dispose())
  // The pipeline keeps its latest level until it is disposed of.
  const [level, { geometry }] = await pipeline.withLevel(project, {}, (...lent) => lent)
  return { opened, project, pipeline, geometry, level: { ...level, project } }
}
