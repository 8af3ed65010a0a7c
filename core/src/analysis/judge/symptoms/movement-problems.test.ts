import { describe, expect, test } from 'vitest'
import { parseTuning } from '../../../runtime/tuning/index.ts'
import { box, levelOf } from '../../../testing/index.ts'
import { explain } from '../../explanation/index.ts'
import { byCause } from './by-cause.ts'
import { bot, FIELD, go, npc, play } from '../../testing/play.ts'

const field = await levelOf([FIELD])

async function problemsOf(scenario, tuning = {}) {
  const run = await play(field, { durationMs: 15_000, ...scenario }, tuning)
  const explained = { run, tuning: parseTuning(tuning), frame: field.frame }
  return { ...explained, problems: run.problems }
}

const fight = (extras = {}) => ({
  actors: [bot('mage', -20, 0, { class: 'mage', ...extras }), npc('dummy', 0, 0)],
  events: [{ atMs: 0, type: 'attack', actor: 'mage', target: 'dummy' }],
})
const scripted = (count, eventsAt) => ({
  actors: [bot('bot', 0, 0)],
  events: Array.from({ length: count }, (_, index) => eventsAt(index * 1000)).flat(),
})

describe('jitter', () => {
  test.each([
    [{ mode: 'off' }, 'The arbiter is off'],
    [{ mode: 'observe' }, 'only observes'],
    [{ mode: 'opt-in', optIn: ['ROLE_POSITIONING'] }, 'Add COMBAT_MOVEMENT_STRATEGY to arbiter.optIn'],
  ])('under %j it names the pair and the first flip, and its fix ends it', async (arbiter, remedy) => {
    const found = await problemsOf(fight(), { arbiter })
    const [problem] = found.problems
    expect(problem).toMatchObject({
      code: 'jitter',
      actor: 'mage',
      sources: ['ROLE_POSITIONING', 'COMBAT_MOVEMENT_STRATEGY'],
    })
    expect(problem.remedy).toContain(remedy)
    const around = [problem.atMs - 50, problem.atMs].map((atMs) => explain(found, 'mage', atMs).source)
    expect(around.toSorted()).toEqual(problem.sources.toSorted())

    const fixed = await problemsOf(fight(), {
      arbiter: { ...arbiter, [problem.fix.path[1]]: problem.fix.value },
    })
    expect(fixed.problems).toEqual([])
  })

  const cancel = (atMs) => ({ atMs, type: 'cancel', actor: 'bot', source: 'KITING' })
  test.each([
    ['no hold', (ms) => [go(ms, 'KITING', 0), go(ms + 600, 'QUEST', 60)], {}, 'KITING lets go on arrival'],
    [
      'a lapse',
      (ms) => [go(ms, 'KITING', 0, { hold: true }), go(ms + 700, 'QUEST', 60)],
      { arbiter: { holdLapseMs: 500 } },
      'lapses after 0.5 s',
    ],
    [
      'cancelling',
      (ms) => [go(ms, 'KITING', -60), cancel(ms + 500), go(ms + 500, 'QUEST', 60)],
      {},
      'KITING keeps cancelling',
    ],
    [
      'a direct command',
      (ms) => [go(ms, 'KITING', -60), go(ms + 500, 'QUEST', 60, { direct: true })],
      {},
      'QUEST commands directly',
    ],
    ['one source', (ms) => [go(ms, 'QUEST', -60), go(ms + 500, 'QUEST', 60)], {}, 'keeps changing its goal'],
  ])('under enforce, the remedy fits %s', async (_, eventsAt, tuning, remedy) => {
    const { problems } = await problemsOf(scripted(5, eventsAt), tuning)
    expect(problems).toMatchObject([
      { code: 'jitter', remedy: expect.stringContaining(remedy), fix: undefined },
    ])
  })

  test('each episode is a problem, and those of a crowd with one cause fold into one', async () => {
    const { problems, run } = await problemsOf(fight({ count: 6 }), { arbiter: { mode: 'off' } })
    expect(problems).toHaveLength(run.metrics.total.jitterEpisodes)
    expect(byCause(problems)[0].message).toMatch(/So do "mage-\d", "mage-\d" and 3 more\.$/)
    expect(byCause(problems).flatMap(({ spells }) => spells)).toHaveLength(run.metrics.total.jitterEpisodes)
  })
})

describe('starvation', () => {
  test('generic movement that loses to a role place in reach is not starved', async () => {
    const { problems, run } = await problemsOf(fight())
    expect(run.metrics.total.starvedSources).toBe(0)
    expect(problems).toEqual([])
  })

  test.each([
    [3, []],
    [12, ['starved']],
  ])('a long chase to within %i yd of a target that runs gives %j', async (meleeYards, codes) => {
    const road = await levelOf([box([0, -1, -10], [220, 0, 10])])
    const scenario = {
      durationMs: 15_000,
      actors: [bot('warrior', 5, 0, { class: 'warrior' }), npc('runner', 70, 0)],
      events: [
        go(0, 'QUEST', 215, { actor: 'runner' }),
        { atMs: 0, type: 'attack', actor: 'warrior', target: 'runner' },
      ],
    }
    const { problems } = await play(road, scenario, { behaviours: { rolePositioning: { meleeYards } } })
    expect(problems.map(({ code }) => code)).toEqual(codes)
  })

  test('it is a problem when the role place is out of reach', async () => {
    const { problems } = await problemsOf(fight(), {
      actors: { rangedReachYards: 10 },
      behaviours: { positionFinder: { enabled: false } },
    })
    expect(problems).toMatchObject([{ code: 'starved', remedy: expect.stringContaining('out of reach') }])
  })

  test('it is a problem when a hold keeps out a source that has somewhere else to go', async () => {
    const { problems } = await problemsOf(
      scripted(13, (ms) => [go(ms, 'FORMATION', 0, { hold: true }), go(ms + 500, 'QUEST', 60)]),
    )
    expect(problems).toMatchObject([
      {
        sources: ['QUEST', 'FORMATION'],
        atMs: 500,
        message: '"bot" starves QUEST, which keeps losing to FORMATION for 12 s, from 0.5 s.',
        remedy: expect.stringContaining('Raise QUEST (40) above FORMATION (130)'),
      },
    ])
  })

  test('a quest that waits for a fight to end is no problem', async () => {
    const asks = scripted(14, (ms) => ({ ...go(ms + 500, 'QUEST', 60), actor: 'mage' })).events
    const { problems, run } = await problemsOf({ ...fight(), events: [...fight().events, ...asks] })
    expect(run.statistics.mage.bySource.QUEST).toMatchObject({ requests: 14, executions: 0 })
    expect([problems, run.metrics.total.starvedSources]).toEqual([[], 0])
  })

  test('following that gives way to an order is by design, and an order that loses to following is not', async () => {
    const ordered = {
      actors: [bot('lead', 0, 0), bot('mage', -5, 0, { class: 'mage', leader: 'lead' })],
      events: [{ atMs: 0, type: 'order', leader: 'lead', order: 'stay' }],
    }
    expect((await problemsOf(ordered)).run.metrics.total.starvedSources).toBe(0)
    expect((await problemsOf(ordered, { priorities: { FORMATION: 50 } })).problems).toMatchObject([
      { code: 'starved', sources: ['FORMATION', 'FOLLOW'] },
    ])
  })
})
