import { describe, expect, test } from 'vitest'
import { checkRules, defaultTuning, parseTuning } from '../../../runtime/tuning/index.ts'
import {
  chooseDials,
  describeOutcome,
  describePassedOver,
  describeRemaining,
  dialsOf,
  searchTunings,
  withValues,
} from '../index.ts'
import { ERRAND, FIGHT, poolOf } from '../testing/party.ts'
import { scriptedPool } from '../testing/scripted-pool.ts'

const pool = poolOf(1)
const textOf = (tuning) => `// Ours.\n${JSON.stringify({ formatVersion: 1, ...tuning })}`
const search = (tuning, request, on = pool) =>
  searchTunings(on, {
    tuningText: textOf(tuning),
    improve: 'jitterEpisodes',
    seeds: 2,
    confirmSeeds: 3,
    ...request,
  })

describe('on the real simulation', () => {
  test('an inversion that no rule covers is undone, by one change, with every rule kept', async () => {
    const planted = { priorities: { ROLE_POSITIONING: 100 } }
    expect(checkRules(parseTuning(planted))).toEqual(checkRules(defaultTuning))

    const { winner, passes, candidates } = await search(planted, {
      scenarios: [FIGHT],
      vary: [{ setting: 'priorities' }],
      candidates: 36,
    })
    expect(passes).toBe(true)
    expect(Object.keys(winner.values)).toHaveLength(1)
    expect(winner.confirmation.scenarios[0].expectations[0]).toMatchObject({ before: 0, after: 3 })
    const text = withValues(textOf(planted), winner.values)
    const { priorities } = parseTuning(text)
    expect(text).toContain('// Ours.')
    expect(priorities.ROLE_POSITIONING).toBeGreaterThan(priorities.COMBAT_MOVEMENT_STRATEGY)

    const faults = candidates.flatMap(({ values }) =>
      checkRules(parseTuning(withValues(textOf(planted), values))),
    )
    expect(faults.filter(({ severity }) => severity !== 'note')).toEqual([])
  })

  test('passing comes before the metric, and the search is the same for any number of workers', async () => {
    // The shortest walk is the one that turns back for the loot.
    const request = { scenarios: [ERRAND], vary: [{ setting: 'priorities.LOOT' }], improve: 'distanceYards' }
    const result = await search({ priorities: { LOOT: 50 } }, request)
    expect(result.winner.values).toEqual({ 'priorities.LOOT': 39 })
    expect(result.winner.confirmation.metrics.distanceYards.verdict).toBe('higher')
    expect(await search({ priorities: { LOOT: 50 } }, request, poolOf(3))).toEqual(result)
  })

  test('a better metric is not bought with an expectation', async () => {
    const result = await search(
      {},
      { scenarios: [ERRAND], vary: [{ setting: 'priorities.LOOT' }], improve: 'distanceYards' },
    )
    const [first, last] = [result.candidates[0], result.candidates.at(-1)]
    expect(last.metrics.distanceYards).toBeLessThan(first.metrics.distanceYards)
    expect([first.values, result.winner, result.passes]).toEqual([{}, null, true])
    expect(describePassedOver(result)).toEqual([
      expect.stringMatching(/LOOT = \d+: it is worse. Expectation 1 of errand .* held on 2 → 0 of 2 seeds/),
    ])
    expect(describeOutcome(result)).toMatch(/^No gain found: none of \d+ candidates beats the start\.$/)
  })

  test('a start that fails, and that the settings cannot mend, is not called passing', async () => {
    const result = await search(
      { priorities: { LOOT: 50 } },
      { scenarios: [ERRAND], vary: [{ setting: 'fear.waitMinMs' }], candidates: 4 },
    )
    expect([result.winner, result.passes]).toEqual([null, false])
    expect(describeRemaining(result)).toEqual([
      expect.stringMatching(
        /^The tuning still fails expectation 1 of errand \(reaches, walker\) on seeds 1, 2\. On seed 1: "walker" did not reach/,
      ),
    ])
  })

  test('a broken rule is mended', async () => {
    const result = await search(
      { priorities: { KITING: 100 } },
      { scenarios: [ERRAND], vary: [{ setting: 'priorities.KITING' }] },
    )
    expect(result.winner.values['priorities.KITING']).toBeGreaterThan(120)
    expect(describeOutcome(result)).toContain('1 broken rule mended')
  })

  test('a rule that stays broken is named', async () => {
    const request = { scenarios: [ERRAND], vary: [{ setting: 'fear.waitMinMs' }], candidates: 2 }
    const result = await search({ priorities: { KITING: 100 } }, request)
    expect(result.passes).toBe(false)
    expect(describeRemaining(result)).toEqual([expect.stringMatching(/still breaks a rule: .*KITING/)])
  })

  test('a range that the rules forbid entirely is an error', async () => {
    const vary = [{ setting: 'priorities.KITING', range: [0, 100] }]
    await expect(search({}, { scenarios: [ERRAND], vary })).rejects.toMatchObject({ code: 'no-candidate' })
  })
})

