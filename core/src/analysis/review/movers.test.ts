import { describe, expect, test } from 'vitest'
import { groundDistance } from '../../space/index.ts'
import { box, geometryOf, levelOf, pillar, ramp } from '../../testing/index.ts'
import { detourRows, from, rapierRows, tour } from './testing/movers.ts'
import { csvOf, review } from './testing/recordings.ts'

// A yard with a pit at its east end, a thin wall and a thick one, a pillar, a crate, and a terrace with a ramp.
const FLOOR = box([-30, -1, -30], [20, 0, 30])
const PIT = [box([20, -5, -30], [30, -4, 30]), box([19, -5, -30], [20, -1, 30])]
const THIN_WALL = box([0, 0, -20], [0.2, 4, -5])
const THICK_WALL = box([8, 0, -28], [14, 4, -14])
const REST = [
  ...PIT,
  pillar([-10, 0, -10], 1, 4),
  box([-22, 0, -4], [-18, 1.2, 0]),
  box([-10, 0, 14], [4, 3, 26]),
  ramp([4, 0, 14], [14, 3, 19], '-x'),
]
const SOLIDS = [FLOOR, THIN_WALL, THICK_WALL, ...REST]
const MARKUP = {
  links: [{ id: 'hop', from: [-9, 3, 20], to: [-13, 0, 20], twoWay: true }],
  spawns: [{ id: 'start', position: [-25, 0, 25] }],
  zones: [
    {
      id: 'lava',
      outline: [
        [-28, 0, -28],
        [-20, 0, -28],
        [-20, 0, -20],
        [-28, 0, -20],
      ],
    },
  ],
}
const level = await levelOf(SOLIDS, MARKUP)
const collidersOf = (...solids) => geometryOf(solids).geometry

const problemsIn = async (rows) => (await review(level, csvOf(rows))).problems

/** The one problem, within half a second and a yard and a half of where it was planted. */
async function expectOnly(rows, code, atMs, position) {
  const problems = await problemsIn(rows)
  expect(
    problems.map((each) => each.code),
    problems.map(({ message }) => message).join(' '),
  ).toEqual([code])
  expect(Math.abs(problems[0].atMs - atMs), problems[0].message).toBeLessThan(500)
  expect(groundDistance(problems[0].position, position), problems[0].message).toBeLessThan(1.5)
}

const walkTo = (goal) => () => ({ goal })
const rowAt = (rows, atMs) => rows.find((row) => row.atMs >= atMs)
const firstWith = (rows, holds) => rows.find(({ position }) => holds(position))

