import fc from 'fast-check'
import { Raw } from 'recast-navigation'
import { describe, expect, it } from 'vitest'
import { meshOf } from '../geometry/index.ts'
import { NavMesh, surfaceOf, Tile } from '../navmesh/index.ts'
import { DroverError } from '../problems/index.ts'
import { boundsOf } from '../space/index.ts'
import { box, geometryOf, levelOf, pillar, ramp } from '../testing/index.ts'
import { Baker, bakeTiles, compareNavMeshes, inlineBakers } from './index.ts'

const plain = box([0, -1, 0], [90, 0, 90])
const crate = (x, z) => box([x, 0, z], [x + 2, 1.5, z + 2])
const rectangle = (x0, z0, x1, z1, y = 0) => [
  [x0, y, z0],
  [x0, y, z1],
  [x1, y, z1],
  [x1, y, z0],
]

async function bake(map, settings, { baker = new Baker(inlineBakers), ...options } = {}) {
  const { project, geometry } = geometryOf(map, settings)
  return (await baker.bake(project, geometry, options))[0]
}

function memoryStore(bytes) {
  const store = { bytes, load: async () => store.bytes, save: async (saved) => void (store.bytes = saved) }
  return store
}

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

describe('the cache', () => {
  async function stored() {
    const store = memoryStore()
    const baker = new Baker(inlineBakers, store)
    const first = await bake([plain], {}, { baker })
    await baker.saveCache()
    return { bytes: store.bytes, first }
  }

  it('survives a restart', async () => {
    const { bytes, first } = await stored()
    const again = await bake([plain], {}, { baker: new Baker(inlineBakers, memoryStore(bytes)) })
    expect(again.stats.bakedTiles).toBe(0)
    expect(again.data).toEqual(first.data)
  })

  it('is safe to find cut short or damaged anywhere', async () => {
    const { bytes, first } = await stored()
    await fc.assert(
      fc.asyncProperty(
        fc.nat(bytes.length - 1),
        fc.integer({ min: 1, max: 255 }),
        fc.boolean(),
        async (at, flip, isCut) => {
          const damaged = isCut ? bytes.slice(0, at) : bytes.with(at, bytes[at] ^ flip)
          const again = await bake([plain], {}, { baker: new Baker(inlineBakers, memoryStore(damaged)) })
          expect(again.stats.bakedTiles).toBeGreaterThan(0)
          expect(again.data).toEqual(first.data)
        },
      ),
      { seed: 2, numRuns: 20 },
    )
  })

  it('costs no bake when it cannot be read or written', async () => {
    const refuse = () => Promise.reject(new Error('EACCES'))
    const baker = new Baker(inlineBakers, { load: refuse, save: refuse })
    expect((await bake([plain], {}, { baker })).stats.tiles).toBe(25)
    await expect(baker.saveCache()).resolves.toBeUndefined()
  })
})

describe('the workers', () => {
  const delayed = (ms, jobs) => new Promise((resolve) => setTimeout(resolve, ms)).then(() => bakeTiles(jobs))

  it('give the same bytes however many there are and in whatever order they finish', async () => {
    let spawned = 0
    const spawn = () => {
      const ms = [9, 0, 4][spawned++]
      return { bake: (jobs) => delayed(ms, jobs), terminate() {} }
    }
    const map = [plain, crate(20, 30), crate(60, 10)]
    expect((await bake(map, {}, { baker: new Baker({ size: 3, spawn }) })).data).toEqual(
      (await bake(map)).data,
    )
    expect(spawned).toBe(3)
  })

  it('report each tile as it is finished', async () => {
    const events = []
    const { data } = await bake(
      [plain],
      {},
      {
        onTile: ({ bytes }) => events.push(bytes),
        onProgress: ({ done, total }) => events.push(`${done}/${total}`),
      },
    )
    expect(events.slice(0, 3)).toEqual(['0/25', data.tiles[0], '1/25'])
    expect(events.at(-1)).toBe('25/25')
  })

  it('are replaced when one dies in mid-bake', async () => {
    let batches = 0
    const terminated = []
    const spawn = () => {
      let isDead = false
      return {
        bake(jobs) {
          isDead ||= ++batches === 3
          return isDead ? Promise.reject(new Error('killed')) : bakeTiles(jobs)
        },
        terminate: () => terminated.push(isDead),
      }
    }
    expect((await bake([plain], {}, { baker: new Baker({ size: 2, spawn }) })).data).toEqual(
      (await bake([plain])).data,
    )
    expect(terminated).toEqual([true])
  })

  it('are stopped by a cancel without being waited for, and the next bake works', async () => {
    const controller = new AbortController()
    let running = 0
    const spawn = () => {
      running++
      const hang = () => new Promise(() => queueMicrotask(() => controller.abort()))
      return { bake: controller.signal.aborted ? bakeTiles : hang, terminate: () => running-- }
    }
    const baker = new Baker({ size: 2, spawn })
    await expect(bake([plain], {}, { baker, signal: controller.signal })).rejects.toMatchObject({
      name: 'AbortError',
    })
    expect(running).toBe(0)
    expect((await bake([plain], {}, { baker })).stats.tiles).toBe(25)
  })
})

