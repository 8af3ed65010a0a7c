import { describe, expect, test } from 'vitest'
import { bot, FIELD, npc, play } from '../analysis/testing/play.ts'
import { actorAt } from '../analysis/trace/index.ts'
import { Hasher } from '../random/index.ts'
import { groundDistance } from '../space/index.ts'
import { box, levelOf } from '../testing/index.ts'

const field = await levelOf([FIELD])
/** A wall along x = 0, from z = -10 to 10. */
const walled = await levelOf([FIELD, box([-0.25, 0, -10], [0.25, 4, 10])])

const QUEST = { atMs: 0, type: 'request', actor: 'healer', source: 'QUEST', point: [30, 0, 0] }
const FEAR = { atMs: 1000, type: 'aura', aura: 'fear', target: 'healer', caster: 'boss', durationMs: 8000 }
const PAIR = [bot('healer', 0, 0), npc('boss', 5, 0)]
const withEvents = (...events) => play(field, { actors: PAIR, events })
const near = ([x, z], digits = 2) => [
  expect.closeTo(x, digits),
  expect.any(Number),
  expect.closeTo(z, digits),
]

describe('requests', () => {
  test('an actor walks 0.35 yd a tick, arrives, and leaves no position records once it stands', async () => {
    const { recordsOf, positionAt, statistics } = await withEvents(QUEST)
    expect(recordsOf('healer', 'request')).toMatchObject([{ atMs: 0, source: 'QUEST', outcome: 'accepted' }])
    expect(recordsOf('healer', 'position')[0]).toMatchObject({ atMs: 50, position: near([0.35, 0]) })
    expect(recordsOf('healer', 'end')).toMatchObject([
      { cause: 'arrived', atMs: recordsOf('healer', 'position').at(-1).atMs },
    ])
    expect(groundDistance(positionAt('healer'), QUEST.point)).toBeLessThanOrEqual(0.5)
    expect([recordsOf('boss', 'position'), statistics.healer.executed]).toEqual([[], 1])
  })

  test('a sprint, a slow and a cancel each take effect in their tick', async () => {
    const slow = {
      atMs: 1000,
      type: 'aura',
      aura: 'speed',
      target: 'healer',
      speedFactor: 0.5,
      durationMs: 9000,
    }
    const cancel = { atMs: 2000, type: 'cancel', actor: 'healer', source: 'QUEST' }
    const { positionAt } = await withEvents(cancel, slow, { ...QUEST, sprint: true })
    expect([positionAt('healer', 1000), positionAt('healer')]).toEqual([near([10.5, 0]), near([15.75, 0])])
  })

  test('a point off the navmesh, or on an island, is unreachable', async () => {
    const level = await levelOf([FIELD, box([20, 0, -8], [40, 8, 8])])
    const events = [
      [500, 0, 0],
      [30, 8, 0],
    ].map((point) => ({ ...QUEST, point }))
    const { recordsOf } = await play(level, { actors: PAIR, events })
    expect(recordsOf('healer', 'request').map(({ outcome }) => outcome)).toEqual([
      'unreachable',
      'unreachable',
    ])
  })

  test('a chase goes round a wall, though its target is within range through it, and ends when that is removed', async () => {
    const { positionAt, recordsOf } = await play(walled, {
      actors: [bot('healer', -2, 0), npc('boss', 2, 0)],
      events: [
        { ...QUEST, point: undefined, chase: { target: 'boss', rangeYards: 5 } },
        { atMs: 8000, type: 'remove', actor: 'boss' },
      ],
    })
    expect(positionAt('healer')[0]).toBeGreaterThan(0)
    expect(groundDistance(positionAt('healer'), [2, 0, 0])).toBeCloseTo(4.8, 0)
    expect(recordsOf('healer', 'end')).toMatchObject([{ atMs: 8000, cause: 'target-gone' }])
  })
})

