import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ARBITER_MODES, parseTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf } from '../../testing/index.ts'
import { bot, FIELD, go, npc, play } from '../testing/play.ts'
import { explain, laneOf } from './index.ts'

const field = await levelOf([FIELD])
const aura = (atMs, kind, durationMs, extras = {}) => ({
  atMs,
  type: 'aura',
  aura: kind,
  target: 'bot',
  caster: 'boss',
  durationMs,
  ...extras,
})

async function told(events, tuning = {}, level = field, bossX = 5) {
  const run = await play(level, { actors: [bot('bot', 0, 0), npc('boss', bossX, 0)], events }, tuning)
  const at = (atMs, actor = 'bot') =>
    explain({ run, tuning: parseTuning(tuning), frame: level.frame }, actor, atMs)
  const verdicts = (atMs) =>
    at(atMs).requests.map(({ standing, source, verdict }) => `${standing} ${source}: ${verdict}`)
  return { run, at, verdicts }
}

describe('requests', () => {
  test('it says who asked, who won, and by which numbers the others lost', async () => {
    const events = [
      go(0, 'QUEST', 60),
      go(500, 'KITING', -60, { reason: 'away', hold: true }),
      go(600, 'LOOT', 9),
    ]
    const { at, verdicts } = await told(events)
    expect(at(620)).toMatchObject({
      atMs: 600,
      summary: '"bot" is moved by KITING (155), asked by the scenario.',
    })
    expect(at(600).requests[0]).toMatchObject({
      intent: 'Go to (-60, 0, 0) and hold there: away.',
      position: [-60, 0, 0],
    })
    expect(verdicts(600)).toEqual([
      'won KITING: Took over from QUEST (40) at 0.5 s: 155 beats 40.',
      'lost QUEST: Displaced by KITING at 0.5 s: 155 beats 40.',
      'lost LOOT: Outranked: its 30 is below the 155 of KITING.',
    ])
    expect(verdicts(450)).toEqual(['won QUEST: Accepted at 0 s: no other request was active.'])
    expect(verdicts(5000)).toHaveLength(1)
  })

  const rivals = [go(0, 'KITING', 60), go(500, 'QUEST', -60)]
  const tie = { priorities: { QUEST: 155 } }
  test.each([
    [
      'a duplicate',
      [go(0, 'QUEST', 60), go(50, 'QUEST', 60.1)],
      {},
      50,
      /lost QUEST: A duplicate.*0.3 yd.*100 ms/,
    ],
    ['an unreachable goal', [go(0, 'QUEST', 500)], {}, 9000, /lost QUEST: Unreachable/],
    ['a tie', rivals, tie, 500, /waiting QUEST: Queued: it ties with KITING \(155\).*2 s/],
    ['a wait in vain', rivals, tie, 3000, /lost QUEST: Dropped from the queue at 2.5 s/],
    ['a turn in the queue', [go(0, 'KITING', 7), rivals[1]], tie, 1500, /won QUEST: Moved up from the queue/],
    [
      'a force',
      [go(0, 'LOOT', 60, { force: true }), rivals[1]],
      {},
      500,
      /lost QUEST: Outranked: LOOT was forced/,
    ],
    [
      'the arbiter off',
      rivals,
      { arbiter: { mode: 'off' } },
      500,
      /lost KITING: Displaced by QUEST.*arbiter is off/,
    ],
    [
      'observing',
      rivals,
      { arbiter: { mode: 'observe' } },
      500,
      /enforce would have refused it as outranked/,
    ],
    [
      'a source not opted in',
      rivals,
      { arbiter: { mode: 'opt-in', optIn: ['KITING'] } },
      500,
      /QUEST is not opted in/,
    ],
    ['an arrival long ago', [go(0, 'QUEST', 3)], {}, 9000, /ended QUEST: Arrived at 0.4 s/],
    ['a lapsed hold', [go(0, 'QUEST', 3, { hold: true })], {}, 3000, /ended QUEST: Lapsed at 2 s/],
    ['a stun', [aura(0, 'stun', 900), rivals[1]], {}, 500, /lost QUEST: Refused: the actor was stunned/],
    [
      'a death',
      [rivals[0], { atMs: 500, type: 'death', actor: 'bot' }],
      {},
      500,
      /lost KITING: Dropped.*was dead/,
    ],
  ])('it names the rule for %s', async (_, events, tuning, atMs, pattern) => {
    expect((await told(events, tuning)).verdicts(atMs).join('\n')).toMatch(pattern)
  })

  test('an actor or a time that the run lacks is an error, and one that has left is said to have', async () => {
    const { at } = await told([{ atMs: 1000, type: 'remove', actor: 'bot' }])
    expect(() => at(0, 'bosss')).toThrow(/no actor "bosss".*"boss"/)
    expect(() => at(10_001)).toThrow('from 0 to 10000 ms')
    expect(at(1000).summary).toBe('"bot" has left the world.')
    expect(at(10_000, 'boss').summary).toBe('"boss" stands still: nothing has asked to move it.')
  })
})

