import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { loadNavMesh } from '../../navmesh.ts'
import { DroverError } from '../../problems/index.ts'
import { AXES, distance, toLocal, toWorld } from '../../space/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { createFearAdapters, readDetourFile, writeDetourFile } from './index.ts'

// A yard with a wall, a ramp up to a terrace, and a platform that cannot be reached.
const yard = await levelOf([
  box([0, -1, 0], [60, 0, 40]),
  box([20, 0, 0], [21, 4, 30]),
  ramp([40, 0, 30], [50, 3, 40], '+x'),
  box([50, 2.5, 0], [60, 3, 40]),
  box([70, -1, 0], [80, 0, 10]),
])
const { navmesh } = yard

describe('paths', () => {
  it('are complete, partial or off the mesh', () => {
    expect(navmesh.findPath([5, 0, 5], [30, 0, 5])).toMatchObject({
      status: 'complete',
      lengthYards: expect.closeTo(58, -1),
    })
    expect(navmesh.findPath([5, 0, 5], [75, 0, 5]).status).toBe('partial')
    expect(navmesh.findPath([5, 0, 5], [65, 0, 5])).toEqual({
      status: 'off-mesh',
      points: [],
      lengthYards: 0,
    })
  })

  it('are never taken to the origin when an end misses the navmesh', () => {
    expect(navmesh.nearest([5, 30, 5])).toBeUndefined()
  })

  it('reach the end of a maze far longer than the default search of 2,048 nodes', async () => {
    const walls = Array.from({ length: 59 }, (_, row) =>
      box([row % 2 ? 0 : 4, 0, 3.7 + row * 4], [row % 2 ? 196 : 200, 3, 4.3 + row * 4]),
    )
    const maze = await levelOf([box([0, -1, 0], [200, 0, 240]), ...walls], { bake: { tileCells: 16 } })
    expect(maze.bakes[0].stats.polygons).toBeGreaterThan(2500)
    const path = maze.navmesh.findPath([198, 0, 2], [198, 0, 238])
    expect(path.status).toBe('complete')
    expect(path.lengthYards).toBeGreaterThan(11_000)
    expect(maze.navmesh.findWalk([198, 0, 2], [198, 0, 238], { short: true }).status).toBe('partial')
  })
})

describe('walks', () => {
  it('follow the ground in short steps', () => {
    const { status, points } = navmesh.findWalk([30, 0, 35], [55, 3, 35])
    expect(status).toBe('complete')
    points.slice(1).forEach((point, index) => expect(distance(point, points[index])).toBeLessThan(1.3))
    for (const [x, y] of points)
      expect(Math.abs(y - Math.min(3, Math.max(0, (x - 40) * 0.3)))).toBeLessThan(0.5)
  })

  it('are straight across open ground, whatever tiles they cross', () => {
    expect(navmesh.findWalk([23, 0, 2], [48, 0, 27]).lengthYards).toBeCloseTo(25 * Math.SQRT2, 2)
  })

  it('do not go straight to a goal on the floor above', () => {
    expect(navmesh.findWalk([45, 0, 5], [55, 3, 5]).lengthYards).toBeGreaterThan(50)
  })
})

describe('the fear adapters', () => {
  const adapters = createFearAdapters(navmesh, yard.collision)

  it('cut a leg short at a wall, and follow a ramp up', () => {
    expect(adapters.cutShort([10, 0, 10], [30, 0, 10])[0]).toBeCloseTo(19.3, 0)
    expect(adapters.cutShort([35, 0, 35], [55, 0, 35])).toEqual([55, expect.closeTo(3, 0), 35])
  })

  it('cut it short of an obstacle that the navmesh does not know', () => {
    const gate = {
      firstHit: (from, to) => (from[0] < 12 && to[0] >= 12 ? (12 - from[0]) / (to[0] - from[0]) : undefined),
    }
    expect(createFearAdapters(navmesh, gate).cutShort([2, 0, 10], [18, 0, 10])[0]).toBeCloseTo(11.4, 1)
  })

  it('never project onto another floor, and refuse a partial path', () => {
    expect(adapters.project([55, 3, 5], [45, 3, 5])[1]).toBeCloseTo(3, 0)
    expect(adapters.findPath([5, 0, 5], [75, 0, 5])).toBeUndefined()
  })
})

describe('an exported navmesh', () => {
  const worlds = AXES.flatMap((axes) => [1, 91.44].map((worldUnitsPerYard) => ({ axes, worldUnitsPerYard })))

  it.each(worlds)('gives a game the same paths and fear legs, 17,000 yd out: %o', async (world) => {
    const frame = {
      ...world,
      origin: [17_000 * world.worldUnitsPerYard, 0, -17_000 * world.worldUnitsPerYard],
    }
    const loaded = await loadNavMesh(writeDetourFile(navmesh.data, frame), world)
    const [from, to] = [toWorld(frame, [5, 0, 5]), toWorld(frame, [55, 3, 5])]
    const path = loaded.findPath(from, to)
    expect(path.status).toBe('complete')
    expect(path.lengthYards).toBeCloseTo(navmesh.findPath([5, 0, 5], [55, 3, 5]).lengthYards, 1)
    expect(distance(path.points.at(-1), to) / world.worldUnitsPerYard).toBeLessThan(0.25)

    const cut = loaded.fearAdapters({ firstHit: () => undefined }).cutShort(from, to)
    expect(toLocal(frame, cut)[0]).toBeCloseTo(19.3, 0)
    loaded.dispose()
  })

  const file = writeDetourFile(navmesh.data, yard.frame)

  it.each([
    [
      'garbage',
      new TextEncoder().encode('this is no navmesh, though it is long enough for a header'),
      /not a Detour navmesh/,
    ],
    ['nothing', new Uint8Array(0), /not a Detour navmesh/],
    ['half a file', file.slice(0, file.length / 2), /Tile \d+ of \d+ is cut short/],
    ['a tile of another version', file.with(52, 6), /Tile 1 of \d+ has Detour version 6, not 7/],
    [
      'a tile whose links are of another size',
      file.with(48 + 32, file[48 + 32] + 1),
      /Tile 1 of \d+ is not as long as its header says/,
    ],
  ])('is refused when it is %s', async (_, bytes, message) => {
    await expect(loadNavMesh(bytes, yard.frame)).rejects.toThrow(message)
  })

  it('is refused without a scale', async () => {
    await expect(loadNavMesh(file, { axes: 'y-up' })).rejects.toThrow(/worldUnitsPerYard cannot be undefined/)
  })

  it('is read or refused, and never crashes the reader, whichever byte is damaged', () => {
    fc.assert(
      fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
        try {
          expect(readDetourFile(file.with(at, byte), yard.frame).data.tiles.length).toBeGreaterThan(0)
        } catch (error) {
          expect(error).toBeInstanceOf(DroverError)
        }
      }),
      { seed: 4, numRuns: 300 },
    )
  })
})
