import { describe, expect, test } from 'vitest'
import { box, levelOf } from '../../../testing/index.ts'
import { bot, FIELD, go, npc, play } from '../../testing/play.ts'

const field = await levelOf([FIELD])
const { collision } = await levelOf([box([-20, -1, -9], [20, 0, 9]), box([-0.5, 0, -9], [0.5, 6, 9])])
/** The navmesh knows nothing of the wall. */
const walled = { ...field, collision }
const obstacle = (durationMs) => ({ atMs: 0, type: 'obstacle', position: [10, 0, 0], durationMs })

describe('an actor is stuck', () => {
  test('where its body cannot follow a complete path, from when it last got nearer', async () => {
    const { problems, metrics } = await play(walled, {
      actors: [bot('bot', -8, 0, { kind: 'player' })],
      events: [go(0, 'QUEST', 10)],
    })
    expect(problems).toMatchObject([{ code: 'stuck', severity: 'error', actor: 'bot', sources: ['QUEST'] }])
    expect(problems[0].atMs).toSatisfy((ms) => ms >= 900 && ms <= 1100)
    expect(problems[0].position[0]).toSatisfy((x) => x > -1.5 && x < -0.5)
    expect(metrics.total.stuckMs).toBe(10_000 - problems[0].atMs)
  })

  test.each(['player', 'bot', 'npc'])('as a %s at an obstacle, until that goes', async (kind) => {
    const { problems, positionAt } = await play(field, {
      actors: [bot('bot', 0, 0, { kind })],
      events: [obstacle(3800), go(0, 'QUEST', 20)],
    })
    expect(problems).toMatchObject([{ code: 'stuck', remedy: expect.stringContaining('obstacle') }])
    expect(problems[0].spells[0].untilMs).toSatisfy((ms) => ms >= 3800 && ms <= 3950)
    expect(positionAt('bot')[0]).toBeGreaterThan(19)
  })

  test('though its request is dropped and made again every second', async () => {
    const events = Array.from({ length: 10 }, (_, second) => [
      go(second * 1000, 'QUEST', 20),
      { atMs: second * 1000 + 800, type: 'cancel', actor: 'bot', source: 'QUEST' },
    ])
    const { problems } = await play(field, {
      actors: [npc('bot', 0, 0)],
      events: [obstacle(10_000), ...events.flat()],
    })
    expect(problems).toMatchObject([{ code: 'stuck' }])
  })
})

describe('an actor is not stuck', () => {
  const aura = (kind, extras = {}) => ({
    atMs: 500,
    type: 'aura',
    aura: kind,
    target: 'bot',
    durationMs: 6000,
    ...extras,
  })
  test.each([
    ['while it holds its place', [go(0, 'QUEST', 1, { hold: true })], {}],
    ['at an obstacle that soon goes', [obstacle(2500), go(0, 'QUEST', 20)], {}],
    ['under a root', [go(0, 'QUEST', 60), aura('root')], {}],
    ['under a fear', [go(0, 'QUEST', 60), aura('fear', { cower: true })], {}],
    [
      'while it casts',
      [go(0, 'QUEST', 60), { atMs: 500, type: 'cast', caster: 'bot', durationMs: 6000 }],
      {},
    ],
    ['at a crawl', [go(0, 'QUEST', 60), aura('speed', { speedFactor: 0.05 })], { speedYardsPerSecond: 0.1 }],
  ])('%s', async (_, events, extras) => {
    for (const kind of ['bot', 'player']) {
      const { problems, metrics } = await play(field, {
        actors: [bot('bot', 0, 0, { kind, ...extras })],
        events,
      })
      expect([problems, metrics.total.stuckMs]).toEqual([[], 0])
    }
  })

  test('in a chase that falls behind', async () => {
    const { problems } = await play(field, {
      actors: [bot('bot', -60, 0), npc('slow', -70, 0, { speedYardsPerSecond: 3 })],
      events: [
        go(0, 'QUEST', 70),
        { atMs: 0, type: 'request', actor: 'slow', source: 'KITING', chase: { target: 'bot' } },
      ],
    })
    expect(problems).toEqual([])
  })

  test('on a long way round', async () => {
    const level = await levelOf([box([-10, -1, -5], [10, 0, 40]), box([-0.5, 0, -5], [0.5, 6, 30])])
    const { problems, positionAt } = await play(level, {
      actors: [bot('bot', -2, 0)],
      events: [go(0, 'QUEST', 2)],
    })
    expect([problems, positionAt('bot')[0] > 1]).toEqual([[], true])
  })
})
