// Failures that teams have met in the field, each on a small map: it is reported or cannot occur, and its sound twin reports nothing.
import { describe, expect, it } from 'vitest'
import {
  NavMesh,
  readDetourFile,
  referenceBits,
  Tile,
  writeDetourFile,
} from '../../runtime/navigation/index.ts'
import { box, geometryOf, levelOf, ramp } from '../../testing/index.ts'
import { meshOf } from '../geometry/index.ts'
import { bakedAgent, Baker, bakeTiles, inlineBakers } from '../tiles/index.ts'
import { explainSpot } from './explain/explain-spot.ts'
import { codesOf, fixed, findingsOf, flipped, withNavMesh } from './testing/findings.ts'

const floor = box([0, -1, 0], [30, 0, 16])
const spawns = [{ id: 'start', position: [3, 0, 8] }]
const across = { id: 'across', from: 'start', to: [27, 0, 8] }
const bake = (map, settings) => {
  const { project, geometry } = geometryOf(map, settings)
  return new Baker(inlineBakers).bake(project, geometry)
}
const scaled = (solids, factor) =>
  solids.map((solid) => ({
    ...solid,
    corners: solid.corners.map((corner) => corner.map((value) => value * factor)),
  }))
const withVertex = (vertex) => ({ corners: [[1, 0, 1], [1, 0, 2], vertex], faces: [[0, 1, 2]] })

describe('1: a map that is far too large', () => {
  const inCentimetres = scaled([box([0, -1, 0], [90, 0, 70])], 91.44)

  it('is refused before a tile is baked, with the likely unit', async () => {
    const { project, geometry } = geometryOf(inCentimetres)
    const baker = new Baker({ size: 1, spawn: () => expect.unreachable('no worker may start') })
    await expect(baker.bake(project, geometry)).rejects.toThrow(
      /8,230 by 6,401 yd.*in centimetres it would be 90 by 70 yd/,
    )
  })

  it('is estimated and baked once the unit is right', async () => {
    const settings = { world: { worldUnitsPerYard: 91.44 } }
    const { project, geometry } = geometryOf(inCentimetres, settings)
    expect(await new Baker(inlineBakers).estimate(project, geometry)).toMatchObject({
      tiles: 20,
      tilesToBake: 20,
    })
    expect(await codesOf(inCentimetres, settings)).toEqual([])
  })
})

describe("2: an agent's height taken for cells", () => {
  const under = (ceiling) => [floor, box([12, ceiling, -1], [18, ceiling + 0.5, 17])]
  const settings = { spawns, routes: [across], bake: { pruneIslands: true } }

  it('cannot occur: a height of 2 is yards, and keeps the agent from under a ceiling of 1.2', async () => {
    const [finding] = await findingsOf(under(1.2), { ...settings, bake: {} })
    expect(finding).toMatchObject({ code: 'route-missing', severity: 'error', subject: 'across' })
    expect(await codesOf(under(3), settings)).toEqual([])
  })

  it('shows the sizes that are really baked', () => {
    const { project } = geometryOf([floor], { agents: [{ heightYards: 1.9, radiusYards: 0.5 }] })
    expect(bakedAgent(project.bake, project.agents[0])).toMatchObject({
      heightYards: 2,
      radiusYards: 0.6,
      climbYards: 0.8,
    })
  })
})

describe('3: a floor turned over by a negative scale', () => {
  const sheet = (x0, x1, y = 0) => ({
    corners: [
      [x0, y, 0],
      [x0, y, 16],
      [x1, y, 16],
      [x1, y, 0],
    ],
    faces: [[0, 1, 2, 3]],
  })

  it('is named, with a flip that mends it', async () => {
    const map = [sheet(0, 15), flipped(sheet(15, 30))]
    const [finding, ...others] = await findingsOf(map, { spawns })
    expect(others).toEqual([])
    expect(finding).toMatchObject({ code: 'floor-faces-down', message: expect.stringContaining('240 yd²') })
    expect(finding.position[0]).toBeGreaterThan(15)
    expect(await codesOf(map, fixed({ spawns, routes: [across] }, finding.fix))).toEqual([])
  })

  it('is named on an upper storey too, where it might pass for a ceiling', async () => {
    const upstairs = [{ id: 'start', position: [3, 5, 8] }]
    const settings = { spawns: upstairs, bake: { pruneIslands: true } }
    expect(await codesOf([floor, sheet(0, 15, 5), flipped(sheet(15, 30, 5))], settings)).toEqual([
      'floor-faces-down',
    ])
  })

  it('is the cause given when the whole map is turned over', async () => {
    await expect(bake([flipped(sheet(0, 30))])).rejects.toThrow(/Its floors face down.*"flipped"/)
    expect(
      await codesOf([flipped(sheet(0, 30))], { spawns, maps: [{ file: 'a.obj', facing: 'flipped' }] }),
    ).toEqual([])
  })

  it('is not claimed of a ceiling, or of the underside of a solid', async () => {
    expect(await codesOf([floor, flipped(sheet(0, 30, 5))], { spawns })).toEqual([])
    for (const base of [0, -1]) {
      const onSlab = [box([8, base, 3], [24, 5, 13]), box([0, -6, 0], [30, 0, 16])]
      expect(await codesOf(onSlab, { spawns, bake: { pruneIslands: true } })).toEqual([])
    }
  })
})

