import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AXES, fromDetour, scale, turnBetween } from '../../space/index.ts'
import { defaultTuning, parseTuning } from '../tuning/index.ts'
import { fearConsequences, FearPlanner, FleeState, legRange } from './index.ts'
import { OPEN_PLAIN } from './open-plain.ts'

const SITUATION = {
  actorId: 'healer',
  casterId: 'boss',
  appliedAtMs: 1000,
  index: 0,
  failures: 0,
  nowMs: 1000,
  from: [10, 0, 0],
  casterPosition: [0, 0, 0],
  speedYardsPerSecond: 7,
}

const plannerWith = (options = {}) =>
  new FearPlanner({
    tuning: defaultTuning,
    worldUnitsPerYard: 1,
    axes: 'y-up',
    seed: 1,
    adapters: OPEN_PLAIN,
    ...options,
  })
const withAdapters = (adapters) => plannerWith({ adapters: adapters && { ...OPEN_PLAIN, ...adapters } })

test.each([
  ['near', 0.21, 27.99, (d) => [0.4 * (28 - d), 1.3 * (28 - d)], 0, Math.PI / 8],
  ['quiet', 28.01, 42.99, () => [9, 18], 0, Math.PI],
  ['far', 43.01, 200, () => [6, 15], Math.PI, Math.PI / 4],
  ['sourceless', 0, 200, () => [11.2, 36.4], 0, Math.PI],
])('%s legs stay in their range of length and heading', (band, min, max, lengths, turn, spread) => {
  const between = (low, high) => fc.double({ min: low, max: high, noNaN: true })
  const property = fc.property(fc.nat(), between(min, max), between(0, 6.28), (seed, d, bearing) => {
    const from = [d * Math.cos(bearing), 9, d * Math.sin(bearing)]
    const failures = band === 'sourceless' ? 5 : 0
    const leg = plannerWith({ seed }).decide({ ...SITUATION, from, failures })
    const [x, z] = [leg.candidate[0] - from[0], leg.candidate[2] - from[2]]
    expect(leg.band).toBe(band)
    expect(leg.drawnYards).toBeGreaterThanOrEqual(lengths(d)[0] - 1e-9)
    expect(leg.drawnYards).toBeLessThanOrEqual(lengths(d)[1] + 1e-9)
    expect(Math.hypot(x, z)).toBeCloseTo(leg.drawnYards)
    expect(turnBetween(Math.atan2(z, x), bearing + turn)).toBeLessThanOrEqual(spread + 1e-9)
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
})

test('both edges belong to the quiet band', () => {
  const bands = [27.99, 28, 43, 43.01, undefined].map((d) => legRange(defaultTuning.fear, d).band)
  expect(bands).toEqual(['near', 'quiet', 'quiet', 'far', 'sourceless'])
})

test('point-blank legs go every way, and as many are too long as the consequences say', () => {
  const legs = Array.from({ length: 4000 }, (_, index) =>
    plannerWith().decide({ ...SITUATION, from: [0.2, 0, 0], index }),
  )
  const share = (matches) => legs.filter(matches).length / legs.length
  expect(share(({ candidate }) => candidate[0] < 0 && candidate[2] < 0)).toBeCloseTo(0.25, 1)

  const { pointBlankTooLongShare, notes } = fearConsequences(defaultTuning.fear)
  expect(share(({ outcome }) => outcome === 'too-long')).toBeCloseTo(pointBlankTooLongShare, 1)
  expect(notes).toEqual([
    'From 26.5 to 28 yd every near leg is under 2 yd, so the fallback always fires.',
    '25% of point-blank legs on open ground exceed 30 yd, and are refused.',
  ])
  expect(fearConsequences(parseTuning({ fear: { minPathYards: 0, maxPathYards: 40 } }).fear).notes).toEqual(
    [],
  )
})

test.each([
  ['no-navigation', undefined, 100, false],
  ['no-navigation', { isReady: () => false }, 100, false],
  ['unsafe-projection', { project: () => undefined }, 100, true],
  ['unsafe-projection', { project: (_, [x, y, z]) => [x, y, z + 1.6] }, 100, true],
  ['no-sight', { hasSight: () => false }, 200, false],
  ['no-path', { findPath: () => undefined }, 100, true],
  ['too-short', { cutShort: () => [11.9, 0, 0] }, 100, true],
  ['too-long', { findPath: (from, to) => [from, [0, 0, 50], to] }, 100, true],
])(
  '%s retries after its pause, and counts toward the fallback or not (%#)',
  (outcome, adapters, retryMs, counts) => {
    const flight = new FleeState({ kind: 'fear', durationMs: 8000, appliedAtMs: 1000, casterId: 'boss' })
    const legs = Array.from({ length: 6 }, () => flight.decide(withAdapters(adapters), SITUATION))
    expect(legs[4]).toMatchObject({ outcome, band: 'near', nextDecisionAtMs: 1000 + retryMs })
    expect(legs[5].band).toBe(counts ? 'sourceless' : 'near')
    expect(new Set(legs.map(({ drawnYards }) => drawnYards)).size).toBe(6)

    while (flight.decide(plannerWith(), SITUATION).outcome !== 'moving');
    expect(flight.decide(plannerWith(), SITUATION).band).toBe('near')
  },
)

test('after a leg comes its walk at the current speed, and a wait of 800 to 1500 ms', () => {
  const waits = Array.from({ length: 300 }, (_, index) => {
    const leg = plannerWith().decide({ ...SITUATION, index, speedYardsPerSecond: 3.5 })
    return Math.round(leg.nextDecisionAtMs - 1000 - (leg.pathYards / 3.5) * 1000)
  })
  expect(Math.min(...waits)).toSatisfy((ms) => ms >= 800 && ms < 830)
  expect(Math.max(...waits)).toSatisfy((ms) => ms <= 1500 && ms > 1470)
})

test('each of the five keys changes the draw', () => {
  const changes = [{}, { actorId: 'mage' }, { casterId: 'add' }, { appliedAtMs: 1050 }, { index: 1 }]
  const lengths = changes.map((change) => plannerWith().decide({ ...SITUATION, ...change }).drawnYards)
  expect(new Set([...lengths, plannerWith({ seed: 2 }).decide(SITUATION).drawnYards]).size).toBe(6)
})

test.each(AXES)(
  'a game in centimetres with %s axes draws the same leg, and looks from eye height',
  (axes) => {
    const inGame = (point) => fromDetour(axes, scale(point, 91.44))
    const near = (point) => inGame(point).map((value) => expect.closeTo(value, 6))
    const eyes = []
    const adapters = { ...OPEN_PLAIN, hasSight: (from) => eyes.push(from) > 0 }
    const leg = plannerWith({ axes, worldUnitsPerYard: 91.44, adapters }).decide({
      ...SITUATION,
      from: inGame(SITUATION.from),
    })
    const inYards = plannerWith().decide(SITUATION)
    expect(leg).toMatchObject({ goal: near(inYards.goal), nextDecisionAtMs: inYards.nextDecisionAtMs })
    expect(eyes).toEqual([near([10, 2.03, 0])])
  },
)

test('the scale and the axes are never guessed', () => {
  expect(() => plannerWith({ worldUnitsPerYard: undefined })).toThrow('worldUnitsPerYard')
  expect(() => plannerWith({ axes: undefined })).toThrow('"z-up"')
})
