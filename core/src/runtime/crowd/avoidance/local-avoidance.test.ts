import { describe, expect, test } from 'vitest'
import { bot, FIELD, play } from '../../../analysis/testing/play.ts'
import { groundDistance, vertexAt } from '../../../space/index.ts'
import { box, levelOf } from '../../../testing/index.ts'

const go = (actor, x, z = 0) => ({ atMs: 0, type: 'request', actor, source: 'QUEST', point: [x, 0, z] })
const wallWithDoor = (width, settings) =>
  levelOf(
    [
      box([-40, -1, -30], [40, 0, 30]),
      box([-0.5, 0, -30], [0.5, 4, -width / 2]),
      box([-0.5, 0, width / 2], [0.5, 4, 30]),
    ],
    settings,
  )

/** The longest time for which any two stay nearer than this. */
function longestOverlapMs({ actors, frameCount, tickMs }, yards) {
  let longest = 0
  actors.forEach((one, index) => {
    for (const other of actors.slice(0, index)) {
      for (let frame = 0, frames = 0; frame < frameCount; frame++) {
        const gap = groundDistance(vertexAt(one.positions, frame), vertexAt(other.positions, frame))
        frames = gap < yards ? frames + 1 : 0
        longest = Math.max(longest, frames)
      }
    }
  })
  return longest * tickMs
}

const RANKS = Array.from({ length: 40 }, (_, index) => [
  -6 - 1.5 * Math.floor(index / 8),
  1.5 * (index % 8) - 5,
])
const CROWDS = {
  'sent to one point': { actors: [bot('g', -12, 0, { count: 40 })], events: [go('g', 20)] },
  'sent to a point just beyond it': { actors: [bot('g', -12, 0, { count: 40 })], events: [go('g', 8)] },
  'coming from the side': {
    actors: [bot('g', -10, 12, { count: 40, spacingYards: 1.5 })],
    events: [go('g', 12, 14)],
  },
  'each sent to its own place': {
    actors: RANKS.map(([x, z], index) => bot(`b${index}`, x, z)),
    events: RANKS.map(([x, z], index) => go(`b${index}`, 4 - x, z)),
  },
  'following a leader': {
    actors: [bot('lead', -6, 0), bot('g', -14, 0, { count: 40, class: 'priest', leader: 'lead' })],
    events: [go('lead', 36)],
  },
}

describe.each([2, 3, 6])('at a doorway %i yd wide', async (width) => {
  const level = await wallWithDoor(width)

  test.each(Object.keys(CROWDS))('forty bots %s all get through, and keep apart', async (name) => {
    const { recording, problems, positionAt } = await play(level, { durationMs: 16_000, ...CROWDS[name] })
    expect(recording.actors.filter(({ id }) => positionAt(id)[0] < 1)).toEqual([])
    expect(longestOverlapMs(recording, 0.8 * (0.6 + 0.6))).toBeLessThanOrEqual(500)
    expect(problems).toEqual([])
  })
})

test.each([
  [3, 10_000, 500],
  [2, 14_000, 600],
])(
  'two crowds that meet in a doorway %i yd wide both get through in %i ms',
  async (width, durationMs, overlapMs) => {
    const { recording, problems, positionAt } = await play(await wallWithDoor(width), {
      durationMs,
      actors: [bot('east', -12, 0, { count: 20 }), bot('west', 12, 0, { count: 20 })],
      events: [go('east', 25), go('west', -25)],
    })
    for (const { id } of recording.actors)
      expect(positionAt(id)[0] * (id.startsWith('east') ? 1 : -1)).toBeGreaterThan(15)
    expect([longestOverlapMs(recording, 0.96) <= overlapMs, problems]).toEqual([true, []])
  },
)

test('a bot brushes past one that stands in a doorway, and leaves it where it stood', async () => {
  const { positionAt, recordsOf, problems } = await play(await wallWithDoor(2), {
    actors: [bot('a', -8, 0), bot('guard', 0, 0)],
    events: [go('a', 8)],
  })
  expect([positionAt('a')[0] > 7, recordsOf('guard', 'position'), problems]).toEqual([true, [], []])
})

test('wider agents keep farther apart', async () => {
  const level = await levelOf([FIELD], { agents: [{ id: 'ogre', radiusYards: 1.5, heightYards: 4 }] })
  const { recording } = await play(level, {
    actors: [bot('g', -20, 0, { count: 8, spacingYards: 4 })],
    events: [go('g', 0)],
  })
  const places = recording.actors.map(({ positions }) => vertexAt(positions, recording.frameCount - 1))
  const gaps = places.flatMap((place, index) =>
    places.slice(0, index).map((other) => groundDistance(place, other)),
  )
  expect(Math.min(...gaps)).toSatisfy((yards) => yards >= 0.8 * (1.5 + 1.5) && yards < 3)
})
