import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { heightsWithin } from '../bake/opened/index.ts'
import { explainSpot } from '../bake/validation/index.ts'
import { prismHolds, prismOf } from '../runtime/navigation/index.ts'
import { add, toLocal } from '../space/index.ts'
import { box, ramp } from '../testing/index.ts'
import { blocking, openedProject, outlineOf, serverTilesOf } from '../testing/server/index.ts'
import { exporterOf } from './index.ts'

// Tiles of 32 yd. A chasm runs across the middle one of three, and a bridge hangs over the first.
const LAND = [
  box([0, -1, 0], [44, 0, 30]),
  box([50, -1, 0], [90, 0, 30]),
  box([4, 9, 10], [28, 10, 20]),
  ramp([70, 0, 0], [90, 8, 30], '+x'),
]
const tiles = await serverTilesOf(LAND)
const [FIRST, MIDDLE] = ['5294040.mmtile', '5294039.mmtile']
const JUMP = { links: [{ id: 'jump', from: [42, 0, 15], to: [52, 0, 15] }] }

async function exported(files, settings, folder = {}) {
  const opened = await openedProject(files, settings)
  const { project, pipeline } = opened
  const warnings = []
  const written = await exporterOf('mmtile').export({
    project,
    read: pipeline.read,
    readBeside: async (name) => folder[name],
    bake: () => pipeline.bake(project),
    onWarning: ({ code, message }) => warnings.push(`${code}: ${message}`),
  })
  return { ...opened, written, warnings }
}

const statusOn = ({ level }) => level.navmesh.server.findPath([5, 0, 5], [60, 0, 5]).status

it.each([
  [{ headerBytes: 20 }, MIDDLE],
  [{ headerBytes: 56 }, MIDDLE],
  [{ isMaster: true, server: 'trinitycore' }, '0529_40_39.mmtile'],
])('a link changes its own tile alone, in the version that it came in: %j', async (layout, name) => {
  const original = await serverTilesOf(LAND, layout)
  const fixed = await exported(original, JUMP)
  expect([statusOn(await openedProject(original)), statusOn(fixed)]).toEqual(['partial', 'complete'])
  expect(Object.keys(fixed.written)).toEqual([name])

  const [before, after, header] = [original[name], Buffer.from(fixed.written[name]), layout.headerBytes ?? 20]
  expect(after.readUInt32LE(12)).toBe(after.length - header)
  expect(Buffer.from(after.subarray(0, header)).fill(0, 12, 16)).toEqual(
    Buffer.from(before.subarray(0, header)).fill(0, 12, 16),
  )
  // Two vertices, a polygon, the link itself, and room for four joins of 16 bytes.
  expect(after.length - before.length).toBe(2 * 12 + 32 + 36 + 4 * 16)

  const deployed = { ...original, ...fixed.written }
  expect(statusOn(await openedProject(deployed))).toBe('complete')
  expect((await exported(deployed, JUMP)).written).toEqual({})
})

it('a link may end in the next tile, and lead one way', async () => {
  const { level } = await openedProject(tiles, {
    links: [{ id: 'drop', from: [26, 10, 15], to: [60, 0, 15], twoWay: false }],
  })
  const ends = [
    [10, 10, 15],
    [66, 0, 15],
  ]
  expect([ends, ends.toReversed()].map((way) => level.navmesh.server.findWalk(...way).status)).toEqual([
    'complete',
    'partial',
  ])
})

it('refuses a link that a server would drop', async () => {
  for (const to of [
    [47, 0, 15],
    [66, 0, 15],
  ])
    await expect(exported(tiles, { links: [{ id: 'far', from: [5, 0, 5], to }] })).rejects.toThrow(
      '"far" does not connect',
    )
})

it("leaves out, with a word, a link of a continent's other window", async () => {
  const navmesh = { file: 'navmesh/529.mmap', tiles: [FIRST], window: { min: [40, 40], max: [40, 40] } }
  const { written, warnings } = await exported(tiles, {
    navmesh,
    ...JUMP,
    ...blocking(outlineOf([10, 2, 20, 8])),
  })
  expect([Object.keys(written), warnings]).toEqual([
    [FIRST],
    [expect.stringContaining('"jump" starts outside')],
  ])
})

