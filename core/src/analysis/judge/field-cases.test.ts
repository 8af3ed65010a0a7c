import { expect, test } from 'vitest'
import { checkRules, parseTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { bot, FIELD, npc, play } from '../testing/play.ts'

const field = await levelOf([FIELD])
const square = (half, y) => [
  [-half, y, -half],
  [half, y, -half],
  [half, y, half],
  [-half, y, half],
]
const CALM = { type: 'metric', metric: 'jitterEpisodes', actor: 'bot', atMost: 0 }

/** The failures under a bad tuning, of a scenario that passes under the default one. */
async function failuresUnder(tuning, level, scenario) {
  expect((await play(level, scenario)).failures).toEqual([])
  return (await play(level, scenario, tuning)).failures
}

test('bots stutter when stay and follow both fire, and the pair is named', async () => {
  const failures = await failuresUnder({ arbiter: { mode: 'off' } }, field, {
    actors: [bot('lead', 20, 0), bot('bot', 0, 0, { class: 'priest', leader: 'lead' })],
    events: [{ atMs: 0, type: 'order', order: 'stay', actor: 'bot' }],
    expect: [{ type: 'metric', metric: 'flips', atMost: 0 }],
  })
  expect(failures).toEqual([
    expect.stringMatching(/from [\d.]+ s; "bot".*\((FORMATION and FOLLOW|FOLLOW and FORMATION)\)/),
  ])
})

test('a caster runs back and forth when its approach and retreat ranges overlap, which the rules warn of', async () => {
  const bad = { behaviours: { rolePositioning: { rangedYards: 6 }, kiting: { startYards: 8, endYards: 10 } } }
  const failures = await failuresUnder(bad, field, {
    actors: [
      bot('bot', 0, 0, { class: 'mage' }),
      npc('mob', 14, 0, { class: 'warrior', speedYardsPerSecond: 2 }),
    ],
    expect: [CALM],
  })
  expect(failures).toEqual([expect.stringContaining('jitterEpisodes of "bot"')])
  expect(checkRules(parseTuning(bad))[0]).toMatchObject({
    code: 'overlapping-ranges',
    path: ['behaviours', 'rolePositioning', 'rangedYards'],
  })
})

test.each(['off', 'observe', 'opt-in', 'enforce'])(
  'under %s no priority makes a stunned bot walk',
  async (mode) => {
    const ask = (atMs, extras) => ({
      atMs,
      type: 'request',
      actor: 'bot',
      source: 'DEATH_RECOVERY',
      point: [60, 0, 0],
      ...extras,
    })
    const { expectations } = await play(
      field,
      {
        actors: [bot('bot', 0, 0, { class: 'priest' })],
        events: [
          ask(0),
          { atMs: 1000, type: 'aura', aura: 'stun', target: 'bot', durationMs: 3000 },
          { atMs: 1500, type: 'hazard', under: 'bot', durationMs: 5000 },
          ask(2000, { force: true }),
          ask(2500, { direct: true }),
        ],
        expect: [{ while: 'stun' }, { fromMs: 1000 }, { while: 'root' }].map((each) => ({
          type: 'still',
          actor: 'bot',
          ...each,
        })),
      },
      { arbiter: { mode } },
    )
    expect(expectations.map(({ message }) => message)).toEqual([
      '"bot" did not move under stun.',
      '"bot" moved between 1 s and 10 s: at 4 s, moved by BOSS_MECHANIC.',
      '"bot" was never under root by 10 s, so nothing was tested: what this expectation judges never happened.',
    ])
  },
)

test('a bot dodges a hazard off the platform unless it heeds zones', async () => {
  const level = await levelOf(
    [FIELD, box([-10, 0, -10], [10, 2, 10]), ramp([10, 0, -10], [20, 2, 10], '-x')],
    {
      zones: [{ id: 'platform', kind: 'keep-in', outline: square(10, 2) }],
    },
  )
  const failures = await failuresUnder({ actors: { heedsZones: false } }, level, {
    actors: [bot('bot', 8, 0, { class: 'priest', position: [8, 2, 0] })],
    events: [{ atMs: 1000, type: 'hazard', position: [7, 2, 0], durationMs: 5000 }],
    expect: [
      { type: 'zone', actor: 'bot', zone: 'platform', stays: 'in' },
      { type: 'metric', metric: 'hazardMs', atMost: 1000 },
    ],
  })
  expect(failures).toEqual([
    expect.stringMatching(/"bot" did not stay in "platform": at 1\.\d+ s .* BOSS_MECHANIC/),
  ])
})

test.each(['off', 'enforce'])('under %s no source can send a cornered caster off the map', async (mode) => {
  const ledge = await levelOf([box([-8, -1, -8], [8, 0, 8])], {
    zones: [{ id: 'map', kind: 'keep-in', outline: square(8, 0) }],
  })
  const ownBehaviours = { bolt: { source: 'IDLE', goal: { awayFrom: 'target', yards: 100 } } }
  const { failures, recordsOf } = await play(
    ledge,
    {
      actors: [bot('bot', 6, 6, { class: 'mage' }), npc('mob', 2, 2, { class: 'warrior' })],
      events: [
        { atMs: 1000, type: 'request', actor: 'bot', source: 'KITING', point: [20, 0, 20], force: true },
        { atMs: 5000, type: 'damage', target: 'bot', percent: 90 },
      ],
      expect: [
        { type: 'zone', actor: 'bot', zone: 'map', stays: 'in' },
        { type: 'metric', metric: 'distanceYards', actor: 'bot', atLeast: 10 },
      ],
    },
    {
      arbiter: { mode },
      actors: { heedsZones: false },
      behaviours: { kiting: { stepYards: 200 } },
      ownBehaviours,
    },
  )
  expect(failures).toEqual([])
  expect(recordsOf('bot', 'request').find(({ force }) => force).outcome).toBe('unreachable')
})
