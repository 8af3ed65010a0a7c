import { expect, test } from 'vitest'
import { atan2, AXES, degrees, distance, toLocal, toWorld } from '../../space/index.ts'
import { parseTuning } from '../tuning/index.ts'
import { FearPlanner, fearConsequences, localPlanner, OPEN_PLAIN } from './index.ts'

const SITUATION = {
  actorId: 'victim',
  casterId: 'caster',
  appliedAtMs: 0,
  index: 0,
  failures: 0,
  nowMs: 0,
  facing: [1, 0, 0],
  casterPosition: [0, 0, 0],
  speedYardsPerSecond: 7,
}

/** In a server's own frame, with no spread, so that each heading is exact. */
function decide(fear, from, { adapters = {}, ...situation } = {}) {
  const tuning = parseTuning({ fear: { nearSpreadDegrees: 0, farSpreadDegrees: 0, ...fear } })
  const options = { tuning, worldUnitsPerYard: 1, axes: 'wow', seed: 1 }
  return new FearPlanner({ ...options, adapters: { ...OPEN_PLAIN, ...adapters } }).decide({
    ...SITUATION,
    from,
    ...situation,
  })
}

const bearingOf = ({ from, candidate }) =>
  (Math.round(degrees(atan2(candidate[1] - from[1], candidate[0] - from[0]))) + 360) % 360
const [REFERENCE, AZEROTH, TRINITY] = ['reference', 'azerothcore', 'trinitycore'].map((profile) => ({
  profile,
}))
const pathOf = (yards) => ({ adapters: { findPath: (from) => [from, [from[0] + yards, 0, 0]] } })

test('a profile sets its switches, and the file overrides any of them', () => {
  expect(parseTuning({ fear: { ...TRINITY, fallsBack: true } }).fear).toMatchObject({
    addsFacing: true,
    fallsBack: true,
    ignoresDoors: false,
  })
  expect(() => parseTuning({ fear: { profile: 'azeroth' } })).toThrow(/azerothcore/)
  expect(() => parseTuning({ fear: { ...TRINITY, addFacing: true } })).toThrow(/addsFacing/)
})

test("a server's far band is mirrored, so on the X axis the victim runs away", () => {
  const bearings = (fear) =>
    [
      [60, 0, 0],
      [0, 60, 0],
      [50, 50, 0],
    ].map((from) => bearingOf(decide(fear, from)))
  expect(bearings(REFERENCE)).toEqual([180, 270, 225])
  expect(bearings(AZEROTH)).toEqual([0, 270, 315])
  expect(bearings(TRINITY)).toEqual([0, 270, 315])
})

test("a server's limit of 30 allows 20 yd", () => {
  const outcomes = (fear) => [20, 20.1, 30.1].map((yards) => decide(fear, [5, 0, 0], pathOf(yards)).outcome)
  expect(outcomes(REFERENCE)).toEqual(['moving', 'moving', 'too-long'])
  expect(outcomes(AZEROTH)).toEqual(['moving', 'too-long', 'too-long'])
  expect(outcomes(TRINITY)).toEqual(['moving', 'too-long', 'too-long'])
})

test('combat reach moves the bands 3 yd out', () => {
  const bands = (fear) => [30, 31, 46, 46.1].map((x) => decide(fear, [x, 0, 0]).band)
  expect(bands(REFERENCE)).toEqual(['quiet', 'quiet', 'far', 'far'])
  expect(bands(AZEROTH)).toEqual(['near', 'quiet', 'quiet', 'far'])
  expect(fearConsequences(parseTuning({ fear: AZEROTH }).fear).alwaysTooShort.toYards).toBe(31)
})

