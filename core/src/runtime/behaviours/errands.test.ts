import { expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { groundDistance } from '../../space/index.ts'
import { levelOf } from '../../testing/index.ts'

const field = await levelOf([FIELD])
const priest = (extras = {}) => bot('bot', 0, 0, { class: 'priest', ...extras })
const at = (atMs, type, fields) => ({ atMs, type, ...fields })
const done = (run) => run.recordsOf('bot', 'errand').map((record) => record.done)
const PARTY = [bot('lead', 0, 0), bot('bot', -8, 0, { class: 'priest', leader: 'lead', count: 4 })]
const MEMBERS = ['bot-1', 'bot-2', 'bot-3', 'bot-4']

test.each([
  [
    'line',
    [
      [0, 3],
      [0, -3],
      [0, 6],
      [0, -6],
    ],
  ],
  [
    'wedge',
    [
      [-2.1, 2.1],
      [-2.1, -2.1],
      [-4.2, 4.2],
      [-4.2, -4.2],
    ],
  ],
  [
    'circle',
    [
      [-3, 0],
      [0, -3],
      [3, 0],
      [0, 3],
    ],
  ],
  [
    'spread',
    [
      [-8, 0],
      [0, -8],
      [8, 0],
      [0, 8],
    ],
  ],
])('a party takes its slots when ordered: %s', async (order, slots) => {
  const { positionAt } = await play(field, {
    actors: PARTY,
    events: [at(0, 'order', { order, leader: 'lead' })],
  })
  slots.forEach(([x, z], index) =>
    expect(groundDistance(positionAt(MEMBERS[index]), [x, 0, z])).toBeLessThan(0.6),
  )
})

test('a party stacks on its leader, clear of one another', async () => {
  const { positionAt } = await play(field, {
    actors: PARTY,
    events: [at(0, 'order', { order: 'stack', leader: 'lead' })],
  })
  for (const id of MEMBERS)
    expect(groundDistance(positionAt(id), [0, 0, 0])).toSatisfy((yards) => yards > 0.85 && yards < 3)
})

test('at a pull spot a bot waits until the enemy is brought there', async () => {
  const { recordsOf } = await play(field, {
    actors: [
      bot('lead', 2, 0, { class: 'mage' }),
      priest({ leader: 'lead' }),
      npc('mob', 21, 0, { class: 'warrior' }),
    ],
    events: [at(0, 'order', { order: 'pull', leader: 'lead', position: [-6, 0, 0] })],
  })
  expect(recordsOf('lead', 'target')[0].atMs).toBeLessThan(400)
  expect(recordsOf('bot', 'target')[0].atMs).toBeGreaterThan(3000)
})

test('at low health a bot keeps away until it is healed', async () => {
  const { positionAt } = await play(field, {
    durationMs: 14_000,
    actors: [priest({ class: 'paladin' }), npc('dummy', 3, 0)],
    events: [
      at(0, 'attack', { actor: 'bot', target: 'dummy' }),
      at(2000, 'damage', { target: 'bot', percent: 80 }),
      at(6000, 'heal', { target: 'bot', percent: 20 }),
      at(9000, 'heal', { target: 'bot', percent: 20 }),
    ],
  })
  expect(groundDistance(positionAt('bot', 9000), [3, 0, 0])).toBeGreaterThan(24)
  expect(groundDistance(positionAt('bot'), [3, 0, 0])).toBeLessThan(4)
})

test('quests come before loot, and a flag is carried to the base', async () => {
  const events = [at(0, 'death', { actor: 'boar' })]
  const actors = [
    priest({
      quest: [
        [10, 0, 0],
        [10, 0, 10],
      ],
    }),
    npc('boar', 0, 10),
  ]
  expect(done(await play(field, { actors, events }))).toEqual(['quest', 'quest', 'loot'])
  const objective = { flag: [25, 0, 0], base: [0, 0, 0] }
  expect(done(await play(field, { actors: [priest({ objective })] }))).toEqual(['flag', 'capture'])
})

test('a bot that starts a few steps from its objective goes there', async () => {
  const actors = Array.from({ length: 10 }, (_, row) =>
    bot(`bot${row}`, 0, 5 * row - 25, { class: 'priest', quest: [[2, 0, 5 * row - 25]] }),
  )
  const { records } = await play(field, { actors })
  expect(records.filter(({ done }) => done === 'quest')).toHaveLength(10)
})

test('a wanderer strolls, and stays near', async () => {
  const { metrics, positionAt } = await play(field, {
    durationMs: 60_000,
    actors: [priest({ wanders: true })],
  })
  expect(metrics.total.distanceYards).toBeGreaterThan(50)
  expect(groundDistance(positionAt('bot'), [0, 0, 0])).toBeLessThan(25)
})

test('the dead take no request, and one with a graveyard runs back and revives', async () => {
  const events = [
    at(0, 'death', { actor: 'bot' }),
    at(500, 'request', { actor: 'bot', source: 'QUEST', point: [9, 0, 0] }),
  ]
  const { recordsOf } = await play(field, { actors: [priest({ graveyard: [30, 0, 0] })], events })
  expect(recordsOf('bot', 'request')[0].outcome).toBe('controlled')
  expect(recordsOf('bot', 'position')[0]).toMatchObject({ by: 'relocation' })
  expect(recordsOf('bot', 'revive')[0].atMs).toBeGreaterThan(6000)
})

test('posts are done in order under their own sources, past an obstacle and one that leads nowhere', async () => {
  const post = (point, source) => at(0, 'post', { actor: 'bot', point, source })
  const obstacle = at(0, 'obstacle', { position: [10, 0, 0], radiusYards: 3, durationMs: 10_000 })
  const run = await play(field, {
    actors: [priest()],
    events: [obstacle, post([20, 0, 0]), post([500, 0, 0]), post([20, 0, 10], 'LOOT')],
  })
  const accepted = run
    .recordsOf('bot', 'request')
    .flatMap(({ outcome, source }) => (outcome === 'accepted' ? source : []))
  expect([...new Set(accepted)]).toEqual(['QUEST', 'OBSTACLE_AVOIDANCE', 'LOOT'])
  expect(done(run)).toEqual(['post', 'post'])
  for (const { position, by } of run.recordsOf('bot', 'position'))
    expect([groundDistance(position, [10, 0, 0]) >= 3, by]).toEqual([true, undefined])
})

test("a designer's own behaviour asks under its source while its condition holds", async () => {
  const tuning = {
    sources: { DODGE: { priority: 200 } },
    ownBehaviours: {
      dodge: { source: 'DODGE', when: { targetCasting: true }, goal: { awayFrom: 'target', yards: 12 } },
    },
    behaviours: { interrupt: { enabled: false } },
  }
  const events = [
    at(0, 'attack', { actor: 'bot', target: 'boss' }),
    at(2000, 'cast', { caster: 'boss', durationMs: 4000 }),
  ]
  const run = await play(field, { actors: [priest({ class: 'paladin' }), npc('boss', 3, 0)], events }, tuning)
  expect(run.recordsOf('bot', 'request')).toContainEqual(
    expect.objectContaining({ source: 'DODGE', behaviour: 'dodge' }),
  )
  expect(groundDistance(run.positionAt('bot', 6000), [3, 0, 0])).toBeGreaterThan(12)
  expect(groundDistance(run.positionAt('bot'), [3, 0, 0])).toBeLessThan(4)
})
