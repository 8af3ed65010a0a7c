import { readFileSync } from 'node:fs'
import { importNavMesh, NavMeshQuery } from 'recast-navigation'
import { describe, expect, test } from 'vitest'
import { bot, play } from '../../analysis/testing/play.ts'
import { Baker, inlineBakers } from '../../bake/tiles/index.ts'
import { explainSpot, testPath } from '../../bake/validation/index.ts'
import { loadLevel } from '../../crowd.ts'
import { exporterOf } from '../../exporters/index.ts'
import { box, geometryOf, levelOf, ramp } from '../../testing/index.ts'
import { cutFaults } from './testing/cut-faults.ts'

const door = (id, x, z, more) => ({
  id,
  position: [x, 0, z],
  widthYards: 4,
  heightYards: 3,
  depthYards: 0.3,
  ...more,
})
/** A wall along z = 19.2, a tile's border, with doorways at x = 6 and x = 30, and a walkway on top. */
const ROOMS = [
  box([0, -1, 0], [36, 0, 36]),
  ...[0, 8, 32].map((x, at) => box([x, 0, 18.7], [[4, 28, 36][at], 3, 19.7])),
  box([0, 3, 16], [36, 3.3, 22]),
]
const [SOUTH, NORTH] = [
  [6, 0, 10],
  [6, 0, 30],
]
const doorsWith = (near, far) => [door('near', 6, 19.2, { open: near }), door('far', 30, 19.2, { open: far })]

describe('two rooms with two doors', async () => {
  const level = await levelOf(ROOMS, {
    doors: doorsWith(false, false),
    spawns: [{ id: 's', position: SOUTH }],
  })
  const { navmesh, project, geometry, frame } = level
  const closing = (...ids) => navmesh.withDoors({ closed: new Set(ids) })

  test('a path goes through an open door, round a closed one, and stops before it if it must', () => {
    expect(closing('far').findPath(SOUTH, NORTH).lengthYards).toBeCloseTo(20, 1)
    expect(closing('near').findPath(SOUTH, NORTH).lengthYards).toBeGreaterThan(48)
    const { status, points, message } = testPath(navmesh, frame, SOUTH, NORTH)
    expect([status, message]).toEqual(['partial', expect.stringContaining('closed door "near"')])
    expect(points.at(-1)[2]).toBeCloseTo(19.2 - 0.15 - 0.6, 1)
  })

  test('the ground over a door stays open', () => {
    expect(navmesh.raycast([2, 3.3, 19.2], [34, 3.3, 19.2]).blocked).toBe(false)
  })

  test('views with other doors closed do not disturb one another', () => {
    const views = [navmesh, closing(), navmesh, navmesh.open, closing('far')]
    expect(views.map((view) => view.raycast(SOUTH, NORTH).blocked)).toEqual([true, false, true, false, false])
  })

  test.each([
    [[6, 0, 19.2], 'door', 'Not walkable while the door "near" is closed'],
    [NORTH, 'door', 'no spawn reaches it while the door "near" is closed'],
    [[6, 0, 14], 'walkable', 'walkable'],
  ])('why at %j says %s', (point, stage, words) => {
    expect(explainSpot(project, geometry, level, project.agents[0], point)).toMatchObject({
      stage,
      message: expect.stringContaining(words),
    })
  })

  test('a game closes and opens them in stock Detour by the flags and the list that are exported', async () => {
    const bake = async () => ({ geometry, agents: level.bakes })
    const files = await exporterOf('detour').export({ fileName: 'n.bin', project, bake })
    const { flags, doors } = JSON.parse(files['n.doors.json'])
    const { navMesh } = importNavMesh(files['n.bin'])
    const query = new NavMeshQuery(navMesh)
    const endZ = () => query.computePath({ x: 6, y: 0, z: 10 }, { x: 6, y: 0, z: 30 }).path.at(-1).z
    expect(endZ()).toBe(30)
    query.defaultFilter.excludeFlags = flags.closed
    expect(endZ()).toBeLessThan(19)
    for (const polygon of doors.find(({ id }) => id === 'far').polygons)
      navMesh.setPolyFlags(polygon, navMesh.getPolyFlags(polygon).flags & ~flags.closed)
    expect(endZ()).toBe(30)
  })
})

test('neither opening a door nor moving it bakes a tile', async () => {
  const baker = new Baker(inlineBakers)
  const bake = async (doors) => {
    const { project, geometry } = geometryOf(ROOMS, { doors })
    return (await baker.bake(project, geometry))[0]
  }
  const [closed, open, moved] = [
    await bake(doorsWith(false, false)),
    await bake(doorsWith(true, true)),
    await bake([door('near', 9, 9)]),
  ]
  expect(open.data).toEqual(closed.data)
  expect([open, moved].map(({ stats }) => stats.bakedTiles)).toEqual([0, 0])
})

test('a closed door stops a jump through it, and not a teleporter past it', async () => {
  const floors = [box([0, -1, 0], [30, 0, 10]), box([0, -1, 14], [30, 0, 40])]
  const doors = [door('gate', 5, 12)]
  const statusWith = async (to) => {
    const level = await levelOf(floors, { doors, links: [{ id: 'link', from: [5, 0, 8], to }] })
    const events = [{ atMs: 0, type: 'request', actor: 'a', source: 'QUEST', point: [5, 0, 35] }]
    const run = await play(level, { actors: [bot('a', 5, 5)], events })
    return [level.navmesh.findPath([5, 0, 5], [5, 0, 35]).status, Math.round(run.positionAt('a')[2])]
  }
  expect(await statusWith([5, 0, 16])).toEqual(['partial', 5])
  expect(await statusWith([5, 0, 30])).toEqual(['complete', 35])
})

test('a level file of version 1 opens, and its closed door holds', async () => {
  const { navmesh } = await loadLevel(readFileSync(new URL('fixtures/version-1.level', import.meta.url)))
  const statuses = [navmesh, navmesh.open].map((view) => view.findPath([9, 0, 3], [9, 0, 15]).status)
  expect(statuses).toEqual(['partial', 'complete'])
})

test('doors anywhere, overlapping and turned, change nothing while open and let no ray through when closed', async () => {
  const { navmesh } = await levelOf([
    ...ROOMS,
    ramp([12, 0, 2], [20, 3, 12], '+z'),
    box([24, 0, 26], [27, 2, 29]),
  ])
  for (let seed = 0; seed < 4; seed++)
    expect(await cutFaults(navmesh, { seed, doors: 25, rays: 400 })).toEqual([])
})
