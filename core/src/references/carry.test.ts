import { expect, test } from 'vitest'
import { buildGeometry, doorSolid } from '../bake/geometry/index.ts'
import { readMap } from '../map/index.ts'
import { doorsOf } from '../runtime/navigation/index.ts'
import { applyEdits } from '../settings/index.ts'
import { boundsOf, toLocal, vertexAt } from '../space/index.ts'
import { encodeText } from '../text/index.ts'
import { carrierOf, movesTheGround } from './carry.ts'
import { KEEP, read } from './testing/keep.ts'
import { unitChangeBetween } from './unit-change.ts'

const [PROJECT, RAID] = ['drover.json', 'scenarios/raid.json']
/** A floor 40 by 20. Its first loose corner is the spawn, and its second is where the player stands. */
const OBJ = 'v -8 0 2\nv 1 0 2\nv 0 0 0\nv -20 0 -10\nv -20 0 10\nv 20 0 10\nv 20 0 -10\nf 1 2 3\nf 4 5 6 7\n'
const mesh = await readMap('keep.obj', async () => encodeText(OBJ))

const geometryOf = (project) =>
  buildGeometry(
    project,
    project.maps.map((entry) => ({ entry, mesh })),
  )
const editsOf = (values) =>
  Object.entries(values).map(([keys, value]) => ({
    path: keys.split('.').map((key) => (/\d/.test(key) ? Number(key) : key)),
    value,
  }))
const setting = (values, texts = KEEP) => ({
  ...texts,
  [PROJECT]: applyEdits(texts[PROJECT], editsOf(values)),
})

function carried(values, texts = KEEP) {
  const after = carrierOf(texts, geometryOf(read(texts, PROJECT)))(setting(values, texts)[PROJECT])
  return { texts: after, project: read(after, PROJECT), raid: read(after, RAID) }
}

const near = (position) => position.map((part) => expect.closeTo(part, 2))
const piece = (position, side) => ({
  id: 'floor',
  shape: 'floor',
  position,
  widthYards: side,
  heightYards: 1,
  depthYards: side,
})

test('a map at twice the size takes every position of every file along', () => {
  const { texts, project, raid } = carried({ 'maps.0.unitsPerYard': 0.5 })
  const positionsIn = (text) => [...text.matchAll(/\[-?\d[^\]]*\]/g)].flatMap(([list]) => JSON.parse(list))
  for (const file of Object.keys(KEEP))
    expect(positionsIn(texts[file])).toEqual(positionsIn(KEEP[file]).map((part) => part * 2))
  expect(project.doors[0]).toMatchObject({ widthYards: 6, heightYards: 8, depthYards: 1, turnDegrees: 0 })
  expect(project.zones[0].heightYards).toBe(8)
  expect(raid.events[0].headingDegrees).toBe(30)
  expect(texts[PROJECT] + texts[RAID]).toMatch(/\/\/ The keep[^]*\/\* home \*\/[^]*\/\/ Walk in/)
})

test.each([
  { 'maps.0.unitsPerYard': 91.44 },
  { 'maps.0.up': 'z' },
  { 'maps.0.mirror': true },
  { 'world.worldUnitsPerYard': 0.9144 },
  { 'world.axes': 'wow' },
  { 'world.axes': 'z-up', 'world.worldUnitsPerYard': 3, 'maps.0.unitsPerYard': 2 },
])('after %j, markup and actors are on the same vertices of a map that is moved and turned', (values) => {
  // A quarter turn takes (x, y, z) to (z, y, -x).
  const texts = setting({
    'maps.0.position': [100, 5, 50],
    'maps.0.turnDegrees': 90,
    'spawns.0.position': [102, 5, 58],
  })
  texts[RAID] = texts[RAID].replace('[1, 0, 2]', '[102, 5, 49]')
  const { project, raid } = carried(values, texts)
  const { frame, vertices } = geometryOf(project)
  expect(toLocal(frame, project.spawns[0].position)).toEqual(near(vertexAt(vertices, 0)))
  expect(toLocal(frame, raid.actors[0].position)).toEqual(near(vertexAt(vertices, 1)))
})

test('a map in world units keeps its coordinates when the unit changes, and its door still fits', () => {
  const { texts, project } = carried({ 'world.worldUnitsPerYard': 2 })
  expect(texts[RAID]).toBe(KEEP[RAID])
  expect(project.doors[0]).toMatchObject({ position: [5, 0, 1], widthYards: 1.5 })
})

