// The cases on either side of each detector's line, in recordings that are written out by hand.
import { describe, expect, test } from 'vitest'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { bot, npc, play } from '../testing/play.ts'
import { along, csvOf, frameTimes, noisy, randomOf, review } from './testing/recordings.ts'

const level = await levelOf(
  [
    box([-60, -1, -40], [60, 0, 40]),
    box([0, 0, -20], [0.2, 4, -5]),
    // A railing, a garden wall and a crate.
    box([10, 0, 10], [10.1, 1.1, 18]),
    box([16, 0, 10], [16.3, 1.8, 18]),
    box([22, 0, 11], [26, 1.3, 17]),
    // A block with no way up, a tower, an upper floor, and a pair of ledges over a chasm.
    box([-30, 0, 20], [-22, 2.5, 28]),
    box([20, 0, 20], [30, 12, 30]),
    box([40, 3.8, -30], [55, 4, -15]),
    box([70, 9, -5], [80, 10, 5]),
    box([86, 4, -5], [96, 5, 5]),
  ],
  {
    links: [
      { id: 'portal', from: [-50, 0, 30], to: [50, 0, 30], twoWay: true },
      { id: 'chute', from: [25, 12, 29], to: [25, 0, 34], twoWay: false },
    ],
    doors: [{ id: 'gate', position: [10, 0, -30], widthYards: 6, heightYards: 4, depthYards: 0.4 }],
    zones: [
      {
        id: 'arena',
        kind: 'keep-in',
        heightYards: 1,
        outline: [
          [-55, 0, -35],
          [-40, 0, -35],
          [-40, 0, -20],
          [-55, 0, -20],
        ],
      },
    ],
  },
)

const GRAVITY = 10.7
const after = (seconds, first, then) => (at) => (at < seconds ? first(at) : then(at - seconds))
const stand = (position) => () => position
const walk = (...points) => along(points, 5)
/** Thrown along X from a point, until it is down to a height. */
const thrown =
  ([x, y, z], speed, rise, floor) =>
  (at) => {
    const flown = Math.min(at, (rise + Math.sqrt(rise * rise + 2 * GRAVITY * (y - floor))) / GRAVITY)
    return [x + speed * flown, y + rise * flown - (GRAVITY * flown * flown) / 2, z]
  }
const toAndFro = (yards, legSeconds) => (at) => [5 + yards * Math.abs(((at / legSeconds) % 2) - 1), 0, 5]

function rowsOf(hertz, placeAt, extrasAt = () => ({}), seconds = 8) {
  const random = randomOf(hertz)
  return frameTimes(hertz, seconds, random).flatMap((atMs) => {
    const place = placeAt(atMs / 1000)
    return place ? { atMs, actor: 'a', position: noisy(place, random), ...extrasAt(atMs / 1000) } : []
  })
}
const found = async (rows) =>
  (await review(level, csvOf(rows))).problems.map(({ code, atMs }) => [code, Math.round(atMs / 1000)])
const once = (fromSeconds, extras) => {
  let isDone = false
  return (at) => (at >= fromSeconds && !isDone && (isDone = true) ? extras : {})
}

