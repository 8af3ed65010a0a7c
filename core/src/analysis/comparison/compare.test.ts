import { expect, test } from 'vitest'
import { drawsFor } from '../../random/index.ts'
import { MAX_SEED } from '../../runtime/commands/index.ts'
import { defaultTuning, parseTuning } from '../../runtime/tuning/index.ts'
import { METRIC_NAMES } from '../../simulation/scenario/index.ts'
import { compareTunings, withMode } from './index.ts'
import { intervalOf } from './interval.ts'
import { eachMetric, metricChanges } from './metric-changes.ts'
import { ERRAND, FIGHT, named, poolOf } from './testing/party.ts'

const pool = poolOf(1)
const OFF = withMode(defaultTuning, 'off')
const LOOT_FIRST = parseTuning({ priorities: { LOOT: 50 } })
const compare = (before, after, scenarios, seeds = 5, on = pool) =>
  compareTunings(on, { before, after, scenarios, seeds })

test('a tuning does not differ from itself', async () => {
  const { verdict, changes, metrics, scenarios } = await compare(OFF, OFF, [FIGHT])
  expect([verdict, changes]).toEqual(['identical', []])
  expect(metrics.distanceYards.before).toBeGreaterThan(10)
  for (const name of METRIC_NAMES)
    expect(metrics[name]).toMatchObject({ change: 0, interval: [0, 0], verdict: 'same' })
  expect(scenarios[0]).toMatchObject({ divergence: null, divergedSeeds: 0 })
  expect(scenarios[0].expectations[0].verdict).toBe('unmet')
})

test('from off to enforce the jitter goes, and the other way its expectation is lost', async () => {
  const forward = await compare(OFF, defaultTuning, [FIGHT])
  expect(forward.changes).toEqual([{ setting: 'arbiter.mode', before: 'off', after: 'enforce' }])
  expect(forward.metrics.jitterEpisodes).toMatchObject({ after: 0, verdict: 'better' })
  expect(forward.scenarios[0].expectations[0]).toMatchObject({ before: 0, after: 5, verdict: 'gained' })

  const back = await compare(defaultTuning, OFF, [FIGHT])
  expect([forward.verdict, back.verdict]).toEqual(['better', 'worse'])
  expect(back.metrics.jitterEpisodes).toMatchObject({
    change: forward.metrics.jitterEpisodes.before,
    verdict: 'worse',
  })
  expect(back.scenarios[0].expectations[0]).toMatchObject({
    verdict: 'lost',
    message: expect.stringContaining('over the limit'),
  })
})

test('the divergence is the first frame that differs, with its actor and both sources', async () => {
  const { scenarios, verdict } = await compare(defaultTuning, LOOT_FIRST, [FIGHT, ERRAND], 3)
  expect(scenarios.map((each) => each.verdict)).toEqual(['identical', 'worse'])
  expect(verdict).toBe('worse')
  const { position, ...moment } = scenarios[1].divergence
  expect(moment).toEqual({ seed: 1, atMs: 1050, actor: 'walker', before: 'QUEST', after: 'LOOT' })
  expect(position[0]).toBeCloseTo(7 - 0.35, 1)
})

test('a change of speed diverges at the first step, under one source', async () => {
  const faster = parseTuning({ actors: { speedYardsPerSecond: 8 } })
  const { scenarios } = await compare(defaultTuning, faster, [ERRAND], 1)
  expect(scenarios[0].divergence).toMatchObject({ atMs: 50, before: 'QUEST', after: 'QUEST' })
})

test('two seeds give no interval, and so no verdict on a metric', async () => {
  const { metrics } = await compare(defaultTuning, LOOT_FIRST, [ERRAND], 2)
  expect(metrics.distanceYards).toMatchObject({ interval: null, verdict: 'unclear' })
})

test('a looser definition of jitter is no gain', async () => {
  const blind = parseTuning({
    arbiter: { mode: 'off' },
    metrics: { jitterTurnDegrees: 180, jitterTurns: 50 },
  })
  expect((await compare(OFF, blind, [FIGHT], 3)).verdict).toBe('identical')
})

test('the result is the same for any number of workers', async () => {
  const [one, three] = [
    await compare(OFF, defaultTuning, [FIGHT, ERRAND], 3),
    await compare(OFF, defaultTuning, [FIGHT, ERRAND], 3, poolOf(3)),
  ]
  expect(three).toEqual(one)
})

test('the last seed is followed by the first', async () => {
  const late = named('late', { ...ERRAND.scenario, seed: MAX_SEED })
  const request = { before: defaultTuning, after: LOOT_FIRST, scenarios: [late], seeds: 1, skippedSeeds: 1 }
  expect((await compareTunings(pool, request)).scenarios[0].divergence.seed).toBe(0)
})

test('a scenario that only the other tuning cannot run says so', async () => {
  const escorting = parseTuning({ sources: { ESCORT: { priority: 45 } } })
  const escort = named('escort', {
    ...ERRAND.scenario,
    expect: [{ type: 'source', actor: 'walker', source: 'ESCORT' }],
  })
  await expect(compare(defaultTuning, escorting, [escort], 1, poolOf(1))).rejects.toThrow(
    'scenarios/escort.json: Under the tuning to compare against: There is no source "ESCORT"',
  )
})

test('no scenario is an error, and a scenario that cannot run names its file', async () => {
  await expect(compare(OFF, OFF, [])).rejects.toMatchObject({ code: 'no-scenario' })
  const odd = named('odd', {
    ...ERRAND.scenario,
    expect: [{ type: 'source', actor: 'walker', source: 'ESCORT' }],
  })
  await expect(compare(OFF, OFF, [odd], 1, poolOf(1))).rejects.toThrow(
    /scenarios\/odd.json: There is no source "ESCORT"/,
  )
})

test.each([
  [3, 4.303],
  [5, 2.776],
  [6, 2.571],
  [20, 2.093],
  [121, 1.98],
])('the interval of %i pairs has the t of the tables, %f', (count, t) => {
  // One difference of `count` among zeros has a mean and a standard error of 1.
  const [low, high] = intervalOf(Array.from({ length: count }, (_, index) => (index ? 0 : count)))
  expect(high - 1).toBeCloseTo(t, 2)
  expect(1 - low).toBeCloseTo(t, 2)
})

test('pairing finds a small change among seeds that differ widely, and noise passes as one about once in twenty', () => {
  const draw = drawsFor('noise')
  const verdictFor = (shift) => {
    const before = Array.from({ length: 10 }, () => draw(0, 1000))
    const after = before.map((value) => value + shift + draw(-1, 1))
    const [was, is] = [before, after].map((values) => values.map((value) => eachMetric(() => value)))
    return metricChanges(was, is)
  }
  expect(verdictFor(2)).toMatchObject({
    hazardMs: { verdict: 'worse' },
    inRangeMs: { verdict: 'better' },
    distanceYards: { verdict: 'higher' },
  })
  const alarms = Array.from({ length: 1000 }, () => verdictFor(0)).filter(
    ({ flips }) => flips.verdict !== 'unclear',
  )
  expect(alarms.length).toBeGreaterThan(30)
  expect(alarms.length).toBeLessThan(75)
})
