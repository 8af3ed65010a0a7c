import { describe, expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { groundDistance } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'

const field = await levelOf([FIELD])
const go = (actor, x, z, atMs = 0) => ({ atMs, type: 'request', actor, source: 'QUEST', point: [x, 0, z] })
const TIMES = Array.from({ length: 200 }, (_, tick) => tick * 50)

describe('clearance', () => {
  test('two that meet head on pass each other, and both arrive', async () => {
    const scenario = {
      actors: [bot('a', -10, 0), bot('b', 10, 0)],
      events: [go('a', 15, 0), go('b', -15, 0)],
    }
    const nearest = ({ positionAt }) =>
      Math.min(...TIMES.map((ms) => groundDistance(positionAt('a', ms), positionAt('b', ms))))
    const run = await play(field, scenario)
    expect(nearest(run)).toBeGreaterThan(0.8)
    expect(groundDistance(run.positionAt('a'), [15, 0, 0])).toBeLessThan(0.6)
    expect(nearest(await play(field, scenario, { actors: { clearanceYards: 0 } }))).toBeLessThan(0.4)
  })

  test('a group sent to one point stands round it, apart and without jitter', async () => {
    const run = await play(field, { actors: [bot('g', -20, 0, { count: 12 })], events: [go('g', 0, 0)] })
    const places = run.recording.actors.map(({ id }) => run.positionAt(id))
    for (const [index, place] of places.entries()) {
      expect(groundDistance(place, [0, 0, 0])).toBeLessThan(5)
      for (const other of places.slice(0, index)) expect(groundDistance(place, other)).toBeGreaterThan(0.85)
    }
    expect(run.metrics.total.jitterEpisodes).toBe(0)
  })
})

describe('doors', async () => {
  const door = (id, z) => ({
    id,
    position: [0, 0, z],
    widthYards: 5,
    heightYards: 4,
    depthYards: 0.4,
    turnDegrees: 90,
    open: false,
  })
  const walls = [
    [-30, -2],
    [2, 18],
    [22, 30],
  ].map(([from, to]) => box([-0.25, 0, from], [0.25, 4, to]))
  const level = await levelOf([box([-30, -1, -30], [30, 0, 30]), ...walls], {
    doors: [door('near', 0), door('far', 20)],
  })
  const set = (id, open, atMs = 0) => ({ atMs, type: 'door', door: id, open })
  const cross = (...events) =>
    play(level, { actors: [bot('a', -10, 0)], events: [...events, go('a', 10, 0)] })

  test('a goal behind closed doors is unreachable, and an open one farther off is used', async () => {
    expect((await cross()).recordsOf('a', 'request')[0].outcome).toBe('unreachable')
    expect((await cross(set('near', true))).metrics.total.distanceYards).toBeLessThan(21)
    const round = await cross(set('far', true))
    expect(round.metrics.total.distanceYards).toSatisfy((yards) => yards > 40 && yards < 50)
    expect(round.positionAt('a')[0]).toBeGreaterThan(9)
  })

  test('a door that closes ahead ends the request', async () => {
    const { recordsOf, positionAt } = await cross(set('near', true), set('near', false, 500))
    expect(recordsOf('a', 'end')).toMatchObject([{ cause: 'path-lost' }])
    expect(positionAt('a')[0]).toBeLessThan(0)
  })

  test.each(['player', 'bot', 'summon', 'npc'])('a feared %s stays on its side', async (kind) => {
    const { recordsOf } = await play(level, {
      actors: [bot('a', -4, 0, { kind }), npc('boss', -8, 0)],
      events: [{ atMs: 0, type: 'aura', aura: 'fear', target: 'a', caster: 'boss', durationMs: 10_000 }],
    })
    expect(Math.max(...recordsOf('a', 'position').map(({ position }) => position[0]))).toSatisfy(
      (x) => x > -3 && x < 0,
    )
  })

  test('a misspelt door is an error at its place', async () => {
    await expect(cross(set('nere', true))).rejects.toMatchObject({
      problems: [{ code: 'unknown-door', path: ['events', 0, 'door'] }],
    })
  })
})

test('a bot crosses a gap by a link, and finishes it though its request is cancelled midway', async () => {
  const level = await levelOf([box([-20, -1, -9], [-3, 0, 9]), box([3, -1, -9], [20, 0, 9])], {
    links: [{ id: 'jump', from: [-4, 0, 0], to: [4, 0, 0] }],
  })
  const events = [go('a', 15, 0), { atMs: 1400, type: 'cancel', actor: 'a', source: 'QUEST' }]
  const { recordsOf, positionAt } = await play(level, { actors: [bot('a', -10, 0)], events })
  expect(recordsOf('a', 'position').at(-1).by).toBe('link')
  expect(positionAt('a')[0]).toBeCloseTo(4, 0)
})

test('a bot goes round costly ground', async () => {
  const outline = [
    [-4, -1, -8],
    [4, -1, -8],
    [4, -1, 8],
    [-4, -1, 8],
  ]
  const level = await levelOf([box([-20, -1, -20], [20, 0, 20])], {
    areas: [{ id: 'mud', cost: 20 }],
    areaVolumes: [{ id: 'bog', area: 'mud', outline }],
  })
  const { recordsOf } = await play(level, { actors: [bot('a', -12, 0)], events: [go('a', 12, 0)] })
  expect(
    Math.abs(recordsOf('a', 'position').find(({ position }) => position[0] > 0).position[2]),
  ).toBeGreaterThan(7)
})

test('a bot that an obstacle stops is put past it, and one far behind its leader catches up', async () => {
  const obstacle = { atMs: 0, type: 'obstacle', position: [10, 0, 0], durationMs: 10_000 }
  const { recordsOf, positionAt } = await play(field, {
    actors: [bot('a', 0, 0), bot('b', -40, 9, { class: 'priest', leader: 'a' })],
    events: [obstacle, go('a', 20, 0)],
  })
  expect(recordsOf('a', 'position').filter(({ by }) => by === 'relocation')).toHaveLength(1)
  expect(positionAt('a')[0]).toBeGreaterThan(19)
  expect(groundDistance(positionAt('b', 1000), positionAt('b', 2000))).toBeCloseTo(9.1, 0)
})