describe('fear', () => {
  test('it gives the band and the draw that the trace has', async () => {
    const { run, at } = await told([aura(1000, 'fear', 8000)], {}, field, 20)
    const [flee] = run.recordsOf('bot', 'flee')
    const { summary, fear } = at(1200)
    expect(summary).toContain('is feared by "boss", from 1 s for 8 s')
    expect(fear).toMatchObject({
      band: 'near',
      bandReason: '"boss" was 20 yd away, nearer than 28 yd.',
      refused: [],
    })
    expect(fear.drawnYards).toBeCloseTo(flee.drawnYards, 1)
    expect(fear.draw).toContain('out of 3.2 to 10.4 yd, away from the caster, give or take 22.5°')
    expect(fear.result).toContain(`${flee.nextDecisionAtMs / 1000}`.slice(0, 3))
  })

  test("it speaks with the numbers of a server's profile", async () => {
    const tuning = { fear: { profile: 'azerothcore', combatReachYards: 1.5 } }
    const { fear } = (await told([aura(0, 'fear', 8000)], tuning, field, 50)).at(0)
    expect(fear.bandReason).toBe(`"boss" was 50 yd away, beyond 46 yd.`)
    expect(fear.draw).toContain('mirrored in the X axis')
  })

  test("it gives a server's distance, in which a caster's height counts", async () => {
    const tower = await levelOf([FIELD, box([20, 31, -4], [28, 32, 4])])
    const actors = [bot('bot', 0, 0), { ...npc('boss', 24, 0), position: [24, 32, 0] }]
    const tuning = { fear: { profile: 'azerothcore' } }
    const run = await play(tower, { actors, events: [aura(0, 'fear', 8000)] }, tuning)
    const { fear } = explain({ run, tuning: parseTuning(tuning), frame: tower.frame }, 'bot', 0)
    expect(fear.bandReason).toBe('"boss" was 40 yd away, between 31 yd and 46 yd.')
  })

  test('it lists each refused goal up to the moment, and the fallback that they lead to', async () => {
    const { run, at } = await told([aura(0, 'fear', 8000)], {}, field, 27)
    const flees = run.recordsOf('bot', 'flee')
    expect(at(150).fear.refused).toHaveLength(2)
    const { band, bandReason, refused } = at(500).fear
    expect([band, bandReason]).toEqual(['sourceless', 'After 5 failed paths in a row, "boss" is ignored.'])
    expect(refused.slice(0, 5)).toMatchObject(
      flees.slice(0, 5).map(({ atMs, candidate }) => ({
        atMs,
        outcome: 'too-short',
        reason: expect.stringContaining('under 2 yd'),
        position: candidate.map((value) => expect.closeTo(value, 2)),
      })),
    )
  })

  test('a stun holds a feared actor, and the flight after it starts with no refusals of before', async () => {
    const cell = await levelOf([box([-1.5, -1, -1.5], [1.5, 0, 1.5])])
    const { at } = await told([aura(0, 'fear', 8000), aura(1000, 'stun', 1000)], {}, cell, 0.5)
    expect(at(1500)).toMatchObject({
      control: 'stun',
      fear: undefined,
      summary: expect.stringContaining('even under fear'),
    })
    expect(at(2000).fear.refused.map(({ atMs }) => atMs)).toEqual([2000])
  })
})

test('a lane has the stints, the refusals and the flee decisions, at the times of the trace', async () => {
  const { run } = await told([go(0, 'KITING', -60), go(500, 'QUEST', 9), aura(1000, 'fear', 500)])
  expect(laneOf(run, 0)).toMatchObject({
    stints: {
      timesMs: [0, 1000, 1500],
      items: [{ source: 'KITING' }, { control: 'fear' }, { source: undefined }],
    },
    refusals: { timesMs: [500], items: ['QUEST'] },
    flees: { timesMs: run.recordsOf('bot', 'flee').map(({ atMs }) => atMs) },
    untilMs: 10_000,
  })
})

test('every tick of any run has whole sentences, and the source that it names is the one that won', async () => {
  const event = fc
    .tuple(
      fc.nat(60),
      fc.constantFrom('QUEST', 'LOOT', 'KITING'),
      fc.integer({ min: -9, max: 9 }),
      fc.nat(11),
      fc.boolean(),
    )
    .map(([tick, source, x, kind, flag]) => {
      const atMs = tick * 50
      const others = [
        go(atMs, source, x, { force: flag, direct: !flag }),
        aura(atMs, 'fear', 730, { cower: flag }),
        aura(atMs, flag ? 'stun' : 'root', 310),
        { atMs, type: 'cancel', actor: 'bot', source },
        flag ? { atMs, type: 'purge', target: 'bot' } : { atMs, type: 'remove', actor: 'boss' },
        { atMs: atMs + 1500, type: flag ? 'death' : 'remove', actor: 'bot' },
      ]
      return others[kind] ?? go(atMs, source, x, { hold: flag })
    })
  const property = fc.asyncProperty(
    fc.array(event, { minLength: 15, maxLength: 25 }),
    fc.constantFrom(...ARBITER_MODES),
    async (events, mode) => {
      const tuning = { arbiter: { mode }, priorities: { LOOT: 40 } }
      const { run, at } = await told(events, tuning)
      const moments = Array.from({ length: 100 }, (_, tick) => at(tick * 50))
      expect(
        [...moments, ...run.problems]
          .map((each) => JSON.stringify(each))
          .find((text) => /undefined|NaN|null/.test(text)),
      ).toBeUndefined()
      for (const { source, requests } of moments) {
        expect(requests.filter(({ standing }) => standing === 'won').map((each) => each.source)).toEqual(
          source ? [source] : [],
        )
        expect(
          requests.filter(({ standing, outcome }) => standing === 'waiting' && outcome !== 'queued'),
        ).toEqual([])
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 35, endOnFailure: true })
})