test.each([
  ['pieces', { maps: [], pieces: [piece([4, 0, 0], 40)] }],
  [
    'maps with units of their own',
    { 'maps.0.unitsPerYard': 1, 'maps.1': { file: 'b.obj', unitsPerYard: 1, position: [40, 0, 0] } },
  ],
])('a level of %s is the same level in another world', (_, values) => {
  const texts = setting(values)
  const before = geometryOf(read(texts, PROJECT))
  const { project, raid } = carried({ 'world.worldUnitsPerYard': 100, 'world.axes': 'z-up' }, texts)
  expect(geometryOf(project).vertices).toEqual(before.vertices)
  expect(raid.actors[0].position).toEqual([100, -200, 0])
  expect(project.doors[0].widthYards).toBe(3)
})

test('from z-up to wow, a Z-up map keeps its coordinates, so doors and headings turn with it', () => {
  const texts = setting({ 'world.axes': 'z-up', 'maps.0.up': 'z' })
  const { project, raid } = carried({ 'world.axes': 'wow' }, texts)
  const frame = { ...project.world, origin: project.doors[0].position }
  // Its width lay along the world's X, which is now the local Z.
  expect(boundsOf(doorSolid(doorsOf(project, frame)[0]).corners.flat()).max).toEqual(near([0.25, 4, 1.5]))
  expect(raid.actors[0].position).toEqual([1, 0, 2])
  expect(raid.events[0].headingDegrees).toBe(120)
})

test('of several maps, each takes only what stands on it, be it upstairs or off its edge', () => {
  const texts = setting({
    'maps.1': { file: 'b.obj', position: [10, 6, 0] },
    'links.0.to': [12, 6, 2],
    'markers.0.position': [31, 6, 0],
  })
  const { project, texts: after } = carried({ 'maps.1.unitsPerYard': 0.5 }, texts)
  expect(project.links[0]).toMatchObject({ from: [1, 0, 1], to: [14, 6, 4] })
  expect(project.markers[0].position).toEqual([52, 6, 0])
  expect(project.bake).toEqual(read(texts, PROJECT).bake)
  expect(after[RAID]).toBe(KEEP[RAID])
  expect(() => carrierOf(texts, undefined)).toThrow('which map')
})

test('a piece on a map goes with it, but a level of pieces does not go with a prop', () => {
  const bridged = carried({ 'maps.0.unitsPerYard': 0.5 }, setting({ pieces: [piece([4, 1, 0], 2)] }))
  expect(bridged.project.pieces[0]).toMatchObject({ position: [8, 2, 0], widthYards: 4 })
  const blockedOut = setting({ pieces: [piece([4, 0, 0], 200)] })
  expect(carried({ 'maps.0.unitsPerYard': 0.5 }, blockedOut).texts).toEqual(
    setting({ 'maps.0.unitsPerYard': 0.5 }, blockedOut),
  )
})

test('what stands on an opened navmesh stays there while a map is fitted to it', () => {
  const texts = setting({ navmesh: { file: 'navmesh/a.bin' } })
  expect(carried({ 'maps.0.unitsPerYard': 0.5 }, texts).texts).toEqual(
    setting({ 'maps.0.unitsPerYard': 0.5 }, texts),
  )
})

test('a slip to a tiny scale and back loses no position', () => {
  const { texts } = carried({ 'maps.0.unitsPerYard': 9144 })
  expect(carried({ 'maps.0.unitsPerYard': 1 }, texts).raid.actors[2].position).toEqual([
    expect.closeTo(9, 3),
    0,
    0,
  ])
})

test('a map that is exported again in centimetres keeps what stands on it, and a map that has grown is no such export', () => {
  const boundsAt = (size) => ({ min: [-20 * size, 0, -10 * size], max: [20 * size, 0, 10 * size] })
  expect(unitChangeBetween(boundsAt(1), boundsAt(2))).toBeUndefined()
  const factor = unitChangeBetween(boundsAt(1), boundsAt(91.44))
  const texts = carrierOf(KEEP, undefined)(setting({ 'world.worldUnitsPerYard': 91.44 })[PROJECT], {
    index: 0,
    factor,
  })
  expect(read(texts, PROJECT).doors[0]).toMatchObject({ position: [457.2, 0, 91.44], widthYards: 3 })
})

test('a file with an error stops the change', () => {
  expect(() => carried({ 'maps.0.up': 'z' }, { ...KEEP, [RAID]: '{' })).toThrow(`${RAID} cannot follow`)
})

test('moving or turning a map carries nothing', () => {
  const moves = (values) => movesTheGround(read(KEEP, PROJECT), read(setting(values), PROJECT))
  expect(moves({ 'maps.0.position': [1, 0, 0], 'maps.0.turnDegrees': 5 })).toBe(false)
  expect(moves({ 'maps.0.unitsPerYard': 2 })).toBe(true)
})
