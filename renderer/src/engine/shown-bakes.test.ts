import { inlineBakers } from '@drover/core/internal/bake/tiles'
import { Pipeline } from '@drover/core/internal/pipeline'
import { surfaceOf } from '@drover/core/internal/runtime/navigation'
import { expect, test } from 'vitest'
import { projectOf } from '../../../core/src/testing/index.ts'
import { ShownBakes } from './shown-bakes.ts'
import { joinSurfaces } from './tile-surfaces.ts'

const floor = { id: 'floor', position: [0, -1, 0], widthYards: 70, heightYards: 1, depthYards: 70 }
const block = { id: 'block', position: [9, 0, 9], widthYards: 2, heightYards: 1.5, depthYards: 2 }

test('a rebake sends only the tile that changed, and the page can put the whole navmesh together', async () => {
  const pipeline = new Pipeline({ read: async () => undefined, bakers: inlineBakers })
  const bakes = new ShownBakes()
  const [before] = bakes.add(1, await pipeline.bake(projectOf({ maps: [], pieces: [floor] })), {})
  const rebake = await pipeline.bake(projectOf({ maps: [], pieces: [floor, block] }))
  const [after] = bakes.add(2, rebake, { shownId: 1, baselineId: 1 })

  expect(after.tiles.filter((tile) => typeof tile !== 'number')).toMatchObject([{ x: 0, z: 0 }])
  const tiles = after.tiles.map((tile) => (typeof tile === 'number' ? before.tiles[tile] : tile))
  expect(joinSurfaces(tiles)).toEqual(surfaceOf(rebake.agents[0].data.tiles))
  expect(bakes.compare(1, 2, 'default', 0.3).lost.squareYards).toBeGreaterThan(4)
})