describe('markup', () => {
  it('gives each agent its own navmesh', async () => {
    const { navmeshes } = await levelOf([plain, box([40, 2.5, 40], [50, 3, 50])], {
      agents: [{ id: 'human' }, { id: 'ogre', heightYards: 4 }],
    })
    const under = (id) => navmeshes.get(id).nearest([45, 0, 45], { sideYards: 0.5, upDownYards: 0.5 })
    expect([under('human')?.position, under('ogre')]).toEqual([[45, 0, 45], undefined])
  })

  it('sends a path round costly ground, and through it when it is cheap', async () => {
    const pathWith = async (cost) => {
      const { navmesh } = await levelOf([plain], {
        areas: [{ id: 'swamp', cost }],
        areaVolumes: [{ id: 'v', area: 'swamp', outline: rectangle(30, 0, 50, 30) }],
      })
      expect(new Set(surfaceOf(navmesh.data.tiles).areas)).toEqual(new Set([0, 1]))
      return [
        navmesh.findPath([10, 0, 10], [70, 0, 10]).lengthYards,
        navmesh.findWalk([10, 0, 10], [70, 0, 10]).lengthYards,
      ]
    }
    for (const yards of await pathWith(1)) expect(yards).toBeCloseTo(60)
    for (const yards of await pathWith(10)) expect(yards).toBeGreaterThan(74)
  })

  it('bakes up to the bounds and no farther', async () => {
    const { data } = await bake([plain, box([0, 9, 0], [90, 10, 90])], {
      bake: { bounds: { min: [15, -1, 30], max: [45, 3, 51] } },
    })
    const { min, max } = boundsOf(surfaceOf(data.tiles).triangles)
    expect([...min, ...max].map((value) => Number(value.toFixed(1)))).toEqual([15, 0, 30, 45, 0, 51])
  })

  it('changes the slope only inside an override, though one triangle spans it', async () => {
    const hill = ramp([0, 0, 0], [18, 23, 60], '+x')
    const isWalkable = async (slopeDegrees, inside) => {
      const overrides = [{ id: 'o', outline: rectangle(0, 0, 18, 30), heightYards: 30, slopeDegrees: inside }]
      const { navmesh } = await levelOf([hill], { agents: [{ slopeDegrees }], overrides })
      return [15, 45].map(
        (z) => navmesh.nearest([9, 11.5, z], { sideYards: 0.5, upDownYards: 1 }) !== undefined,
      )
    }
    expect(await isWalkable(45, 60)).toEqual([true, false])
    expect(await isWalkable(60, 45)).toEqual([false, true])
  })

  it('raises the climb only inside an override', async () => {
    const overrides = [{ id: 'o', outline: rectangle(27, 60, 33, 70), climbYards: 1.6 }]
    const { navmesh } = await levelOf([plain, box([30, 0, 0], [90, 1.4, 90])], { overrides })
    const { status, points } = navmesh.findPath([25, 0, 10], [35, 1.4, 10])
    expect(status).toBe('complete')
    expect(Math.max(...points.map((point) => point[2]))).toBeGreaterThan(60)
  })
})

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