describe.each([10, 144])('at %i samples a second', (hertz) => {
  test.each([
    ['standing with no goal', stand([5, 0, 5])],
    ['standing at its goal', stand([5, 0, 5]), () => ({ goal: [5.8, 0, 5] })],
    ['waiting out a root', stand([5, 0, 5]), () => ({ goal: [20, 0, 5], control: 'Rooted' })],
    [
      'going a long way round to its goal',
      walk([-1, 0, -19], [-1, 0, 10], [1, 0, 0]),
      () => ({ goal: [1, 0, -19] }),
    ],
    ['a patrol of 4 yd', toAndFro(4, 1.3)],
    ["a player's strafing", toAndFro(1, 0.2), () => ({ kind: 'player' })],
    ['running about in fear', toAndFro(2, 0.4), () => ({ control: 'fear' })],
    [
      'a hairpin round the very end of a wall',
      walk([-0.02, 0, -12], [-0.02, 0, -4.98], [0.22, 0, -4.98], [0.22, 0, -19]),
    ],
    ['a jump over a railing', after(2, stand([7, 0, 14]), thrown([7, 0, 14], 6, 5.3, 0))],
    [
      'a hairpin round the end of a railing',
      walk([9.9, 0, 12], [9.9, 0, 18.1], [10.2, 0, 18.1], [10.2, 0, 12]),
    ],
    ['sliding along the face of a wall', walk([0, 0, -19], [0, 0, -6], [-9, 0, -6])],
    [
      'a charge at 30 yd/s',
      after(
        2,
        stand([-40, 0, 5]),
        along(
          [
            [-40, 0, 5],
            [0, 0, 5],
          ],
          30,
        ),
      ),
    ],
    [
      'a mount at 50 yd/s',
      after(
        2,
        stand([-55, 0, 5]),
        along(
          [
            [-55, 0, 5],
            [55, 0, 5],
          ],
          50,
        ),
      ),
    ],
    ['a knock 5 yd into the air', after(2, stand([5, 0, 5]), thrown([5, 0, 5], 3, 10.3, 0))],
    [
      'a leap onto a block and off it',
      after(
        1,
        stand([-35, 0, 24]),
        after(
          2,
          thrown([-35, 0, 24], 7, 8.5, 2.5),
          after(1, walk([-26.6, 2.5, 24], [-22, 2.5, 24]), thrown([-22, 2.5, 24], 5, 0, 0)),
        ),
      ),
    ],
    ['a link down a tower', after(2, stand([25, 12, 28]), walk([25, 12, 29], [25, 12, 30.5], [25, 0, 34]))],
    ['a link that is a portal', after(2, stand([-50, 0, 30]), stand([50, 0, 30]))],
    [
      'coming back elsewhere after a gap',
      after(2, stand([-5, 0, -10]), after(1.5, stand(undefined), stand([50, 0, 10]))),
    ],
    [
      'a respawn that is logged',
      after(2, stand([-5, 0, -10]), stand([50, 0, 10])),
      once(2, { event: 'respawn' }),
    ],
    ['a door of which the log says nothing', walk([10, 0, -35], [10, 0, -25])],
    ["standing on a zone's edge", walk([-45, 0, -25], [-40, 0, -25])],
    ['jumping higher than its zone', (at) => thrown([-45, 0, -25], 0, 5.5, 0)(at % 1.5)],
    ['a monster in a hazard', stand([5, 0, 5]), () => ({ inHazard: 1, kind: 'npc' })],
  ])('%s is no problem', async (_, placeAt, extrasAt) => {
    expect(await found(rowsOf(hertz, placeAt, extrasAt))).toEqual([])
  })

  test.each([
    [
      'shaking by a third of a yard',
      after(2, stand([5.33, 0, 5]), after(3, toAndFro(0.33, 0.2), stand([5, 0, 5]))),
      [['jitter', 2]],
    ],
    [
      'a blink of 5 yd',
      after(3, walk([-20, 0, 5], [20, 0, 5]), walk([0, 0, 5], [20, 0, 5])),
      [['teleport', 3]],
    ],
    [
      'a blink there and back',
      after(3, stand([5, 0, 5]), after(0.3, stand([25, 0, 5]), stand([5, 0, 5]))),
      [['teleport', 3]],
    ],
    [
      'two blinks',
      after(2, stand([5, 0, 5]), after(3, stand([25, 0, 5]), stand([45, 0, 5]))),
      [
        ['teleport', 2],
        ['teleport', 5],
      ],
    ],
    [
      'creeping through a wall',
      along(
        [
          [-0.9, 0, -12],
          [3, 0, -12],
        ],
        0.5,
      ),
      [['through-wall', 2]],
    ],
    ['walking through a railing', walk([5, 0, 14], [13, 0, 14]), [['through-wall', 1]]],
    ['a wall that is lower than the head', walk([11, 0, 14], [19, 0, 14]), [['through-wall', 1]]],
    ['in at one side of a crate and out at the other', walk([17, 0, 14], [30, 0, 14]), [['through-wall', 1]]],
    [
      'a wall at a shallow angle',
      along(
        [
          [-0.6, 0, -19],
          [1, 0, -6],
        ],
        2.5,
      ),
      [['through-wall', 2]],
    ],
    [
      'a fall from a tower',
      after(1, walk([25, 12, 24], [30, 12, 24]), thrown([30, 12, 24], 5, 0, 0)),
      [
        ['fell', 1],
        ['no-way-back', 1],
      ],
    ],
    [
      'a leap over a chasm to lower ground',
      after(1, walk([75, 10, 0], [80, 10, 0]), thrown([80, 10, 0], 5, 5, 5)),
      [['no-way-back', 1]],
    ],
    ['sinking through the ground', after(3, stand([5, 0, 5]), thrown([5, 0, 5], 0, 0, -500)), [['fell', 3]]],
    [
      'sinking through an upper floor',
      after(3, stand([47, 4, -22]), thrown([47, 4, -22], 0, 0, 0)),
      [
        ['fell', 3],
        ['no-way-back', 3],
      ],
    ],
    ['hanging in the air', after(5, stand([5, 0, 5]), walk([5, 0, 5], [5, 3, 5])), [['off-navmesh', 5]]],
    [
      'walking under the ground',
      after(5, stand([5, 0, 5]), walk([5, 0, 5], [12, -3, 5], [30, -3, 5])),
      [['off-navmesh', 5]],
    ],
    ['leaving its zone', walk([-50, 0, -25], [-20, 0, -25]), [['left-zone', 2]]],
  ])('%s is found', async (_, placeAt, problems) => {
    expect(await found(rowsOf(hertz, placeAt))).toEqual(problems)
  })
})