describe('fear', () => {
  test('it drops the request, and the victim walks each leg to its goal and waits there', async () => {
    const { recordsOf, positionAt, recording } = await withEvents(QUEST, FEAR, { ...QUEST, atMs: 2000 })
    const [first, second] = recordsOf('healer', 'flee').filter(({ outcome }) => outcome === 'moving')
    expect(recordsOf('healer', 'flee')[0]).toMatchObject({ atMs: 1000, band: 'near', from: near([7, 0]) })
    expect(first.goal[0]).toBeGreaterThan(15)
    expect(positionAt('healer', first.nextDecisionAtMs - 750)).toEqual(first.goal)
    expect(second.from).toEqual(first.goal)
    expect(recordsOf('healer', 'request')[1].outcome).toBe('controlled')
    expect(positionAt('healer')).toEqual(positionAt('healer', 9000))

    const shown = actorAt(recording, recording.actors[0], first.atMs / 50 + 1)
    expect(shown).toMatchObject({ control: 'fear', source: undefined, caster: { id: 'boss' } })
    expect([...shown.path.slice(-3)]).toEqual(near([first.goal[0], first.goal[2]]))
  })

  test('a stun holds the victim, and the flight resumes sourceless once the caster is removed', async () => {
    const stun = { ...FEAR, aura: 'stun', atMs: 1500, durationMs: 1000 }
    const { recordsOf, positionAt } = await withEvents(FEAR, stun, {
      atMs: 2000,
      type: 'remove',
      actor: 'boss',
    })
    expect(positionAt('healer', 2500)).toEqual(positionAt('healer', 1500))
    expect(recordsOf('healer', 'flee').find(({ atMs }) => atMs >= 1500)).toMatchObject({
      atMs: 2500,
      band: 'sourceless',
    })
  })

  test('a shout fears enemies in range and in sight, faster by a quarter until purged', async () => {
    const { records, positionAt, recordsOf } = await play(walled, {
      actors: [
        npc('boss', 3, 0),
        bot('seen', 6, 0),
        bot('hidden', -3, 0),
        bot('far', 12, 0),
        npc('ally', 4, 1),
      ],
      events: [
        { atMs: 0, type: 'shout', caster: 'boss', durationMs: 8000, speedAura: true },
        { atMs: 1000, type: 'purge', target: 'seen' },
        { ...QUEST, atMs: 1000, actor: 'seen', point: [70, 0, 0] },
      ],
    })
    expect(records.filter(({ type }) => type === 'aura').map(({ actor }) => actor)).toEqual(['seen'])
    const stepAt = (atMs) => groundDistance(positionAt('seen', atMs), positionAt('seen', atMs - 50))
    expect([stepAt(1000), stepAt(1050)]).toEqual([expect.closeTo(0.4375, 3), expect.closeTo(0.35, 3)])
    expect(recordsOf('hidden', 'position')).toEqual([])
  })

  test('a goal behind a low lintel is walkable but out of sight', async () => {
    const level = await levelOf([FIELD, box([3, 1.9, -40], [4, 9, 40])], { agents: [{ heightYards: 1.2 }] })
    const { recordsOf } = await play(level, {
      actors: [bot('healer', 0, 0), npc('boss', -3, 0)],
      events: [FEAR],
    })
    expect(new Set(recordsOf('healer', 'flee').map(({ outcome, band }) => `${band} ${outcome}`))).toEqual(
      new Set(['near no-sight']),
    )
  })

  test('in a cell too small for any leg, the whole fear is spent frozen', async () => {
    const cell = await levelOf([box([-2, -1, -2], [2, 0, 2])], { bake: { minRegionCells: 0 } })
    const { metrics, recordsOf } = await play(cell, {
      actors: [bot('healer', 0, 0), npc('boss', 1, 0)],
      events: [FEAR],
    })
    expect(metrics.actors.healer).toMatchObject({ frozenMs: 8000, distanceYards: 0 })
    expect(recordsOf('healer', 'flee')[5]).toMatchObject({
      atMs: 1500,
      band: 'sourceless',
      outcome: 'too-short',
    })
  })

  test('a monster runs straight away as far as its leash, unless it is given to the planner', async () => {
    const scenario = (extras) => ({
      actors: [bot('boss', -5, 0), npc('healer', 0, 0, extras)],
      events: [FEAR],
    })
    const leashed = await play(field, scenario(), { behaviours: { aggro: { aggroYards: 1, leashYards: 8 } } })
    expect(leashed.positionAt('healer')).toEqual(near([8, 0]))
    const planned = await play(field, scenario({ fearPolicy: 'planner' }))
    expect(planned.recordsOf('healer', 'flee')[0].band).toBe('near')
  })
})

describe('replays', () => {
  test("the hash is the trace text's, and changes only with the seed", async () => {
    const scenario = { actors: PAIR, events: [QUEST, FEAR] }
    const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => play(field, scenario, {}, seed)))
    expect(again.text).toBe(first.text)
    expect(first.traceHash).toBe(new Hasher().add(first.text).hex())
    expect(other.traceHash).not.toBe(first.traceHash)
  })

  test("another actor changes nobody else's draws", async () => {
    const alone = await withEvents(FEAR)
    const joined = await play(field, {
      actors: [bot('mage', 1, 1), ...PAIR],
      events: [{ ...FEAR, target: 'mage' }, FEAR],
    })
    expect(joined.recordsOf('healer', 'flee')).toEqual(alone.recordsOf('healer', 'flee'))
  })

  test("a scenario is read, and its trace written, in the game's own units and axes", async () => {
    const level = { ...field, frame: { worldUnitsPerYard: 36, axes: 'z-up', origin: [1000, 0, 0] } }
    const { positionAt, failures } = await play(level, {
      actors: [bot('healer', 1000, 0)],
      events: [{ ...QUEST, point: [1000, 360, 0] }],
      expect: [{ type: 'reaches', actor: 'healer', position: [1000, 360, 0] }],
    })
    expect(positionAt('healer', 1000).slice(0, 2)).toEqual([1000, 252])
    expect(failures).toEqual([])
  })
})

test('every actor without ground or an agent is named, with its place in the scenario', async () => {
  const actors = [bot('fine', 80, 0), bot('lost', 90, 0), bot('giant', 0, 0, { agent: 'huge' })]
  await expect(play(field, { actors })).rejects.toMatchObject({
    problems: [
      {
        code: 'off-mesh',
        path: ['actors', 1, 'position'],
        remedy: expect.stringContaining('nearest ground'),
      },
      { code: 'unknown-agent', path: ['actors', 2, 'agent'] },
    ],
  })
})
