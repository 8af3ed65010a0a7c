import { describe, expect, it } from 'vitest'
import { PIECE_SHAPES } from '../../project/index.ts'
import { doorHit, doorsOf, zoneHolds, zonesOf } from '../../runtime/navigation/index.ts'
import { add, dot, toWorld } from '../../space/index.ts'
import { levelOf, projectOf } from '../../testing/index.ts'
import { OBJ, readFiles } from '../../testing/map-files.ts'
import { areaVector, buildGeometry, FLOOR_SIDE, geometryInputsOf, partOf, triangleAt } from './index.ts'

const mesh = await readFiles({ 'a.obj': `o deck\n${OBJ}o mast\nv 0 9 0\nf 1 2 5\n` })
const piece = (more = {}) => ({
  id: 'a',
  position: [0, 0, 0],
  widthYards: 4,
  heightYards: 2,
  depthYards: 6,
  ...more,
})
const frame = { worldUnitsPerYard: 1, axes: 'y-up', origin: [0, 0, 0] }

function built(settings) {
  const project = projectOf(settings)
  return buildGeometry(
    project,
    project.maps.map((entry) => ({ entry, mesh })),
  )
}
const placed = (entry, more = {}) =>
  built({ maps: [{ file: 'a.obj', ...entry }], bake: { gridOrigin: [0, 0, 0] }, ...more })

describe('a piece', () => {
  const VOLUMES = { floor: 48, wall: 48, box: 48, ramp: 24, stairs: 27, pillar: 36.7 }
  it.each(PIECE_SHAPES)('that is a %s is closed and faces outward', (shape) => {
    const geometry = built({ maps: [], pieces: [piece({ shape, position: [5, 7, 9], turnDegrees: 30 })] })
    const triangles = Array.from(geometry.floorSides, (_, at) => triangleAt(geometry, at))
    expect(Math.hypot(...triangles.map(areaVector).reduce(add))).toBeCloseTo(0)
    expect(triangles.reduce((sum, each) => sum + dot(each[0], areaVector(each)) / 3, 0)).toBeCloseTo(
      VOLUMES[shape],
      0,
    )
  })

  it('stands upright and in yards, whatever the world', () => {
    const world = { worldUnitsPerYard: 3, axes: 'z-up' }
    const geometry = built({ world, maps: [], pieces: [piece({ position: [30, 0, 3], turnDegrees: 90 })] })
    expect(geometry.bounds).toEqual({ min: [7, 1, -2], max: [13, 3, 2] })
    expect(toWorld(geometry.frame, [0, 0, 0])).toEqual([0, 0, 0])
  })

  it('leaves every other vertex as it was when it moves', () => {
    const [before, after] = [0, 8].map((x) =>
      built({ pieces: [piece(), piece({ id: 'b', position: [x, 0, 0] })] }),
    )
    expect(after.vertices.subarray(0, -24)).toEqual(before.vertices.subarray(0, -24))
    expect(after.vertices).not.toEqual(before.vertices)
    expect(after.indices).toEqual(before.indices)
  })

  it.each(['stairs', 'ramp'])('that is %s leads up to a ledge', async (shape) => {
    const floor = piece({ id: 'floor', shape: 'floor', widthYards: 30, depthYards: 30 })
    const pieces = [floor, piece({ shape }), piece({ id: 'ledge', position: [0, 0, -6] })]
    const { navmesh } = await levelOf([], { pieces })
    const { status, points } = navmesh.findPath([0, 0, 10], [0, 2, -6])
    expect(status).toBe('complete')
    expect(points.at(-1)[1]).toBeGreaterThan(1.9)
  })
})

describe('a map', () => {
  it('is mirrored, scaled, turned and moved, with its floor still up', () => {
    const geometry = placed({ mirror: true, unitsPerYard: 0.5, turnDegrees: 90, position: [100, 0, 0] })
    expect(geometry.bounds).toEqual({ min: [100, 2, 0], max: [106, 18, 4] })
    expect(areaVector(triangleAt(geometry, 0))[1]).toBe(12)
  })

  it('can leave an object out, or make it non-walkable', () => {
    const geometry = placed({
      objects: [
        { name: 'mast', baked: false },
        { name: 'deck', walkable: false },
      ],
    })
    expect([...geometry.floorSides]).toEqual([FLOOR_SIDE.neither, FLOOR_SIDE.neither])
    expect(geometry.bounds.max).toEqual([2, 1, 3])
    expect(geometry.parts[1]).toMatchObject({ name: 'mast', start: 2, end: 2 })
  })

  it('is not built again for a hidden object', () => {
    const inputs = (objects) => geometryInputsOf(projectOf({ maps: [{ file: 'a.obj', objects }] }))
    expect(inputs([{ name: 'deck', hidden: true }])).toEqual(inputs([]))
  })
})

it('tells which object or piece a triangle belongs to', () => {
  const geometry = placed({}, { pieces: [piece()] })
  expect([1, 2, 3, 14, 15].map((triangle) => partOf(geometry, triangle)?.name)).toEqual([
    'deck',
    'mast',
    'a',
    'a',
    undefined,
  ])
  expect(partOf(geometry, 3)).toMatchObject({ list: 'pieces', index: 0 })
})

it('finds where a way meets a turned door', () => {
  const [door] = doorsOf(projectOf({ doors: [piece({ depthYards: 1, turnDegrees: 90 })] }), frame)
  expect(doorHit(door, [-5, 1, 0], [5, 1, 0])).toBeCloseTo(0.45)
  expect(doorHit(door, [-5, 1, 2.2], [5, 1, 2.2])).toBeUndefined()
  expect(doorHit(door, [-5, 1, 2.2], [5, 1, 2.2], 0.5)).toBeCloseTo(0.4)
  expect(doorHit(door, [-5, 3, 0], [5, 3, 0])).toBeUndefined()
  expect(doorHit(door, [0, 1, 0], [5, 1, 0])).toBe(0)
})

it('holds feet in a zone only on its own storey', () => {
  const [zone] = zonesOf(
    projectOf({
      zones: [
        {
          id: 'a',
          outline: [
            [0, 0, 0],
            [9, 0, 0],
            [0, 0, 9],
          ],
        },
      ],
    }),
    frame,
  )
  expect(
    [
      [1, -0.2, 1],
      [8, 0, 8],
      [1, 5, 1],
    ].map((feet) => zoneHolds(zone, feet)),
  ).toEqual([true, false, false])
})