test('shaking is jitter beside a neighbour too', async () => {
  const neighbour = rowsOf(30, stand([5, 0, 6])).map((row) => ({ ...row, actor: 'b' }))
  const shaking = rowsOf(30, after(2, stand([5.33, 0, 5]), toAndFro(0.33, 0.25)))
  expect(await found([...neighbour, ...shaking])).toEqual([['jitter', 2]])
})

test('five minutes of standing in noise is no problem, and no distance', async () => {
  const { problems, metrics } = await review(level, csvOf(rowsOf(144, stand([5, 0, 5]), undefined, 300)))
  expect([problems, metrics.total.distanceYards]).toEqual([[], 0])
})

const traceOf = (records, rows) =>
  [...records, ...rows.map((row) => ({ type: 'position', ...row }))]
    .map((each) => `${JSON.stringify(each)}\n`)
    .join('')

test('silence after a spawn is standing, unless the actor turns up farther on', async () => {
  const start = { atMs: 0, actor: 'a' }
  const records = [
    { type: 'spawn', ...start, position: [-20, 0, 5] },
    {
      type: 'request',
      ...start,
      source: 'QUEST',
      outcome: 'accepted',
      goal: { kind: 'point', point: [50, 0, 5] },
    },
  ]
  const codesWith = async (laterX) => {
    const rows = rowsOf(
      20,
      after(2, walk([-20, 0, 5], [50, 0, 5]), after(4, stand(undefined), walk([laterX, 0, 5], [50, 0, 5]))),
    )
    return (await review(level, traceOf(records, rows))).problems.map(({ code }) => code)
  }
  expect([await codesWith(-10), await codesWith(10)]).toEqual([['stuck'], []])
})

test('the dead may respawn, and are judged again from then on', async () => {
  const rows = rowsOf(20, after(2, stand([5, 0, 5]), after(3, stand([25, 0, 5]), stand([45, 0, 5]))))
  const { problems } = await review(level, traceOf([{ type: 'death', atMs: 1000, actor: 'a' }], rows))
  expect(problems).toMatchObject([{ code: 'teleport', atMs: expect.closeTo(5000, -2.5) }])
})

test('a door that the trace says is closed is a wall, and one that closes behind the actor is not', async () => {
  const through = async (closedAtMs) => {
    const door = { type: 'door', atMs: closedAtMs, door: 'gate', open: false }
    const { problems } = await review(level, traceOf([door], rowsOf(20, walk([10, 0, -35], [10, 0, -25]))))
    return problems.map(({ cause }) => cause)
  }
  expect(await through(0)).toEqual([expect.stringContaining('the closed door "gate"')])
  expect(await through(1050)).toEqual([])
})

test('a log that is too slow for a check does not pass it', async () => {
  const unchecked = async (hertz) =>
    (await review(level, csvOf(rowsOf(hertz, stand([5, 0, 5]), undefined, 120)))).notChecked.map(
      ({ code }) => code,
    )
  expect(await unchecked(10)).toEqual(['stuck', 'starved', 'in-hazard', 'moved-under-control'])
  expect(await unchecked(1)).toContain('jitter')
  expect(await unchecked(1)).not.toContain('teleport')
  expect(await unchecked(0.2)).toEqual(expect.arrayContaining(['teleport', 'through-wall', 'fell']))
})

test('a fear down a slope is a trap only for a victim that cannot climb it', async () => {
  const solids = [
    box([-30, -1, -4], [40, 0, 4]),
    box([-30, 0, -4], [0, 7, 4]),
    ramp([0, 0, -4], [5.5, 7, 4], '-x'),
  ]
  const codesWith = async (...agents) => {
    const { problems } = await play(await levelOf(solids, { agents }), {
      actors: [bot('bot', 0, 0, { position: [-3, 7, 0] }), npc('boss', 0, 0, { position: [-6, 7, 0] })],
      events: [{ atMs: 0, type: 'aura', aura: 'fear', target: 'bot', caster: 'boss', durationMs: 4000 }],
    })
    return problems.map(({ code }) => code)
  }
  const server = { id: 'server', slopeDegrees: 60 }
  expect(await codesWith(server, { id: 'player', slopeDegrees: 45 })).toEqual(['no-way-back'])
  expect(await codesWith(server)).toEqual([])
})