describe('on a known response', () => {
  const vary = [
    { setting: 'fear.maxPathYards', range: [10, 60] },
    { setting: 'fear.waitMinMs', range: [0, 1400] },
  ]
  const request = {
    scenarios: [{ ...ERRAND, scenario: { ...ERRAND.scenario, expect: [] } }],
    vary,
    seeds: 3,
    confirmSeeds: 5,
  }

  const poolFor = (respond) => scriptedPool(({ fear }, seed) => respond(fear, seed))

  test('it closes in on the best value, leaves alone what does not matter, and confirms on other seeds', async () => {
    const known = poolFor(({ maxPathYards }, seed) => ({
      inRangeMs: 100 + seed - Math.abs(maxPathYards - 47),
    }))
    const { winner } = await search({}, { ...request, improve: 'inRangeMs' }, known)
    expect(Object.keys(winner.values)).toEqual(['fear.maxPathYards'])
    expect(Math.abs(winner.values['fear.maxPathYards'] - 47)).toBeLessThanOrEqual(1)
    expect([[...known.seeds.playTrial], [...known.seeds.playPair]]).toEqual([
      [1, 2, 3],
      [4, 5, 6, 7, 8],
    ])
  })

  test('a gain on the seeds of the search alone is no gain', async () => {
    const lucky = poolFor(({ maxPathYards }, seed) => ({ jitterEpisodes: seed <= 3 ? maxPathYards : 30 }))
    const result = await search({}, request, lucky)
    expect(result.candidates[0].metrics.jitterEpisodes).toBe(10)
    expect(result.winner).toBeNull()
    expect(describeOutcome(result)).toBe(
      'No gain found: the best 3 candidates did not hold up on fresh seeds.',
    )
    expect(result.passedOver.map(({ reason }) => reason)).toEqual(['noise', 'noise', 'noise'])
  })

  test('less jitter bought by standing in fire is no gain', async () => {
    const burning = poolFor(({ maxPathYards }) => ({
      jitterEpisodes: maxPathYards,
      hazardMs: 100 - maxPathYards,
    }))
    const { winner, candidates } = await search({}, request, burning)
    expect(winner).toBeNull()
    expect(candidates.find(({ metrics }) => metrics.jitterEpisodes < 30).losses).toMatchObject([
      { metric: 'hazardMs' },
    ])
  })

  const expecting = { ...request, scenarios: [ERRAND], seeds: 5, confirmSeeds: 20 }
  const isChanged = ({ maxPathYards }) => maxPathYards > 30

  test('a flaky expectation that happens to hold does not pay for time frozen', async () => {
    const flaky = poolFor((fear, seed) => ({
      holds: isChanged(fear) || seed % 4 > 0,
      frozenMs: isChanged(fear) ? 8580 : 2960,
    }))
    const result = await search({}, expecting, flaky)
    expect([result.winner, result.passes]).toEqual([null, false])
    expect(describePassedOver(result)).toEqual([
      expect.stringContaining('it is worse. Frozen 2.96 s → 8.58 s in errand.'),
    ])
  })

  test('nor does it when the price shows on the fresh seeds alone', async () => {
    const flaky = poolFor((fear, seed) => ({
      holds: isChanged(fear) || seed % 4 > 0,
      frozenMs: isChanged(fear) && seed > 5 ? 8580 : 2960,
    }))
    const { winner, finalists, passedOver } = await search({}, expecting, flaky)
    expect([winner, finalists[0].confirmation.verdict, passedOver[0].reason]).toEqual([null, 'mixed', 'loss'])
  })

  test('a failure or two fewer is no gain, and the failures on fresh seeds are counted', async () => {
    const flaky = poolFor((fear, seed) => ({ holds: isChanged(fear) || seed % 10 !== 2 }))
    const { winner, failing } = await search({}, expecting, flaky)
    expect([winner, failing[0].seeds]).toEqual([null, [2, 12, 22, 32, 42, 52, 62]])
  })

  test('a start that fails on the fresh seeds alone is not called passing', async () => {
    const late = poolFor(({ maxPathYards }, seed) => ({
      holds: seed !== 9,
      jitterEpisodes: seed <= 5 ? maxPathYards : 30,
    }))
    expect(await search({}, expecting, late)).toMatchObject({
      winner: null,
      passes: false,
      failing: [{ seeds: [9] }],
    })
  })

  test("one scenario's loss is not averaged away by another's gain", async () => {
    const uneven = scriptedPool(({ fear: { maxPathYards } }, _, name) => ({
      jitterEpisodes: name === 'errand' ? 5 * maxPathYards : 60 - maxPathYards,
    }))
    const result = await search({}, { ...request, scenarios: [ERRAND, FIGHT] }, uneven)
    expect(result.winner).toBeNull()
    expect(describePassedOver(result)).toEqual([expect.stringContaining('Jitter 30 → 50 in fight')])
  })

  test('a repair that has a price is called mixed, and gives way to one that has none', async () => {
    const costly = poolFor((fear) => ({ holds: isChanged(fear), inRangeMs: isChanged(fear) ? 4000 : 5000 }))
    expect(describeOutcome(await search({}, expecting, costly))).toMatch(
      /^Mixed on 20 fresh seeds: 1 expectation gained.* Worse: In range 5 s → 4 s in errand\.$/,
    )
    const free = poolFor((fear) => ({
      holds: isChanged(fear),
      inRangeMs: isChanged(fear) && fear.maxPathYards < 55 ? 4000 : 5000,
    }))
    expect((await search({}, expecting, free)).winner).toMatchObject({
      losses: [],
      confirmation: { verdict: 'better' },
    })
  })

  test('another seed tries other candidates', async () => {
    const flat = poolFor(() => ({}))
    const [one, two] = [
      await search({}, request, flat),
      await search({}, { ...request, searchSeed: 2 }, flat),
    ]
    expect(two.candidates).not.toEqual(one.candidates)
  })
})

describe('the settings', () => {
  test("every one has a range about its value, and a game's own sources are among them", () => {
    const dials = dialsOf(parseTuning({ sources: { ESCORT: { priority: 45 } } }))
    expect(dials.find(({ setting }) => setting === 'priorities.ESCORT')).toMatchObject({
      value: 45,
      from: 0,
      to: 255,
    })
    const isSound = ({ min, from, value, to, max }) =>
      min <= from && from <= value && value <= to && to <= max && from < to
    expect(dials.filter((dial) => !isSound(dial))).toEqual([])
  })

  test.each([
    ['KITING', undefined, 'Use "priorities.KITING".'],
    ['fear.maxPathYard', undefined, 'Did you mean "fear.maxPathYards"?'],
    ['metrics.jitterTurns', undefined, 'defines how movement is measured'],
    ['priorities.KITING', [100, 300], 'whole numbers, the lower first, from 0 to 255'],
    ['priorities.KITING', [200, 100], 'cannot vary from 200 to 100'],
  ])('%s %j is refused', (setting, range, words) => {
    expect(() => chooseDials(defaultTuning, [{ setting, range }])).toThrow(words)
  })
})