describe('a blocked area', () => {
  it.each([[[0, 0, 0]], [[-9000, 40, 16_000]]])(
    'takes its own ground and no other, at %j',
    async (origin) => {
      const original = await serverTilesOf(LAND, { origin, tilesBefore: origin[2] ? 300 : 0 })
      // An arrowhead across the seam of two tiles, and under the bridge.
      const outline = [
        [9, 0, 4],
        [39, 0, 13],
        [11, 0, 27],
        [19, 0, 14],
      ].map((corner) => add(corner, origin))
      const { written, warnings } = await exported(original, blocking(outline))
      expect([Object.keys(written).sort(), warnings]).toEqual([[MIDDLE, FIRST], []])

      const { navmesh, frame } = (await openedProject({ ...original, ...written })).level
      const prism = prismOf({ outline, heightYards: 4 }, frame)
      const local = (point) => toLocal(frame, add(point, origin))
      const isOpen = (point) =>
        navmesh.nearest(local(point), { sideYards: 0.01, upDownYards: 1 }) !== undefined
      const points = fc.sample(
        fc.noBias(fc.tuple(fc.integer({ min: 20, max: 420 }), fc.integer({ min: 20, max: 280 }))),
        { seed: 1, numRuns: 600 },
      )
      let blocked = 0
      for (const [x, z] of points.map((point) => point.map((tenths) => tenths / 10))) {
        const around = [
          [-0.15, 0],
          [0.15, 0],
          [0, -0.15],
          [0, 0.15],
        ].map(([dx, dz]) => prismHolds(prism, local([x + dx, 1, z + dz]), 0))
        if (new Set(around).size > 1) continue
        expect(isOpen([x, 0, z]), `${x}, ${z}`).toBe(!around[0])
        if (around[0]) blocked++
        else expect(navmesh.server.findPath(local([2, 0, 2]), local([x, 0, z])).status).toBe('complete')
      }
      expect(blocked).toBeGreaterThan(80)
      expect(isOpen([22, 10, 14])).toBe(true)
    },
  )

  it('is named by why, and a later walkable volume gives ground back', async () => {
    const { areas, areaVolumes } = blocking(outlineOf([10, -1, 20, 31]))
    const gap = { id: 'gap', area: 'road', outline: outlineOf([9, 22, 21, 26]) }
    const across = ({ level }) => level.navmesh.server.findPath([5, 0, 5], [30, 0, 5]).status
    const walled = await openedProject(tiles, { areas, areaVolumes })
    const gapped = await openedProject(tiles, {
      areas: [...areas, { id: 'road' }],
      areaVolumes: [...areaVolumes, gap],
    })
    expect([across(walled), across(gapped)]).toEqual(['partial', 'complete'])
    const { project, geometry, level } = walled
    expect(explainSpot(project, geometry, level, project.agents[0], [15, 0.3, 5]).message).toContain(
      '"block" blocks it',
    )
  })

  it('says so if it misses the navmesh, or is too low for its own outline', async () => {
    const missed = await exported(tiles, blocking(outlineOf([10, 2, 20, 8], 30)))
    expect(missed.written).toEqual({})
    expect(missed.warnings).toEqual([
      expect.stringContaining('blocks nothing'),
      expect.stringContaining('no-changed-tiles'),
    ])
    const fine = await serverTilesOf(LAND, { bake: { tileCells: 16 } })
    const low = await exported(fine, blocking(outlineOf([66, 4, 89, 26]), 1))
    expect(low.warnings).toEqual([expect.stringContaining('does not block all the ground')])
  })
})

it('a drawn block is fitted to the ground in its outline, and not to a bridge over it', async () => {
  const { geometry } = await openedProject(tiles)
  const tops = [outlineOf([2, 2, 30, 28]), outlineOf([60, -1, 91, 31])].map(
    (outline) => heightsWithin(geometry, outline)[1],
  )
  expect(tops.map(Math.round)).toEqual([0, 8])
})

describe('a folder that has tiles', () => {
  it('gets the original back, byte for byte, for a fix that is taken back', async () => {
    const { written: earlier } = await exported(tiles, JUMP)
    const { written, warnings } = await exported(tiles, blocking(outlineOf([10, 2, 20, 8])), earlier)
    expect(Object.keys(written).sort()).toEqual([MIDDLE, FIRST])
    expect(Buffer.compare(written[MIDDLE], tiles[MIDDLE])).toBe(0)
    expect(warnings).toEqual([expect.stringContaining('tiles-restored')])
  })

  it("keeps another generator's", async () => {
    const other = await serverTilesOf(LAND, { headerBytes: 56 })
    await expect(exported(tiles, JUMP, other)).rejects.toThrow('which Drover did not write')
    expect(Object.keys((await exported(tiles, JUMP, { [FIRST]: other[FIRST] })).written)).toEqual([MIDDLE])
  })
})
