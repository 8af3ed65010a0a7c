import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { meshOf } from '../../bake/geometry/index.ts'
import { ARBITER_MODES, defaultTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { bot, FIELD, go, npc, play } from '../testing/play.ts'
import { scenarios } from '../testing/random-runs.ts'
import { Reviewer } from './index.ts'
import { review } from './testing/recordings.ts'

const field = await levelOf([FIELD])

async function expectSameVerdict(level, scenario, tuning = {}) {
  const run = await play(level, scenario, tuning)
  const { problems, metrics, durationMs, warnings } = await review(level, run.text, {}, tuning)
  expect({ problems, metrics }).toEqual({ problems: run.problems, metrics: run.metrics })
  expect([durationMs, warnings]).toEqual([scenario.durationMs, []])
  return run
}

test("a run's own trace gives that run's problems and metrics, over random runs", async () => {
  const outline = [
    [-4, 0, -12],
    [4, 0, -12],
    [4, 0, -4],
    [-4, 0, -4],
  ]
  const level = await levelOf(
    [
      box([-20, -1, -20], [20, 0, 20]),
      box([-10, 0, 5], [0, 3, 15]),
      ramp([0, 0, 5], [10, 3, 9], '-x'),
      box([8, 0, -15], [9, 5, 0]),
    ],
    {
      zones: [{ id: 'lava', outline }],
      doors: [{ id: 'gate', position: [8.5, 0, 2.5], widthYards: 1, heightYards: 4, depthYards: 5 }],
    },
  )
  const codes = new Set()
  const property = fc.asyncProperty(
    scenarios(level),
    fc.constantFrom(...ARBITER_MODES),
    async (scenario, mode) => {
      const { problems } = await expectSameVerdict(level, scenario, { arbiter: { mode } })
      for (const { code } of problems) codes.add(code)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true })
  expect([...codes]).toEqual(expect.arrayContaining(['jitter', 'in-hazard', 'left-zone']))
  // Our own walkers do none of these, so any would be a false alarm.
  for (const code of ['through-wall', 'teleport', 'moved-under-control', 'off-navmesh'])
    expect(codes).not.toContain(code)
})

test('so it does in centimetres, with Z up, far from zero', async () => {
  const far = 1_500_000
  const world = { worldUnitsPerYard: 91.44, axes: 'z-up' }
  const level = await levelOf(meshOf([box([far - 2000, -100, -2000], [far + 2000, 0, 2000])]), { world })
  const turns = [0, 1, 2, 3, 4].map((turn) => go(turn * 400, 'QUEST', far + (turn % 2 ? 1500 : -1500)))
  const { problems } = await expectSameVerdict(level, {
    durationMs: 3000,
    actors: [bot('bot', far, 0)],
    events: turns,
  })
  expect(problems).toMatchObject([{ code: 'jitter', position: [far - 256.03, 0, expect.any(Number)] }])
})

const troubled = {
  durationMs: 14_000,
  actors: [
    bot('bot', 0, 0),
    npc('mob', 0, 20),
    bot('you', 76, -20, { kind: 'player' }),
    bot('dummy', 0, 40),
    bot('shaky', 0, 60),
  ],
  events: [
    ...Array.from({ length: 13 }, (_, second) => [
      go(second * 1000, 'FORMATION', 0, { hold: true }),
      go(second * 1000 + 500, 'QUEST', 60),
    ]).flat(),
    ...[0, 1, 2, 3, 4].map((turn) =>
      go(turn * 400, 'QUEST', 0, { actor: 'shaky', point: [turn % 2 ? 60 : -60, 0, 60] }),
    ),
    { atMs: 0, type: 'obstacle', position: [10, 0, 20], durationMs: 20_000 },
    go(0, 'QUEST', 0, { actor: 'mob', point: [30, 0, 20] }),
    { atMs: 2000, type: 'input', actor: 'you', keys: ['forward'] },
    { atMs: 3000, type: 'hazard', under: 'dummy', durationMs: 5000 },
    { atMs: 1000, type: 'aura', aura: 'root', target: 'dummy', durationMs: 1000 },
  ],
}
const briefly = (problems) =>
  problems.map(({ code, actor, atMs }) => [code, actor, Math.round(atMs / 500) / 2])

describe('a run with many problems', async () => {
  const run = await play(field, troubled)

  test('has the same in its trace', async () => {
    await expectSameVerdict(field, troubled)
    expect(briefly(run.problems)).toEqual([
      ['jitter', 'shaky', 0.5],
      ['starved', 'bot', 0.5],
      ['stuck', 'mob', 1],
      ['fell', 'you', 2.5],
      ['in-hazard', 'dummy', 3],
    ])
  })

  test('has the same in its trace as the first release wrote it', async () => {
    const old = run.records
      .filter(({ type }) => !['state', 'path', 'tick'].includes(type))
      .map((record) => {
        const { type, atMs, actor, position, by } = record
        return `${JSON.stringify(type === 'spawn' || type === 'position' ? { type, atMs, actor, position, by } : record)}\n`
      })
    expect(briefly((await review(field, old.join(''))).problems)).toEqual(briefly(run.problems))
  })

  test('has the same when its lines are in another order', async () => {
    const lines = run.text.split(/^/m)
    const byActor = lines.toSorted((a, b) => a.includes('"mob"') - b.includes('"mob"'))
    expect(await review(field, byActor.join(''))).toMatchObject({ problems: run.problems, isInOrder: false })
  })

  test('has the same when its lines come one by one', () => {
    const reviewer = new Reviewer(field, defaultTuning)
    for (const line of run.text.split(/^/m)) reviewer.pushLines(line)
    expect(reviewer.review().problems).toEqual(run.problems)
    expect(() => reviewer.pushLines('{"type":')).toThrow('not a JSON object')
  })

  test('says what its positions alone cannot show', async () => {
    const positions = run.text.split(/^/m).filter((line) => line.startsWith('{"type":"position"'))
    const { problems, notChecked } = await review(field, positions.join(''))
    expect(problems.map(({ code }) => code)).toEqual(['jitter', 'fell'])
    expect(notChecked.map(({ code }) => code)).toEqual([
      'stuck',
      'starved',
      'in-hazard',
      'moved-under-control',
      'left-zone',
    ])
  })

  test('fails the expectations that forbid them, and no others', async () => {
    const never = (code, more = {}) => ({ type: 'problem', never: code, ...more })
    const { expectations } = await play(field, {
      ...troubled,
      expect: [
        ...[never('fell'), never('stuck', { actor: 'mob' }), never('in-hazard', { fromMs: 7000 })],
        ...[never('fell', { actor: 'mob' }), never('fell', { byMs: 2000 }), never('moved-under-control')],
        ...[never('left-zone'), never('moved-under-control', { actor: 'mob' })],
      ],
    })
    expect(expectations.map(({ passed }) => Number(passed)).join('')).toBe('00011100')
    expect(expectations[0]).toMatchObject({
      actorId: 'you',
      message: expect.stringContaining('"you" falls off the map'),
    })
    expect(expectations[6].message).toContain('nothing was tested')
  })
})
