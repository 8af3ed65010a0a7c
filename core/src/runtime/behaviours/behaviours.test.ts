import { describe, expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../../analysis/testing/play.ts'
import { groundDistance } from '../../space/index.ts'
import { box, levelOf } from '../../testing/index.ts'

const field = await levelOf([FIELD])
const walled = await levelOf([FIELD, box([-0.25, 0, -30], [0.25, 4, 30])])

const attack = (actor, target, atMs = 0) => ({ atMs, type: 'attack', actor, target })
const walk = (actor, x, z) => ({ atMs: 0, type: 'request', actor, source: 'QUEST', point: [x, 0, z] })
const TANK = bot('tank', -3, 0, { class: 'warrior', role: 'tank' })
const BOSS = npc('boss', 0, 0, { class: 'warrior' })

test('as combat starts, following is cancelled and positioning starts in the same tick', async () => {
  const { recordsOf } = await play(field, {
    actors: [
      { ...TANK, position: [-50, 0, 0] },
      bot('mage', -54, 0, { class: 'mage', leader: 'tank' }),
      BOSS,
    ],
    events: [walk('tank', -5, 0)],
  })
  const [{ atMs }] = recordsOf('mage', 'target')
  expect(atMs).toBeGreaterThan(4000)
  expect(recordsOf('mage', 'end')[0]).toMatchObject({ atMs, source: 'FOLLOW', cause: 'cancelled' })
  const [request] = recordsOf('mage', 'request').filter((record) => record.atMs === atMs)
  expect(request).toMatchObject({
    source: 'ROLE_POSITIONING',
    behaviour: 'rolePositioning',
    outcome: 'accepted',
  })
})

test('followers end up behind their leader, apart from each other', async () => {
  const followers = ['a', 'b'].map((id) => bot(id, 0, 0, { class: 'mage', leader: 'tank' }))
  const { positionAt } = await play(field, { actors: [TANK, ...followers], events: [walk('tank', -3, 30)] })
  for (const id of ['a', 'b'])
    expect(positionAt('tank')[2] - positionAt(id)[2]).toSatisfy((yards) => yards > 2 && yards < 4.5)
  expect(groundDistance(positionAt('a'), positionAt('b'))).toBeGreaterThan(1.5)
})

describe('role positioning against generic combat movement', () => {
  const fight = (extras) => ({
    durationMs: 15_000,
    actors: [TANK, bot('bot', -12, 4, { leader: 'tank', ...extras }), BOSS],
  })

  test.each([
    [{ class: 'rogue' }, [3, 0, 0]],
    [{ class: 'mage' }, [-15, 0, 0]],
    [{ class: 'paladin', role: 'healer' }, [-12, 0, 0]],
  ])('%j jitters under off, and under enforce stands in its place', async (extras, place) => {
    const off = await play(field, fight(extras), { arbiter: { mode: 'off' } })
    expect(off.metrics.actors.bot.jitterEpisodes).toBeGreaterThan(0)
    expect(off.metrics.actors.bot.flipPairs[0].sources.toSorted()).toEqual([
      'COMBAT_MOVEMENT_STRATEGY',
      'ROLE_POSITIONING',
    ])

    const { metrics, positionAt } = await play(field, fight(extras))
    expect(metrics.total).toMatchObject({ jitterEpisodes: 0, flips: 0 })
    expect(groundDistance(positionAt('bot'), place)).toBeLessThan(1.5)
    expect(metrics.actors.bot.starved).toEqual([])
  })

  test.each([
    ['switched off', { combatMovement: { enabled: false } }],
    ['given the same source', { combatMovement: { source: 'ROLE_POSITIONING' } }],
  ])('with one of the two %s, nothing jitters even under off', async (_, behaviours) => {
    const { metrics, positionAt } = await play(field, fight({ class: 'mage' }), {
      arbiter: { mode: 'off' },
      behaviours,
    })
    expect(metrics.total.jitterEpisodes).toBe(0)
    expect(groundDistance(positionAt('bot'), [-15, 0, 0])).toBeLessThan(1.5)
  })
})

describe('a mage with a slowed melee mob on her', () => {
  const scenario = {
    durationMs: 15_000,
    actors: [
      bot('mage', 0, 0, { class: 'mage' }),
      npc('mob', 12, 0, { class: 'warrior', speedYardsPerSecond: 4 }),
    ],
  }

  test.each([1, 2, 3])('kites it without jitter, and is never in its reach (seed %i)', async (seed) => {
    const { metrics, recordsOf } = await play(field, scenario, {}, seed)
    expect(metrics.actors.mage.jitterEpisodes).toBe(0)
    expect(metrics.actors.mob.inRangeMs).toBe(0)
    expect(recordsOf('mage', 'end')).toContainEqual(
      expect.objectContaining({ source: 'KITING', cause: 'cancelled' }),
    )
  })

  test.each([1, 2, 3])('jitters and is caught when 155 and 120 are swapped (seed %i)', async (seed) => {
    const { metrics } = await play(
      field,
      scenario,
      { priorities: { KITING: 120, COMBAT_MOVEMENT_STRATEGY: 155 } },
      seed,
    )
    expect(metrics.actors.mage.jitterEpisodes).toBeGreaterThan(0)
    expect(metrics.actors.mob.inRangeMs).toBeGreaterThan(1000)
  })

  test('keeps running round a closed room', async () => {
    const room = await levelOf([box([-18, -1, -18], [18, 0, 18])])
    const { metrics } = await play(room, { ...scenario, durationMs: 40_000 })
    expect(metrics.actors.mage.jitterEpisodes).toBe(0)
    expect(metrics.actors.mob.inRangeMs).toBeLessThan(4000)
  })
})

describe('hazards', () => {
  const hazard = (x, z, radiusYards, atMs = 0) => ({
    atMs,
    type: 'hazard',
    position: [x, 0, z],
    radiusYards,
    durationMs: 9000,
  })

  test.each([0, 500])('a bot on the way to its place goes round one that opens at %i ms', async (atMs) => {
    const { metrics, positionAt } = await play(field, {
      actors: [TANK, bot('mage', -45, 0, { class: 'mage', leader: 'tank' }), BOSS],
      events: [attack('boss', 'tank'), hazard(-29, 0, 5, atMs)],
    })
    expect(metrics.total).toMatchObject({ hazardMs: 0, jitterEpisodes: 0 })
    expect(groundDistance(positionAt('mage'), [-15, 0, 0])).toBeLessThan(1.5)
  })

  test('melee waits outside one that covers its target, and goes in when it closes', async () => {
    const { metrics, positionAt } = await play(field, {
      durationMs: 14_000,
      actors: [bot('rogue', -15, 0, { class: 'rogue' }), npc('dummy', 0, 0)],
      events: [hazard(0, 0, 6), attack('rogue', 'dummy')],
    })
    expect(metrics.total.hazardMs).toBe(0)
    expect(groundDistance(positionAt('rogue'), [-3, 0, 0])).toBeLessThan(0.5)
  })

  test('a bot at the centre walks straight out, and stays out', async () => {
    const { metrics } = await play(field, { actors: [TANK], events: [hazard(-3, 0, 4)] })
    expect(metrics.total.distanceYards).toSatisfy((yards) => yards >= 5.5 && yards < 6)
  })

  test('the way out leads neither into a wall nor into a second hazard', async () => {
    const { metrics } = await play(walled, { actors: [TANK], events: [hazard(-4, 0, 5), hazard(-3, 7, 4)] })
    expect(metrics.total.hazardMs).toBeLessThan(900)
  })
})

describe('a monster', () => {
  test('does not aggro through a wall', async () => {
    const actors = [bot('scout', -5, 0), { ...BOSS, position: [5, 0, 0] }]
    expect((await play(walled, { actors })).recordsOf('boss', 'target')).toEqual([])
    expect((await play(field, { actors })).recordsOf('boss', 'target')).toMatchObject([{ target: 'scout' }])
  })

  test('chases as far as its leash, and goes home', async () => {
    const { recordsOf, positionAt } = await play(
      field,
      { durationMs: 12_000, actors: [bot('scout', 10, 0), BOSS], events: [walk('scout', 75, 0)] },
      { behaviours: { aggro: { leashYards: 30 } } },
    )
    const farthest = Math.max(...recordsOf('boss', 'position').map(({ position }) => position[0]))
    expect(farthest).toSatisfy((yards) => yards > 30 && yards < 32)
    expect(groundDistance(positionAt('boss'), [0, 0, 0])).toBeLessThanOrEqual(0.5)
  })
})
