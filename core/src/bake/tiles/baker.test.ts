import fc from 'fast-check'
import { Raw } from 'recast-navigation'
import { describe, expect, it } from 'vitest'
import { NavMesh } from '../../runtime/navigation/index.ts'
import { boundsOf } from '../../space/index.ts'
import { box, pillar, ramp } from '../../testing/index.ts'
import { meshOf } from '../geometry/index.ts'
import { Baker, compareNavMeshes, inlineBakers } from './index.ts'
import { bake, crate, plain, rectangle } from './testing/bakes.ts'

describe('a rebake', () => {
  it.each([
    ['a moved crate', [plain, crate(49, 48)], {}, 1],
    ['a crate on a corner of four tiles', [plain, crate(47, 47), crate(37.5, 37.5)], {}, 4],
    [
      'a new area',
      [plain, crate(47, 47)],
      { areas: [{ id: 'mud' }], areaVolumes: [{ id: 'v', area: 'mud', outline: rectangle(5, 5, 9, 9) }] },
      1,
    ],
    [
      'a new override',
      [plain, crate(47, 47)],
      { overrides: [{ id: 'o', outline: rectangle(45, 45, 52, 52), climbYards: 1.6 }] },
      1,
    ],
    ['a new link', [plain, crate(47, 47)], { links: [{ id: 'l', from: [10, 0, 10], to: [25, 0, 10] }] }, 2],
    ['a new marker', [plain, crate(47, 47)], { markers: [{ id: 'm', position: [1, 0, 1] }] }, 0],
    ['another agent size', [plain, crate(47, 47)], { agents: [{ radiusYards: 1 }] }, 25],
  ])(
    'after %s bakes only the tiles that it touches, and equals a full bake byte for byte',
    async (_, map, settings, touched) => {
      const baker = new Baker(inlineBakers)
      await bake([plain, crate(47, 47)], {}, { baker })
      const rebaked = await bake(map, settings, { baker })
      expect(rebaked.stats).toMatchObject({ bakedTiles: touched, cachedTiles: 25 - touched })
      expect(rebaked.data).toEqual((await bake(map, settings)).data)
    },
  )

  it('equals a full bake after any run of random edits', async () => {
    const baker = new Baker(inlineBakers)
    const coordinate = fc.integer({ min: 0, max: 380 }).map((tenths) => tenths / 10)
    const solid = fc.tuple(
      fc.constantFrom(
        crate,
        (x, z) => pillar([x, 0, z], 1, 4),
        (x, z) => ramp([x, 0, z], [x + 6, 2, z + 3], '+x'),
      ),
      coordinate,
      coordinate,
    )
    await fc.assert(
      fc.asyncProperty(fc.array(solid, { maxLength: 3 }), async (solids) => {
        const map = [box([0, -1, 0], [45, 0, 45]), ...solids.map(([make, x, z]) => make(x, z))]
        expect((await bake(map, {}, { baker })).data).toEqual((await bake(map)).data)
      }),
      { seed: 1, numRuns: 15 },
    )
  })

  it('finds an edit anywhere in a large mesh, though it shifts every later triangle', async () => {
    const pebbles = Array.from({ length: 1200 }, (_, at) =>
      box(
        [(at % 40) * 2.2, 0, Math.floor(at / 40) * 3],
        [(at % 40) * 2.2 + 0.3, 0.2, Math.floor(at / 40) * 3 + 0.3],
      ),
    )
    const baker = new Baker(inlineBakers)
    await bake([plain, ...pebbles], {}, { baker })
    for (const edited of [
      pebbles.with(500, crate(47, 47)),
      pebbles.toSpliced(3, 0, crate(8, 8)),
      pebbles.slice(0, -1),
    ]) {
      const rebaked = await bake([plain, ...edited], {}, { baker })
      expect(rebaked.stats.bakedTiles).toBeLessThanOrEqual(3)
      expect(rebaked.data).toEqual((await bake([plain, ...edited])).data)
    }
  })

  it('sees a piece move on a large map that has stayed the same', async () => {
    const mesh = meshOf([
      plain,
      ...Array.from({ length: 800 }, (_, at) => box([at / 10, 0, 0], [at / 10 + 0.05, 0.1, 1])),
    ])
    const withCrateAt = (x) => ({
      pieces: [{ id: 'crate', position: [x, 0, 48], widthYards: 2, heightYards: 2, depthYards: 2 }],
    })
    const baker = new Baker(inlineBakers)
    await bake(mesh, withCrateAt(10), { baker })
    const rebaked = await bake(mesh, withCrateAt(48), { baker })
    expect(rebaked.stats.bakedTiles).toBe(2)
    expect(rebaked.data).toEqual((await bake(mesh, withCrateAt(48))).data)
  })

  it('bakes everything when forced', async () => {
    const baker = new Baker(inlineBakers)
    await bake([plain], {}, { baker })
    expect((await bake([plain], {}, { baker, force: true })).stats.bakedTiles).toBe(25)
  })

  it('leaves the WebAssembly heap as it was, 100 times over', async () => {
    const baker = new Baker(inlineBakers)
    const settings = {
      links: [{ id: 'l', from: [3, 0, 3], to: [9, 0, 9] }],
      spawns: [{ id: 's', position: [2, 0, 2] }],
      bake: { pruneIslands: true },
    }
    const rebake = async () =>
      (
        await NavMesh.create(
          (await bake([box([0, -1, 0], [15, 0, 15]), crate(5, 5)], settings, { baker, force: true })).data,
        )
      ).dispose()
    // What is leaked pushes up the address at which a large block fits.
    const topOfHeap = () => {
      const address = Raw.Module._malloc(2 ** 25)
      Raw.Module._free(address)
      return address
    }
    for (let round = 0; round < 3; round++) await rebake()
    const before = topOfHeap()
    for (let round = 0; round < 100; round++) await rebake()
    expect(topOfHeap()).toBe(before)
  })

  it('shows what was gained and lost', async () => {
    const [before, after] = [await bake([plain, crate(10, 10)]), await bake([plain, crate(70, 70)])]
    const { gained, lost } = compareNavMeshes(before.data, after.data, 0.3)
    for (const [ground, corner] of [
      [gained, 10],
      [lost, 70],
    ]) {
      expect(ground.squareYards).toBeGreaterThan(9)
      expect(ground.squareYards).toBeLessThan(14)
      expect(boundsOf(ground.triangles).min[0]).toBeCloseTo(corner - 0.6, 0)
    }
    expect(compareNavMeshes(before.data, before.data, 0.3).lost.triangles).toHaveLength(0)
  })
})