describe('4: a bake that aborts', () => {
  it('does not spoil later bakes, because its worker is replaced', async () => {
    let spawned = 0
    const spawn = () => {
      const isDoomed = spawned++ < 2
      return {
        bake: (jobs) => (isDoomed ? Promise.reject(new Error('Aborted(OOM)')) : bakeTiles(jobs)),
        terminate() {},
      }
    }
    const { project, geometry } = geometryOf([floor])
    const baker = new Baker({ size: 1, spawn })
    await expect(baker.bake(project, geometry)).rejects.toThrow(
      /Two workers in turn died while baking tile \(\d, 0\): Aborted\(OOM\)/,
    )
    expect((await baker.bake(project, geometry))[0].data).toEqual((await bake([floor]))[0].data)
  })
})

describe('5: a tile budget that runs out', () => {
  it('cannot drop tiles: a bake of over 16,384 of them has every one', async () => {
    const length = 16_400 * 1.6
    const strips = Array.from({ length: 20 }, (_, row) =>
      box([0.1, -1, row * 3.2 + 0.4], [length / 20 - 0.1, 0, row * 3.2 + 1.2]),
    )
    const settings = {
      agents: [{ radiusYards: 0 }],
      bake: { tileCells: 16, cellSizeYards: 0.1, minRegionCells: 0 },
    }
    const { navmesh, bakes } = await levelOf(strips, settings)
    expect(bakes[0].stats.tiles).toBe(16_400)
    expect(new Set(navmesh.graph.polygons.map(({ tileIndex }) => tileIndex)).size).toBe(16_400)
    expect(navmesh.findPath([1, 0, 61.6], [length / 20 - 1, 0, 61.6]).status).toBe('complete')
  })

  it('is an error when polygons and tiles cannot all be numbered', async () => {
    const posts = Array.from({ length: 16 }, (_, post) =>
      box([3 + (post % 4) * 4, 0, 2 + (post >> 2) * 3.5], [3.5 + (post % 4) * 4, 3, 2.5 + (post >> 2) * 3.5]),
    )
    const [busy] = (await bake([floor, ...posts]))[0].data.tiles
    expect(referenceBits({ tiles: Array(1000).fill(busy) })).toEqual({ tile: 10, polygon: 12 })
    expect(() => referenceBits({ tiles: Array(2 ** 17).fill(busy) })).toThrow(
      /131,072 tiles Detour can number 32 polygons/,
    )
  })
})

describe('6: heights beyond what voxels can span', () => {
  it('are baked right when they are in different tiles', async () => {
    const { navmesh } = await levelOf([floor, box([60, 4999, 0], [90, 5000, 16])])
    expect(navmesh.nearest([10, 0, 8]).position[1]).toBeCloseTo(0, 1)
    expect(navmesh.nearest([70, 5000, 8]).position[1]).toBeCloseTo(5000, 1)
  })

  it('point at the outlier when they are in one, and bake once bounds leave it out', async () => {
    const map = [floor, withVertex([2, -9000, 2])]
    await expect(bake(map)).rejects.toMatchObject({
      code: 'stray-vertex',
      problems: [{ position: [2, -9000, 2] }],
    })
    expect(
      await codesOf(map, {
        spawns,
        routes: [across],
        bake: { bounds: { min: [-1, -5, -1], max: [31, 5, 17] } },
      }),
    ).toEqual([])
  })
})

