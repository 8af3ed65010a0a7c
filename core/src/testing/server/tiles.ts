// Our own geometry, baked with a server's settings and liquids, as that server's files.
import type { Terrain } from '../../runtime/navigation/index.ts'
import { levelOf } from '../index.ts'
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