test('a server measures the distance in 3D, and the reference over the ground', () => {
  // 24 yd out and 32 yd up is 40 yd off.
  const band = (fear) => decide(fear, [24, 0, 32]).band
  expect([REFERENCE, AZEROTH, TRINITY].map(band)).toEqual(['near', 'quiet', 'quiet'])
  expect(band({ ...AZEROTH, distance: 'ground' })).toBe('near')
  // 13 yd off, less both reaches, leaves 18 yd to the quiet band.
  expect(decide({ ...AZEROTH, nearMinFactor: 1, nearMaxFactor: 1 }, [5, 0, -12]).drawnYards).toBe(18)
})

test.each([AZEROTH, TRINITY])(
  '$profile, stored with every other switch spelt out, measures in 3D',
  (fear) => {
    const stored = { ...parseTuning({ fear }).fear }
    delete stored.distance
    expect(parseTuning({ fear: stored }).fear).toEqual({ ...stored, ...fear, distance: '3d' })
  },
)

test("TrinityCore alone adds the victim's facing, and says when it was given none", () => {
  const bearing = (fear) => bearingOf(decide(fear, [10, 10, 0], { facing: [0, 1, 0] }))
  expect([REFERENCE, AZEROTH, TRINITY].map(bearing)).toEqual([45, 45, 135])
  expect(() => decide(TRINITY, [10, 10, 0], { facing: undefined })).toThrow(/forward\(\)/)
})

test('TrinityCore has no shortest path and no fallback', () => {
  const after = (fear) => decide(fear, [5, 0, 0], { failures: 5, ...pathOf(1) })
  expect(after(AZEROTH)).toMatchObject({ band: 'sourceless', outcome: 'too-short' })
  expect(after(TRINITY)).toMatchObject({ band: 'near', outcome: 'moving' })
})

test('a server walks a partial path as far as it goes', () => {
  const adapters = { findPath: () => undefined, findPartialPath: (from) => [from, [9, 0, 0]] }
  expect(decide(REFERENCE, [5, 0, 0], { adapters }).outcome).toBe('no-path')
  expect(decide(AZEROTH, [5, 0, 0], { adapters })).toMatchObject({ outcome: 'moving', goal: [9, 0, 0] })
})

test("a server's leg stops at 99% of the way to the navmesh's edge, whatever else is in the way", () => {
  const adapters = { cutShort: () => [8, 0, 0], navMeshHit: () => [15, 0, 0] }
  expect(decide(REFERENCE, [5, 0, 0], { adapters }).goal).toEqual([8, 0, 0])
  expect(decide(AZEROTH, [5, 0, 0], { adapters }).goal[0]).toBeCloseTo(14.9, 9)
})

test('doors are ignored only when the switch says so', () => {
  const adapters = { hasSight: () => false, withoutDoors: OPEN_PLAIN }
  expect(decide(AZEROTH, [20, 0, 0], { adapters }).outcome).toBe('no-sight')
  expect(decide({ ...AZEROTH, ignoresDoors: true }, [20, 0, 0], { adapters }).outcome).toBe('moving')
})

test.each(AXES)('a game with %s axes gets the legs that the studio does, under every profile', (axes) => {
  const frame = { axes, worldUnitsPerYard: 91.44, origin: [0, 0, 0] }
  for (const fear of [REFERENCE, AZEROTH, TRINITY]) {
    const [tuning, shared] = [parseTuning({ fear }), { seed: 9, adapters: OPEN_PLAIN }]
    const game = new FearPlanner({ ...shared, ...frame, tuning })
    const studio = localPlanner({ ...shared, fear: tuning.fear, gameAxes: axes })
    for (const from of [
      [9, 0, 4],
      [-30, 0, 20],
      [40, 0, -50],
    ]) {
      const facing = [0.6, 0, 0.8]
      const theirs = game.decide({ ...SITUATION, from: toWorld(frame, from), facing: toWorld(frame, facing) })
      const ours = studio.decide({ ...SITUATION, from, facing })
      expect(distance(toLocal(frame, theirs.candidate), ours.candidate)).toBeLessThan(1e-9)
    }
  }
})