describe('7: a broken tile seam', () => {
  const settings = { spawns, routes: [across] }
  const moveSecondTile = (shift) => (data) => ({
    ...data,
    tiles: data.tiles.with(1, new Tile(data.tiles[1]).moved([0, 0, 0], 1, shift).bytes),
  })

  it('is reported, and the path across it is partial', async () => {
    const level = await withNavMesh(await levelOf([floor], settings), moveSecondTile([-0.05, 0, 0]))
    const seam = (await findingsOf(level)).find(({ code }) => code === 'broken-seam')
    expect(seam).toMatchObject({
      severity: 'error',
      message: expect.stringMatching(/For 14\.\d yd two tiles meet on one floor and are not joined/),
    })
    expect(seam.position[0]).toBeCloseTo(19.2)
    expect(level.navmesh.findPath([3, 0, 8], [27, 0, 8]).status).toBe('partial')
  })

  it('is reported when the next tile is missing', async () => {
    const level = await withNavMesh(await levelOf([floor], { spawns }), (data) => ({
      ...data,
      tiles: data.tiles.slice(0, 1),
    }))
    expect(await findingsOf(level)).toMatchObject([
      { code: 'broken-seam', message: expect.stringContaining('stops at the edge of its tile') },
    ])
  })

  it('is not claimed of sound seams on a slope, nor where a wall stands just past one', async () => {
    expect(
      await codesOf([ramp([0, 0, 0], [60, 30, 40], '+x')], {
        spawns: [{ id: 'start', position: [4, 2, 8] }],
      }),
    ).toEqual([])
    expect(await codesOf([box([0, -1, 0], [20.3, 0, 16])], { spawns })).toEqual([])
  })
})

describe('8: floors linked across tiles', () => {
  const storeys = [floor, box([0, 2.6, 0], [30, 3, 16])]
  const settings = {
    spawns: [...spawns, { id: 'upstairs', position: [3, 3, 8] }],
    routes: [{ ...across, to: [27, 3, 8], must: 'not-exist' }],
  }

  it('cannot occur: Detour is given the climb as a length, here and in an export', async () => {
    expect(await codesOf(storeys, settings)).toEqual([])
    const { navmesh, frame } = await levelOf(storeys)
    const inCentimetres = writeDetourFile(navmesh.data, { ...frame, worldUnitsPerYard: 91.44 })
    const [tile] = readDetourFile(inCentimetres, { worldUnitsPerYard: 1, axes: 'y-up' }).data.tiles
    expect(new Tile(tile).agentSizes[2]).toBeCloseTo(0.8 * 91.44)
  })

  it("is reported where a server's climb joins a ramp to the floor beneath it", async () => {
    const gangway = {
      corners: [
        [10, 0, 4],
        [10, 0, 12],
        [30, 6, 12],
        [30, 6, 4],
      ],
      faces: [[0, 1, 2, 3]],
    }
    expect(await codesOf([floor, gangway], { spawns, agents: [{ climbYards: 1.6 }] })).toContain(
      'broken-seam',
    )
    expect(await codesOf([floor, gangway], { spawns })).not.toContain('broken-seam')
  })

  it('is reported in a navmesh whose climb was given in cells', async () => {
    const level = await withNavMesh(await levelOf(storeys, settings), (data) => {
      const tiles = data.tiles.map((bytes) => new Tile(bytes.slice()))
      for (const tile of tiles) tile.agentSizes[2] = 4
      return { ...data, tiles: tiles.map(({ bytes }) => bytes) }
    })
    expect(await codesOf(level)).toEqual(expect.arrayContaining(['route-forbidden', 'broken-seam']))
  })
})

describe('9: navmesh inside solid rock', () => {
  const map = [floor, box([10, -0.5, 3], [20, 6, 13])]

  it('is scenery until something stands in it, and pruning removes it', async () => {
    const findings = await findingsOf(map, { spawns })
    expect(findings).toMatchObject([{ code: 'island', severity: 'note', parts: [{}, {}] }])
    expect(
      (await findingsOf(map, { spawns, markers: [{ id: 'chest', position: [15, 0, 8] }] }))[0],
    ).toMatchObject({
      severity: 'warning',
      message: expect.stringContaining('The marker "chest" stands on it, inside solid geometry.'),
    })

    const pruned = await levelOf(map, fixed({ spawns, routes: [across] }, findings[0].fix))
    expect(await codesOf(pruned)).toEqual([])
    expect(pruned.navmesh.nearest([15, 0, 8])).toBeUndefined()
    expect((await levelOf(map)).navmesh.nearest([15, 0, 8])).toBeDefined()
  })
})

