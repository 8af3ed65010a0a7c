import { expect, test } from 'vitest'
import { defaultTuning } from '../../runtime/tuning/index.ts'
import { METRIC_NAMES } from '../../simulation/scenario/index.ts'
import { compareTunings, describeExpectation, headlineOf, sidesOf, withMode } from './index.ts'
import { isHigherBetter, isNeutral } from './metric-changes.ts'
import { ERRAND } from './testing/party.ts'
import { scriptedPool } from './testing/scripted-pool.ts'

const OTHER = { ...ERRAND, name: 'other' }

/** `before` and `after` say how a run goes, given its seed and its scenario's name. */
function compare(before, after, { scenarios = [ERRAND], seeds = 20 } = {}) {
  const pool = scriptedPool((tuning, ...run) => (tuning === defaultTuning ? after : before)(...run))
  return compareTunings(pool, {
    before: withMode(defaultTuning, 'off'),
    after: defaultTuning,
    scenarios,
    seeds,
  })
}
const holdingOn = (count) => (seed) => ({ holds: seed <= count })

test('a flaky expectation that holds twice more does not outweigh three times the time frozen', async () => {
  const comparison = await compare(
    (seed) => ({ holds: seed <= 18, frozenMs: 2960, inRangeMs: 8000 }),
    () => ({ frozenMs: 8580, inRangeMs: 9000 }),
  )
  expect(comparison.verdict).toBe('mixed')
  expect(sidesOf(comparison)).toMatchObject([
    { title: 'Worse', shifts: ['Frozen 2.96 s → 8.58 s in errand'] },
    { title: 'Better', shifts: ['In range 8 s → 9 s in errand'] },
  ])
})

test.each(METRIC_NAMES.filter((name) => !isNeutral(name)))(
  'an expectation gained at the price of %s is mixed',
  async (metric) => {
    const worse = isHigherBetter(metric) ? 1 : 3
    expect(
      await compare(
        () => ({ holds: false, [metric]: 2 }),
        () => ({ [metric]: worse }),
      ),
    ).toMatchObject({
      verdict: 'mixed',
      scenarios: [{ verdict: 'mixed' }],
      gains: [{ scenario: 'errand', number: 1, before: 0, after: 20 }],
      losses: [{ scenario: 'errand', metric, before: 2, after: worse }],
    })
  },
)

test('an expectation lost beside a better metric is mixed', async () => {
  expect((await compare(() => ({ flips: 4 }), holdingOn(0))).verdict).toBe('mixed')
})

test.each([
  [18, 20, 'unclear', 'unclear'],
  [10, 20, 'gained', 'better'],
  [2, 15, 'gained', 'better'],
  [17, 15, 'unmet', 'unclear'],
  [15, 2, 'lost', 'worse'],
  [20, 19, 'lost', 'worse'],
  [20, 20, 'kept', 'identical'],
])('from %i to %i of 20 seeds an expectation is %s, and the whole %s', async (before, after, ...verdicts) => {
  const { scenarios, verdict } = await compare(holdingOn(before), holdingOn(after))
  expect([scenarios[0].expectations[0].verdict, verdict]).toEqual(verdicts)
})

test('a count within seed noise says so, with a seed that failed', async () => {
  const wordsFor = async (before, after) =>
    describeExpectation((await compare(holdingOn(before), holdingOn(after))).scenarios[0].expectations[0], 20)
  expect(await wordsFor(18, 20)).toMatch(/18 → 20 of 20 seeds, which may be seed noise\. Before, on seed 19/)
  expect(await wordsFor(20, 19)).toMatch(/never failed before\. After, on seed 20/)
  expect(await wordsFor(0, 20)).not.toContain('noise')
})

test("one scenario's loss is not averaged away by another's gain", async () => {
  const comparison = await compare(
    () => ({ frozenMs: 5000 }),
    (_, name) => ({ frozenMs: name === 'errand' ? 0 : 6000 }),
    { scenarios: [ERRAND, OTHER] },
  )
  expect(comparison).toMatchObject({
    verdict: 'mixed',
    metrics: { frozenMs: { verdict: 'better' } },
    losses: [{ scenario: 'other', metric: 'frozenMs' }],
  })
})

test('a loss that shows only in the mean of the scenarios counts', async () => {
  const swing = (seed, name) => ((seed % 2 === 0) === (name === 'errand') ? 900 : -900)
  const comparison = await compare(
    () => ({ frozenMs: 1000, flips: 1 }),
    (...run) => ({ frozenMs: 1100 + swing(...run) }),
    { scenarios: [ERRAND, OTHER] },
  )
  expect(comparison.scenarios.map(({ verdict }) => verdict)).toEqual(['better', 'better'])
  expect(comparison.verdict).toBe('mixed')
  expect(sidesOf(comparison)[0].shifts).toEqual(['Frozen 1 s → 1.1 s over all scenarios'])
})

test('seeds too few to show a loss never give "better"', async () => {
  const comparison = await compare(holdingOn(0), () => ({ frozenMs: 9000 }), { seeds: 2 })
  expect(headlineOf(comparison)).toBe('not distinguishable (it takes 3 seeds to tell)')
})