describe.each([10, 144])('at about %i uneven samples a second, with a centimetre of noise', (hertz) => {
  describe("Detour's crowd", () => {
    const places = [
      [-5, 0, -12],
      [4, 0, -12],
      [-4, 3, 20],
      [-16, 0, 20],
      [16, 0, -10],
      [-14, 0, -12],
      [16, 0, 24],
      [-26, 0, 6],
    ]
    const detour = (seconds, start, script, on = level) =>
      detourRows(on, { hertz, seconds }, { a: [start, script] })

    test('is clean as it crosses, rounds corners, takes a link, stands, drops out and comes back', async () => {
      const actors = places.map((start, index) => [
        `walker-${index}`,
        [
          start,
          tour(
            [1, 3, 6].map((step) => places[(index + step) % places.length]),
            1,
          ),
        ],
      ])
      const rows = detourRows(level, { hertz, seconds: 30 }, Object.fromEntries(actors))
      expect(rows.some(({ position: [x, y] }) => x < -10.2 && y > 0.7)).toBe(true)
      const isLost = ({ actor, atMs }) =>
        (atMs > 4000 && atMs < 4400) ||
        (atMs > 9000 && atMs < 11_000) ||
        (actor === 'walker-1' && atMs > 2000 && atMs < 20_000)
      expect(await problemsIn(rows)).toEqual([])
      expect(await problemsIn(rows.filter((row) => !isLost(row)))).toEqual([])
    })

    test('is clean as a guard paces a short beat, and as one respawns', async () => {
      const beat = Array.from({ length: 12 }, (_, leg) => [leg % 2 ? -6 : -1, 0, 4])
      const respawn = from(3000, walkTo([10, 0, 0]), () => ({ warp: [-25, 0, 25] }), 0)
      expect(
        await problemsIn(
          detourRows(
            level,
            { hertz, seconds: 15 },
            { guard: [[-6, 0, 4], tour(beat)], hero: [[5, 0, -3], respawn] },
          ),
        ),
      ).toEqual([])
    })

    test('is clean as it jostles through the middle of a ring, and round one goal', async () => {
      const ring = (index, yards) => [-3 + yards * Math.cos(index / 2), 0, 3 + yards * Math.sin(index / 2)]
      for (const goalOf of [(index) => ring(index, -6), () => [-3, 0, 3]]) {
        const actors = Array.from({ length: 12 }, (_, index) => [
          `walker-${index}`,
          [ring(index, 6), walkTo(goalOf(index))],
        ])
        expect(
          await problemsIn(detourRows(level, { hertz, seconds: 10 }, Object.fromEntries(actors))),
        ).toEqual([])
      }
    })

    test('jitters while two sources fight over it, and they are named', async () => {
      const sides = [
        { goal: [-15, 0, 5], source: 'FLEE' },
        { goal: [15, 0, 5], source: 'CHASE' },
      ]
      const rows = detour(
        12,
        [-15, 0, 5],
        from(
          3000,
          () => sides[1],
          (atMs) => sides[Math.floor(atMs / 500) % 2],
          7000,
        ),
      )
      const turn = rows
        .filter(({ atMs }) => atMs < 3600)
        .reduce((a, b) => (b.position[0] > a.position[0] ? b : a))
      await expectOnly(rows, 'jitter', turn.atMs, turn.position)
      await expectOnly(
        rows.map(({ atMs, actor, position }) => ({ atMs, actor, position })),
        'jitter',
        turn.atMs,
        turn.position,
      )
      expect((await problemsIn(rows))[0].sources.toSorted()).toEqual(['CHASE', 'FLEE'])
    })

    test('is stuck where its path ends short of its goal, which only the goal can show', async () => {
      const rows = detour(8, [10, 0, 5], walkTo([26, -4, 5]))
      const end = rows.at(-1).position
      await expectOnly(
        rows,
        'stuck',
        firstWith(rows, (position) => groundDistance(position, end) < 0.5).atMs,
        end,
      )
      expect(await problemsIn(rows.map(({ atMs, actor, position }) => ({ atMs, actor, position })))).toEqual(
        [],
      )
    })

    test('teleports', async () => {
      const rows = detour(
        6,
        [-15, 0, 5],
        from(2000, walkTo([15, 0, 5]), () => ({ warp: [0, 0, 8] }), 0),
      )
      await expectOnly(rows, 'teleport', 2000, rowAt(rows, 1850).position)
    })

    test('walks on under a root, unless the game stops it', async () => {
      const rooted = (speed) =>
        detour(
          6,
          [-15, 0, 5],
          from(
            2000,
            () => ({ goal: places[4], speed: 5 }),
            () => ({ control: 'root', speed }),
            4500,
          ),
        )
      const rows = rooted(5)
      await expectOnly(rows, 'moved-under-control', 2000, rowAt(rows, 2200).position)
      expect(await problemsIn(rooted(0))).toEqual([])
    })

    test('enters a keep-out zone', async () => {
      const rows = detour(6, [-24, 0, -10], walkTo([-24, 0, -25]))
      await expectOnly(rows, 'left-zone', firstWith(rows, ([, , z]) => z < -20).atMs, [-24, 0, -20])
    })
  })

  describe("Rapier's character controller", () => {
    const rapier = (seconds, start, script, colliders = level.geometry) =>
      rapierRows(colliders, { hertz, seconds }, start, script)
    const unlogged = (rows) => rows.map(({ atMs, actor, position }) => ({ atMs, actor, position }))

    test('is clean as it scrapes round walls, climbs, jumps off the terrace, and hops over a crate', async () => {
      const way = [
        [-1, 0, -18],
        [0.5, 0, -4.6],
        [0.4, 0, -9],
        [16, 0, 10],
        [15, 0, 16],
        [-4, 3, 16],
        [-6, 0, 8],
        [-15, 0, -2],
        [-26, 0, -2],
      ]
      const walk = tour(way)
      const rows = rapier(32, [-8, 0, -18], (atMs, position) => ({
        ...walk(atMs, position),
        jumps: position[0] < -3 && atMs > 9000,
      }))
      expect(groundDistance(rows.at(-1).position, way.at(-1))).toBeLessThan(0.5)
      expect(await problemsIn(rows)).toEqual([])
    })

    test.each([
      ['thin', [-10, 0, -15], [5, 0, -15], 0],
      ['thick', [2, 0, -22], [17, 0, -22], 8],
    ])('goes through a %s wall that has no collider', async (_, start, goal, x) => {
      const rows = rapier(6, start, () => ({ goal, speed: 3.5 }), collidersOf(FLOOR))
      await expectOnly(unlogged(rows), 'through-wall', firstWith(rows, (position) => position[0] > x).atMs, [
        x,
        0,
        goal[2],
      ])
    })

    test('falls through a floor that has no collider, and is put back', async () => {
      const script = from(5000, walkTo([0, 0, 5]), () => ({ warp: [-15, 0, 5] }), 0)
      const rows = rapier(6, [-15, 0, 5], script, collidersOf(box([-30, -1, -30], [-5, 0, 30])))
      await expectOnly(unlogged(rows), 'fell', firstWith(rows, ([x]) => x > -5).atMs, [-5, 0, 5])
      expect((await problemsIn(unlogged(rows)))[0]).toMatchObject({
        severity: 'error',
        cause: expect.stringContaining('through the floor'),
      })
    })

    test('falls off the map', async () => {
      await expectOnly(unlogged(rapier(7, [-20, 0, 10], walkTo([-40, 0, 10]))), 'fell', 2000, [-30, 0, 10])
    })

    test('walks out on ground that the project lacks', async () => {
      const rows = rapier(
        8,
        [-20, 0, 10],
        tour([
          [-36, 0, 10],
          [-20, 0, 12],
        ]),
        collidersOf(box([-50, -1, -30], [0, 0, 30])),
      )
      await expectOnly(unlogged(rows), 'off-navmesh', 2000, [-30, 0, 10])
    })

    test('drops into a pit', async () => {
      await expectOnly(unlogged(rapier(6, [10, 0, 5], walkTo([27, -4, 5]))), 'no-way-back', 2000, [20, 0, 5])
    })

    test('is stuck at a collider that the project lacks', async () => {
      const rows = rapier(
        8,
        [-15, 0, 5],
        walkTo([15, 0, 5]),
        collidersOf(FLOOR, box([-5, 0, 0], [-4, 4, 10])),
      )
      await expectOnly(rows, 'stuck', 2000, [-5.3, 0, 5])
    })

    test('stands in a hazard, and may run through one', async () => {
      const walk = (goal) => rapier(8, [-15, 0, 5], (_, [x]) => ({ goal, inHazard: Math.abs(x) < 3 }))
      await expectOnly(walk([0, 0, 5]), 'in-hazard', 2400, [-3, 0, 5])
      expect(await problemsIn(walk([15, 0, 5]))).toEqual([])
    })
  })
})
