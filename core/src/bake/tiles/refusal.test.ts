import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DroverError } from '../../problems/index.ts'
import { Tile } from '../../runtime/navigation/index.ts'
import { box, ramp } from '../../testing/index.ts'
import { bake, crate, plain } from './testing/bakes.ts'

describe('a bake that cannot succeed says why', () => {
  const onItsSide = {
    corners: [
      [0, 0, 0],
      [40, 0, 0],
      [40, 40, 0],
      [0, 40, 0],
    ],
    faces: [[0, 1, 2, 3]],
  }
  const stray = {
    corners: [
      [1, 0, 1],
      [1, 0, 2],
      [4e6, 0, 4e6],
    ],
    faces: [[0, 1, 2]],
  }

  it.each([
    [
      'a map 100 times too small',
      [box([0, 0, 0], [0.9, 0.1, 0.9])],
      {},
      /The whole map is 0\.9 by 0\.9 yd.*unit is probably wrong/,
    ],
    ['the wrong up axis', [onItsSide], {}, /lie on its side.*"z"/],
    [
      'nothing but slopes',
      [{ ...ramp([0, 0, 0], [20, 40, 60], '+x'), faces: [[0, 1, 4, 5]] }],
      {},
      /steeper than 45°/,
    ],
    [
      'an agent too large',
      [plain],
      { agents: [{ radiusYards: 20 }], bake: { bounds: { min: [0, -1, 0], max: [9, 1, 9] } } },
      /no patch has room for an agent 2 yd tall and 40 yd wide/,
    ],
    [
      'bounds that miss the map',
      [plain],
      { bake: { bounds: { min: [200, 0, 200], max: [210, 5, 210] } } },
      /No part of the map is inside the bake bounds/,
    ],
    [
      'pruning without a spawn',
      [plain],
      { bake: { pruneIslands: true } },
      /no spawn of the agent "default" is on its navmesh/,
    ],
    ['a stray vertex', [plain, stray], {}, /A vertex at \(4000000, 0, 4000000\) lies far from the rest/],
  ])('for %s', async (_, map, settings, message) => {
    await expect(bake(map, settings)).rejects.toThrow(message)
  })
})

it('bakes sound tiles, or refuses with a reason, for any settings that the schema allows', async () => {
  const map = [
    box([0, -1, 0], [14, 0, 14]),
    crate(3, 3),
    ramp([7, 0, 2], [13, 3, 8], '+z'),
    box([1, 2.4, 8], [6, 2.6, 13]),
  ]
  const settings = fc.record({
    agents: fc.tuple(
      fc.record({
        heightYards: fc.constantFrom(0.1, 2, 50),
        radiusYards: fc.constantFrom(0, 0.6, 3),
        climbYards: fc.constantFrom(0, 0.9, 20),
        slopeDegrees: fc.constantFrom(1, 45, 89),
      }),
    ),
    bake: fc.record({
      cellSizeYards: fc.constantFrom(0.1, 0.3, 2),
      cellHeightYards: fc.constantFrom(0.02, 0.2, 10),
      tileCells: fc.constantFrom(16, 64, 200),
      partition: fc.constantFrom('watershed', 'monotone', 'layers'),
      minRegionCells: fc.constantFrom(0, 8),
      maxEdgeYards: fc.constantFrom(0, 0.1, 12),
      maxEdgeErrorCells: fc.constantFrom(0.1, 1.3, 5),
      verticesPerPolygon: fc.constantFrom(3, 6),
      detailSampleCells: fc.constantFrom(0, 1, 6),
      detailErrorCells: fc.constantFrom(0, 1, 16),
    }),
  })
  await fc.assert(
    fc.asyncProperty(settings, async (chosen) => {
      const outcome = await bake(map, chosen).catch((error) => error)
      if (outcome instanceof DroverError) expect(outcome.code).toBe('empty-bake')
      else expect(outcome.data.tiles.flatMap((bytes) => new Tile(bytes).fault() ?? [])).toEqual([])
    }),
    { seed: 3, numRuns: 60, endOnFailure: true },
  )
})
