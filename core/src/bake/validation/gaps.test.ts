import { describe, expect, it } from 'vitest'
import { box, levelOf, pillar } from '../../testing/index.ts'
import { codesOf, findingsOf, fixed } from './testing/findings.ts'

const floor = box([0, -1, 0], [30, 0, 16])
const farFloor = (x, y = 0) => box([x, y - 1, 0], [x + 10, y, 16])
const spawns = [{ id: 'start', position: [3, 0, 8] }]
const bothSides = [...spawns, { id: 'beyond', position: [27, 0, 8] }]
const plank = (toX, width = 1.4) => box([30, -0.2, 8 - width / 2], [toX, 0, 8 + width / 2])
const doorway = (width, height = 4, x = 14) => [
  floor,
  box([x, 0, 0], [x + 1, 5, 8.1 - width / 2]),
  box([x, 0, 8.1 + width / 2], [x + 1, 5, 16]),
  box([x, height, 0], [x + 1, 5, 16]),
]
const stairs = (count, rise, tread, width) => [
  floor,
  farFloor(30 + count * tread, count * rise),
  ...Array.from({ length: count }, (_, step) =>
    box([30 + step * tread, -1, 8 - width / 2], [30 + (step + 1) * tread, (step + 1) * rise, 8 + width / 2]),
  ),
]
const slats = Array.from({ length: 8 }, (_, slat) => box([30.55 + slat, -0.2, 5], [31 + slat, 0, 11]))
const bend = [box([35, -1, 20], [45, 0, 36]), plank(40), box([38.6, -0.2, 8.7], [40, 0, 20])]

describe('missing navmesh', () => {
  it.each([
    ['a doorway', doorway(1.3), [14, 15], [27, 0, 8]],
    ['a doorway on a seam between tiles', doorway(1.3, 4, 18.7), [18.7, 19.7], [27, 0, 8]],
    ['a plank', [floor, farFloor(35), plank(35)], [30, 35], [40, 0, 8]],
    ['a bridge over four tiles', [floor, farFloor(110), plank(110)], [30, 110], [115, 0, 8]],
    ['a bridge with a bend', [floor, ...bend], [30, 40], [40, 0, 28]],
    ['a bridge of slats', [floor, farFloor(38), ...slats], [30, 38], [43, 0, 8]],
    ['narrow stairs', stairs(10, 0.3, 0.5, 1.4), [30, 35], [40, 3, 8]],
    ['steep stairs', stairs(8, 0.5, 0.3, 4), [30, 32.4], [37, 4, 8]],
    ['steps that only rounding makes too high', stairs(4, 0.85, 1, 4), [29.5, 34], [39, 3.4, 8]],
  ])('is found once on %s, with a fix that gives a path', async (_, map, [fromX, toX], goal) => {
    const findings = await findingsOf(map, { spawns })
    expect(findings).toMatchObject([
      { code: 'missing-navmesh', remedy: expect.stringContaining('Drover tried that') },
      { code: 'island', severity: 'warning', message: expect.stringContaining('A player can walk onto it') },
    ])
    expect(findings[0].position[0]).toBeGreaterThanOrEqual(fromX)
    expect(findings[0].position[0]).toBeLessThanOrEqual(toX)
    const mended = await levelOf(map, fixed({ spawns }, findings[0].fix))
    expect(mended.navmesh.findPath([3, 0, 8], goal).status).toBe('complete')
  })

  it('is found beyond another, on ground that only a body reaches', async () => {
    const map = [...doorway(1.3), ...doorway(1.3, 4, 22).slice(1)]
    expect(await codesOf(map, { spawns })).toEqual(['missing-navmesh', 'missing-navmesh', 'island', 'island'])
  })

  it('is found where it leads nowhere, or to ground that was pruned', async () => {
    expect(await findingsOf([floor, plank(40)], { spawns })).toMatchObject([
      { code: 'missing-navmesh', message: expect.stringContaining('No bot can follow') },
    ])
    expect(await codesOf(doorway(1.3), { spawns, bake: { pruneIslands: true } })).toEqual(['missing-navmesh'])
  })

  it('is not claimed of sound stairs, of steps that are too high, or of ground that is left out on purpose', async () => {
    const outline = [
      [12, 0, -1],
      [12, 0, 17],
      [17, 0, 17],
      [17, 0, -1],
    ]
    const blocked = {
      areas: [{ id: 'lava', walkable: false }],
      areaVolumes: [{ id: 'moat', area: 'lava', outline }],
    }
    expect(await codesOf(stairs(10, 0.3, 0.5, 4), { spawns })).toEqual([])
    expect(await codesOf(stairs(4, 1.2, 1, 4), { spawns })).toEqual(['island'])
    expect(await codesOf([floor], { spawns: bothSides, ...blocked })).toEqual([])
    expect(
      await codesOf([floor], { spawns, bake: { bounds: { min: [0, -2, 0], max: [12, 4, 16] } } }),
    ).toEqual([])
  })

  it('is not claimed of the thin margin that an agent with no radius leaves', async () => {
    const agents = [{ id: 'point', radiusYards: 0 }]
    expect(await codesOf([box([0, -1, 0], [40, 0, 20])], { spawns, agents })).toEqual([])
  })

  it('stays waived by a waiver of the narrow gap that it was', async () => {
    const waivers = [{ code: 'narrow-gap', agent: 'default', position: [14.35, 0, 8.1], reason: 'For rats' }]
    expect(await findingsOf(doorway(1.3), { spawns: bothSides, waivers })).toMatchObject([
      { code: 'missing-navmesh', waived: 'For rats' },
    ])
  })
})

describe('gaps that the agent just fails to pass', () => {
  it('are reported with their width', async () => {
    const findings = await findingsOf(doorway(1), { spawns: bothSides })
    expect(findings).toMatchObject([
      { code: 'narrow-gap', message: expect.stringContaining('A gap 1 yd wide') },
    ])
    expect(findings[0].position[0]).toBeGreaterThanOrEqual(14)
    expect(findings[0].position[0]).toBeLessThanOrEqual(15)
  })

  it('are reported with their height', async () => {
    expect(await findingsOf(doorway(4, 1.8), { spawns: bothSides })).toMatchObject([
      { code: 'narrow-gap', message: expect.stringContaining('A gap 1.8 yd high') },
    ])
  })

  it('include a plank that is just too narrow to stand on', async () => {
    expect(await codesOf([floor, farFloor(35), plank(35, 1)], { spawns })).toEqual(['narrow-gap', 'island'])
  })

  it('are not reported when wide enough, hopeless, or easy to walk round', async () => {
    expect(await codesOf(doorway(3), { spawns })).toEqual([])
    expect(await codesOf(doorway(0.4), { spawns: bothSides })).toEqual([])
    expect(
      await codesOf([floor, pillar([15, 0, 7], 0.5, 4), pillar([15, 0, 9.3], 0.5, 4)], { spawns }),
    ).toEqual([])
  })
})
