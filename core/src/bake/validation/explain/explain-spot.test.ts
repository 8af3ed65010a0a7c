import { expect, it } from 'vitest'
import { box, levelOf, ramp } from '../../../testing/index.ts'
import { fixed, flipped } from '../testing/findings.ts'
import { explainSpot } from './explain-spot.ts'

const floor = box([0, -1, 0], [18, 0, 16])
const square = [
  [6, 0, 6],
  [6, 0, 12],
  [12, 0, 12],
  [12, 0, 6],
]
const sheet = {
  corners: [
    [20, 0, 0],
    [20, 0, 16],
    [30, 0, 16],
    [30, 0, 0],
  ],
  faces: [[0, 1, 2, 3]],
}
const steep = ramp([6, 0, 2], [12, 7.5, 14], '+x')
const spawns = [{ id: 'start', position: [2, 0, 2] }]

async function why(map, settings, point) {
  const level = await levelOf(map, settings)
  return explainSpot(level.project, level.geometry, level, level.project.agents[0], point)
}

it.each([
  [
    'slope',
    [floor, steep],
    {},
    [9, 3.75, 8],
    /slope 51\.3°, the agent walks up to 45°/,
    'Set agents[0].slopeDegrees to 52',
  ],
  [
    'slope',
    [floor, ramp([6, 0, 2], [12, 3, 14], '+x')],
    { overrides: [{ id: 'o', outline: square, slopeDegrees: 20 }] },
    [9, 1.5, 9],
    /26\.6°.* up to 20°/,
    'Set overrides[0].slopeDegrees to 27',
  ],
  ['facing', [floor, flipped(sheet)], {}, [25, 0, 8], /its face points down/, 'Set maps[0].facing to "both"'],
  [
    'headroom',
    [floor, box([5, 1.7, 5], [11, 2.2, 11])],
    {},
    [8, 0, 8],
    /headroom 1\.7 yd, the agent needs 2\./,
    'Set agents[0].heightYards to 1.6',
  ],
  [
    'headroom',
    [box([0, -1, 0], [18, 0.05, 16]), box([5, 2.15, 5], [11, 3, 11])],
    {},
    [8, 0.05, 8],
    /headroom 1\.8 yd in voxels \(2\.1 in the map\)/,
    'Set bake.cellHeightYards to 0.1',
  ],
  [
    'ledge',
    [floor, box([9.1, 0, 0], [18, 1.2, 16])],
    {},
    [9.2, 1.2, 8],
    /a drop of 1\.2 yd, the agent climbs 0\.8/,
    'Set agents[0].climbYards to 1.2',
  ],
  [
    'radius',
    [floor, box([9.1, 0, 0], [18, 1.2, 16])],
    {},
    [8.6, 0, 8],
    /at that edge, a drop of 1\.2 yd/,
    'Set agents[0].climbYards to 1.2',
  ],
  [
    'radius',
    [floor, box([9.1, 0, 0], [10, 5, 16])],
    {},
    [8.6, 0, 8],
    /0\.45 yd from a wall, and the agent's radius is 0\.6/,
    'Set agents[0].radiusYards to 0.3',
  ],
  [
    'area',
    [floor],
    { areas: [{ id: 'lava', walkable: false }], areaVolumes: [{ id: 'pit', area: 'lava', outline: square }] },
    [9, 0, 9],
    /"pit", whose area "lava"/,
    'Set areas[0].walkable to true',
  ],
  [
    'bounds',
    [floor],
    { bake: { bounds: { min: [0, -2, 0], max: [9, 2, 16] } } },
    [12, 0, 8],
    /outside the bake bounds/,
    'Remove bake.bounds',
  ],
  [
    'region',
    [floor, box([6, 0, 6], [9.3, 1.5, 9.3])],
    {},
    [7.6, 1.5, 7.6],
    /patch of ground is 3\.24 yd², and the smallest that is kept is 5\.76/,
    'Set bake.minRegionCells to 6',
  ],
  [
    'pruned',
    [floor, sheet],
    { spawns, bake: { pruneIslands: true } },
    [25, 0, 8],
    /no spawn reaches it/,
    'Set bake.pruneIslands to false',
  ],
])(
  'names the stage (%s), measures it, and offers a change that works',
  async (stage, map, settings, point, message, title) => {
    const explanation = await why(map, settings, point)
    expect(explanation).toMatchObject({ stage, message: expect.stringMatching(message), fix: { title } })
    expect(['walkable', 'island']).toContain((await why(map, fixed(settings, explanation.fix), point)).stage)
  },
)

it('offers no change where none would work', async () => {
  const wall = await why([floor, box([9, 0, 0], [10, 5, 16])], {}, [9, 2.5, 8])
  expect(wall).toMatchObject({ stage: 'slope', measured: 90, fix: undefined })
})

it('tells walkable ground from an island, and from thin air', async () => {
  expect((await why([floor, sheet], { spawns }, [9, 1, 8])).stage).toBe('walkable')
  expect((await why([floor, sheet], { spawns }, [25, 0, 8])).stage).toBe('island')
  expect((await why([floor], {}, [9, 30, 8])).stage).toBe('no-surface')
})
