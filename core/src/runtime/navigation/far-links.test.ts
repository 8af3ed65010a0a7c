import { Crowd as DetourCrowd, importNavMesh, NavMeshQuery } from 'recast-navigation'
import { describe, expect, test } from 'vitest'
import { bot, play } from '../../analysis/testing/play.ts'
import { loadLevel } from '../../crowd.ts'
import { loadNavMesh } from '../../navmesh.ts'
import { add, distance, groundDistance, lerp, pathLength, scale } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { levelDataOf, readDetourFile, writeDetourFile, writeLevelFile } from './index.ts'

const floorAt = (centre) => box(add(centre, [-10, -1, -10]), add(centre, [10, 0, 10]))
const HUB = [10, 0, 10]
/** 100 yd off, or more: on each axis and diagonal, between them, and high above. */
const FLOORS = [
  ...[-100, 0, 100].flatMap((x) => [-100, 0, 100].map((z) => [x, 0, z])).filter(([x, , z]) => x || z),
  [300, 40, 55],
  [-45, -150, 700],
].map((offset) => add(HUB, offset))

const objectOf = ([x, y, z]) => ({ x, y, z })

function stockPath(query, from, to) {
  const { path } = query.computePath(objectOf(from), objectOf(to))
  const points = path.map(({ x, y, z }) => [x, y, z])
  return { isComplete: distance(points.at(-1), to) < 0.1, lengthYards: pathLength(points) }
}

describe.each([true, false])('links from one floor to ten far ones, two-way: %s', async (twoWay) => {
  const links = FLOORS.map((centre, index) => {
    const share = 5 / groundDistance(HUB, centre)
    const [from, to] = [lerp(HUB, centre, share), lerp(centre, HUB, share)]
    return { id: `link-${index}`, from: from.with(1, 0), to: to.with(1, centre[1]), twoWay }
  })
  const level = await levelOf([HUB, ...FLOORS].map(floorAt), { links })
  const { navmesh, frame } = level
  const file = writeDetourFile(navmesh.data, frame)
  const lengths = links.map(({ from, to }) => 10 + distance(from, to))

  test('are taken in the level, in its file and in its Detour file', async () => {
    const loaded = await loadLevel(writeLevelFile(levelDataOf(level)), { physics: false })
    for (const each of [navmesh, loaded.navmesh, await loadNavMesh(file, frame)]) {
      FLOORS.forEach((centre, index) => {
        expect(each.findPath(HUB, centre)).toMatchObject({
          status: 'complete',
          lengthYards: expect.closeTo(lengths[index], 2),
        })
        expect(each.findPath(centre, HUB).status).toBe(twoWay ? 'complete' : 'partial')
      })
    }
    expect(readDetourFile(file, frame).data.tiles).toEqual(navmesh.data.tiles)
  })

  test('are taken by stock Detour, which finds no ground on the way', () => {
    const query = new NavMeshQuery(importNavMesh(file).navMesh)
    FLOORS.forEach((centre, index) => {
      const { isComplete, lengthYards } = stockPath(query, HUB, centre)
      expect([isComplete, lengthYards / lengths[index]]).toEqual([true, expect.closeTo(1, 2)])
      expect(stockPath(query, centre, HUB).isComplete).toBe(twoWay)
      for (let share = 0.2; share < 0.8; share += 0.005)
        expect(query.findNearestPoly(objectOf(lerp(HUB, centre, share))).nearestRef).toBe(0)
    })
  })

  test("are taken by stock Detour's crowd", () => {
    const crowd = new DetourCrowd(importNavMesh(file).navMesh, { maxAgents: 2, maxAgentRadius: 0.6 })
    const trips = [[HUB, FLOORS[4]], ...(twoWay ? [[FLOORS[0], HUB]] : [])].map(([from, to]) => {
      const agent = crowd.addAgent(objectOf(from), { maxSpeed: 7, maxAcceleration: 50 })
      agent.requestMoveTarget(objectOf(to))
      return { agent, to }
    })
    for (let tick = 0; tick < 600; tick++) crowd.update(0.05)
    for (const { agent, to } of trips) expect(distance(Object.values(agent.position()), to)).toBeLessThan(0.5)
  })

  test.each(['bot', 'player'])('carry a %s', async (kind) => {
    const run = await play(level, {
      durationMs: 17_000,
      actors: [bot('a', 10, 10, { kind })],
      events: [{ atMs: 0, type: 'request', actor: 'a', source: 'QUEST', point: FLOORS[6] }],
    })
    expect(distance(run.positionAt('a'), FLOORS[6])).toBeLessThan(0.6)
    expect(run.problems).toEqual([])
  })
})

test('links that share an end, and one whose end lies over a tile with no ground, all join in centimetres', async () => {
  const [near, far] = [FLOORS[6], add(HUB, [160, 0, 0])]
  const links = [
    { id: 'one-way', from: near, to: HUB, twoWay: false },
    { id: 'two-way', from: far, to: HUB },
    { id: 'from-the-brink', from: [10, 0, 19.6], to: FLOORS[4], twoWay: false },
  ]
  const { navmesh, frame } = await levelOf([HUB, near, far, FLOORS[4]].map(floorAt), { links })
  const query = new NavMeshQuery(
    importNavMesh(writeDetourFile(navmesh.data, { ...frame, worldUnitsPerYard: 91.44 })).navMesh,
  )
  const reaches = (from, to) => stockPath(query, scale(from, 91.44), scale(to, 91.44)).isComplete
  const beside = add(HUB, [3, 0, 0])
  expect([near, far, FLOORS[4]].map((centre) => [reaches(centre, beside), reaches(beside, centre)])).toEqual([
    [true, false],
    [true, true],
    [false, true],
  ])
})

test('a link whose end is mistyped adds nothing to the Detour file', async () => {
  const { navmesh, frame } = await levelOf([floorAt(HUB)], {
    links: [{ id: 'typo', from: HUB, to: [900_000, 0, 10] }],
  })
  const tileCount = new DataView(writeDetourFile(navmesh.data, frame).buffer).getUint32(8, true)
  expect(tileCount).toBe(navmesh.data.tiles.length)
})