describe('10: degenerate and non-finite data', () => {
  const corrupt = (change) => (data) => {
    const tile = new Tile(data.tiles[0].slice())
    change(tile.vertices)
    return { ...data, tiles: data.tiles.with(0, tile.bytes) }
  }

  it('in the map does not reach the navmesh, and is noted', async () => {
    const map = [floor, withVertex([1, 0, 3])]
    expect(await findingsOf(map, { spawns, routes: [across] })).toMatchObject([
      { code: 'degenerate-triangles', severity: 'note' },
    ])
    expect(meshOf(map).indices).toHaveLength(13 * 3)
  })

  it('in the navmesh is reported', async () => {
    const level = await withNavMesh(
      await levelOf([floor], { spawns }),
      corrupt((vertices) => vertices.copyWithin(0, 3, 6)),
    )
    expect(await codesOf(level)).toContain('degenerate-polygon')
  })

  it('in a file is refused before Detour sees it, and a query with NaN is off the mesh', async () => {
    const { navmesh, frame } = await levelOf([floor])
    const file = writeDetourFile(corrupt((vertices) => (vertices[1] = NaN))(navmesh.data), frame)
    expect(() => readDetourFile(file, frame)).toThrow(/Tile 1 of 2 has a vertex that is not a finite number/)
    expect((await NavMesh.create(navmesh.data)).findPath([NaN, 0, 0], [5, 0, 5]).status).toBe('off-mesh')
  })
})

describe('11: a small hole in the navmesh on stairs', () => {
  const stairs = [
    box([0, -1, 0], [10, 0, 8]),
    ...[1, 2, 3, 4].map((step) => box([9 + step, -1, 0], [step === 4 ? 24 : 10 + step, step * 0.4, 8])),
  ]
  const start = [{ id: 'start', position: [3, 0, 4] }]
  const why = async (map, settings, point) => {
    const level = await levelOf(map, settings)
    return explainSpot(level.project, level.geometry, level, level.project.agents[0], point)
  }

  it('is traced to the stage that removed it, with the measure, and to a change that works', async () => {
    const map = [...stairs, box([11.2, 2.5, 3.7], [11.8, 4, 4.3])]
    const hole = await why(map, { spawns: start }, [11.5, 0.8, 4])
    expect(hole).toMatchObject({
      stage: 'headroom',
      limit: 2,
      message: 'Not walkable: headroom 1.7 yd, the agent needs 2.',
    })
    expect((await why(map, fixed({ spawns: start }, hole.fix), [11.5, 0.8, 4])).stage).toBe('walkable')

    const rim = await why(map, { spawns: start }, [11.5, 0.8, 4.6])
    expect(rim).toMatchObject({
      stage: 'radius',
      message: expect.stringContaining('at that edge, headroom 1.6 yd'),
    })
  })

  it('is not there on sound stairs', async () => {
    expect((await why(stairs, { spawns: start }, [11.5, 0.8, 4])).stage).toBe('walkable')
    expect(await codesOf(stairs, { spawns: start })).toEqual([])
  })
})

describe("12: a fence that a server's climb walks over", () => {
  const fenced = [floor, box([14.8, 0, 0], [15.2, 1.3, 16])]
  const settings = {
    spawns: [...spawns, { id: 'paddock', position: [27, 0, 8] }],
    routes: [{ ...across, to: 'paddock', must: 'not-exist' }],
  }

  it('breaks a route that must not exist, at the fence', async () => {
    const [finding] = await findingsOf(fenced, { ...settings, agents: [{ climbYards: 1.6 }] })
    expect(finding).toMatchObject({
      code: 'route-forbidden',
      message: expect.stringContaining('a step of 1.3 yd'),
    })
    expect(Math.abs(finding.position[0] - 15)).toBeLessThan(0.5)
  })

  it('holds with a lower climb, everywhere or only round the fence', async () => {
    const overrides = [
      {
        id: 'fence',
        outline: [
          [13, 0, -1],
          [13, 0, 17],
          [17, 0, 17],
          [17, 0, -1],
        ],
        climbYards: 0.9,
      },
    ]
    expect(await codesOf(fenced, settings)).toEqual([])
    expect(await codesOf(fenced, { ...settings, agents: [{ climbYards: 1.6 }], overrides })).toEqual([])
  })
})
