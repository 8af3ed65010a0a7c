// What happens under fear, to each kind of actor, through real ticks.
import { describe, expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../analysis/testing/play.ts'
import { groundDistance, headingBetween, turnBetween } from '../space/index.ts'
import { box, levelOf } from '../testing/index.ts'

const field = await levelOf([FIELD])
const at = (atMs, type, fields) => ({ atMs, type, ...fields })
const aura = (atMs, kind, durationMs, extras = {}) =>
  at(atMs, 'aura', { aura: kind, target: 'v', durationMs, ...extras })
const FEAR = aura(0, 'fear', 10_000, { caster: 'boss' })
const feared = (events, victim = {}, tuning = {}, others = []) =>
  play(
    field,
    { actors: [bot('v', 10, 0, victim), npc('boss', 0, 0), ...others], events: [FEAR, ...events] },
    tuning,
  )
const flees = (run) => run.recordsOf('v', 'flee')
const stepAt = ({ positionAt }, atMs) => groundDistance(positionAt('v', atMs), positionAt('v', atMs - 50))

describe('controls', () => {
  test.each(['off', 'observe', 'opt-in', 'enforce'])(
    'under %s no request, forced or direct, moves the feared',
    async (mode) => {
      const ask = (extras) =>
        at(500, 'request', { actor: 'v', source: 'DEATH_RECOVERY', point: [0, 0, 9], ...extras })
      const run = await feared([ask({ force: true }), ask({ direct: true })], {}, { arbiter: { mode } })
      expect(run.recordsOf('v', 'request').map(({ outcome }) => outcome)).toEqual([
        'controlled',
        'controlled',
      ])
      expect(run.positionAt('v')).toEqual((await feared([])).positionAt('v'))
    },
  )

  test('attacks and casts are suppressed, and a cast under way is broken', async () => {
    const cast = (atMs) => at(atMs, 'cast', { caster: 'v', durationMs: 900 })
    const events = [
      cast(0),
      { ...FEAR, atMs: 100 },
      cast(500),
      at(500, 'attack', { actor: 'v', target: 'boss' }),
    ]
    const { recordsOf } = await play(field, {
      actors: [bot('v', 10, 0, { class: 'mage' }), npc('boss', 0, 0)],
      events,
    })
    expect(recordsOf('v', 'cast').map(({ outcome }) => outcome)).toEqual([
      'started',
      'interrupted',
      'suppressed',
    ])
    expect(recordsOf('v', 'target')).toEqual([])
  })

  test.each(['stun', 'confuse', 'root', 'sleep'])(
    '%s holds the feared, who then looks its caster up again',
    async (kind) => {
      const walk = at(0, 'request', { actor: 'boss', source: 'QUEST', point: [-70, 0, 0] })
      const run = await feared([aura(500, kind, 6000), walk])
      expect(run.positionAt('v', 6500)).toEqual(run.positionAt('v', 500))
      expect(flees(run)[1]).toMatchObject({ atMs: 6500, band: 'far' })
    },
  )

  test('a purge clears the goal, and sources ask again after it', async () => {
    const run = await feared([at(500, 'purge', { target: 'v' })])
    expect(run.positionAt('v')).toEqual(run.positionAt('v', 500))
    const quester = await feared([at(500, 'purge', { target: 'v' })], { class: 'priest', quest: [[0, 0, 9]] })
    expect(quester.recordsOf('v', 'request')[0]).toMatchObject({ atMs: 500, outcome: 'accepted' })
  })

  test('a refresh starts a new sequence, the latest fear steers, and cower only holds', async () => {
    expect(flees(await feared([{ ...FEAR, atMs: 500 }]))[1].atMs).toBe(500)
    const two = await feared([{ ...FEAR, atMs: 500, caster: 'other' }], {}, {}, [npc('other', 20, 0)])
    expect(flees(two)[1]).toMatchObject({ atMs: 500, caster: 'other' })
    expect(flees(two)[1].candidate[0]).toBeLessThan(10)
    expect((await feared([{ ...FEAR, cower: true }])).metrics.actors.v.distanceYards).toBe(0)
  })
})

describe('decisions', () => {
  test.each([
    ['near', 10, [7.2, 23.4], 0, Math.PI / 8],
    ['quiet', 35, [9, 18], 0, Math.PI],
    ['far', 50, [6, 15], Math.PI, Math.PI / 4],
  ])(
    'the %s band sets the leg, and the next comes after the walk and a wait',
    async (band, x, [least, most], heading, spread) => {
      const [first, second] = flees(await feared([], { position: [x, 0, 0] }))
      expect(first).toMatchObject({ band, outcome: 'moving' })
      expect(first.drawnYards).toSatisfy((yards) => yards >= least && yards <= most)
      expect(turnBetween(headingBetween(first.from, first.goal), heading)).toBeLessThanOrEqual(spread)
      expect(second.atMs - (first.pathYards / 7) * 1000).toSatisfy((ms) => ms >= 800 && ms <= 1550)
    },
  )

  test('a dead caster counts until it is removed', async () => {
    const run = await feared([
      at(0, 'death', { actor: 'boss' }),
      at(5000, 'remove', { actor: 'boss' }),
      { ...FEAR, atMs: 6000 },
    ])
    expect(flees(run).map(({ band }) => band === 'sourceless')).toEqual(
      flees(run).map(({ atMs }) => atMs >= 5000),
    )
    expect(flees(run).length).toBeGreaterThan(2)
  })

  test('five failures, 100 ms apart, hold the victim and then drop the caster; a success restores it', async () => {
    const run = await feared([], { position: [27, 0, 0] })
    expect(flees(run).slice(0, 5)).toMatchObject(
      [0, 100, 200, 300, 400].map((atMs) => ({ atMs, outcome: 'too-short' })),
    )
    expect(flees(run)[5]).toMatchObject({ band: 'sourceless', from: flees(run)[0].from })
    expect(flees(run)[flees(run).findIndex(({ outcome }) => outcome === 'moving') + 1].band).not.toBe(
      'sourceless',
    )
  })

  test('a leg is refused when too long, and cut short at a wall', async () => {
    expect(flees(await feared([], {}, { fear: { maxPathYards: 5 } }))[0].outcome).toBe('too-long')
    const walled = await levelOf([FIELD, box([15, 0, -40], [16, 4, 40])])
    const [first] = flees(
      await play(walled, { actors: [bot('v', 10, 0), npc('boss', 0, 0)], events: [FEAR] }),
    )
    expect([first.candidate[0] > 16, first.goal[0] < 15]).toEqual([true, true])
  })
})

describe('kinds', () => {
  test('a player walks the leg through its controller, whatever its keys and camera do', async () => {
    const keys = at(100, 'input', { actor: 'v', keys: ['forward', 'jump'], headingDegrees: 180 })
    const [calm, fighting] = [await feared([], { kind: 'player' }), await feared([keys], { kind: 'player' })]
    const [first] = flees(calm)
    expect(groundDistance(calm.positionAt('v', first.nextDecisionAtMs - 100), first.goal)).toBeLessThan(0.1)
    expect(fighting.recordsOf('v', 'position')).toEqual(calm.recordsOf('v', 'position'))
  })

  test('a bot under Stop takes no request, yet flees, at its normal speed and far from its leader', async () => {
    const stop = at(0, 'order', { order: 'stop', actor: 'v' })
    const events = [
      stop,
      at(700, 'purge', { target: 'v' }),
      at(900, 'request', { actor: 'v', source: 'QUEST', point: [0, 0, 9] }),
    ]
    const run = await feared(events, { class: 'priest', leader: 'lead' }, {}, [bot('lead', -60, 0)])
    expect(stepAt(run, 500)).toBeCloseTo(0.35, 3)
    expect(run.positionAt('v')).toEqual(run.positionAt('v', 700))
    expect(run.recordsOf('v', 'request')).toMatchObject([{ outcome: 'controlled' }])
  })

  test('a feared bot that an obstacle stops is not relocated', async () => {
    const run = await feared(
      [at(0, 'obstacle', { position: [15, 0, 0], radiusYards: 4, durationMs: 10_000 })],
      {},
      { actors: { stuckMs: 100 } },
    )
    expect(run.positionAt('v', 2000)[0]).toBeLessThan(11.5)
    expect(run.recordsOf('v', 'position').filter(({ by }) => by)).toEqual([])
  })

  test('a summon flees at its slowed speed while its owner is stunned', async () => {
    const events = [
      aura(0, 'speed', 10_000, { speedFactor: 0.5 }),
      aura(0, 'stun', 10_000, { target: 'owner' }),
    ]
    const run = await feared(events, { kind: 'summon', owner: 'owner' }, {}, [bot('owner', 10, 3)])
    expect(stepAt(run, 500)).toBeCloseTo(0.175, 3)
    expect(run.recordsOf('v', 'request')).toEqual([])
  })

  test('a totem stays, whatever fears, asks or pulls it', async () => {
    const events = [
      at(0, 'request', { actor: 'v', source: 'QUEST', point: [0, 0, 9] }),
      at(0, 'pull', { actor: 'boss', target: 'v' }),
    ]
    expect((await feared(events, { kind: 'totem' })).recordsOf('v', 'position')).toEqual([])
  })

  test('a monster flees from its aggro target, not from the caster, and a wall stops it', async () => {
    const walled = await levelOf([FIELD, box([-40, 0, 6], [40, 4, 7])])
    const { positionAt } = await play(walled, {
      actors: [npc('v', 0, 0, { class: 'warrior' }), bot('tank', 0, -2), bot('boss', 25, 0)],
      events: [{ ...FEAR, atMs: 500 }],
    })
    expect(positionAt('v')).toEqual([expect.closeTo(0, 1), expect.any(Number), expect.closeTo(5.2, 0)])
  })
})
