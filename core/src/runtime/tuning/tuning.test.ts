import { expect, test } from 'vitest'
import { formatDocument } from '../../settings/index.ts'
import { checkRules, CLASS_NAMES, defaultTuning, parseTuning, tierOf } from './index.ts'

const faultsOf = (overrides) =>
  checkRules(parseTuning(overrides)).map(({ severity, sources, path }) => [severity, ...sources, path[1]])
const PVP_NOTE = ['note', 'PVP_OBJECTIVE', 'COMBAT_MOVEMENT_STRATEGY', 'PVP_OBJECTIVE']

test('an override changes one value and leaves its neighbours at their defaults', () => {
  const tuning = parseTuning(`{ "formatVersion": 1, // kite harder
    "priorities": { "KITING": 165 }, "classes": { "mage": { "rangeYards": 30 } },
    "arbiter": { "mode": "enforce", "duplicateWindowMs": 100 },
    "fear": { "quietMinYards": 28, "quietMaxYards": 43, "maxPathYards": 30 } }`)
  expect(tuning.priorities).toEqual({ ...defaultTuning.priorities, KITING: 165 })
  expect(tuning.classes.mage).toMatchObject({ roles: ['ranged'], rangeYards: 30, kites: true })
  expect(tuning.fear).toEqual(defaultTuning.fear)
  expect(CLASS_NAMES).toHaveLength(13)
})

test('a tuning with every value spelt out reads back as itself', () => {
  const tuning = parseTuning({
    sources: { ESCORT: { priority: 90 }, PATROL: { priority: 20 } },
    priorities: { PATROL: 25 },
    rules: { escortFirst: { higher: ['ESCORT'], lower: ['PATROL'] } },
  })
  expect(tuning.priorities).toMatchObject({ ESCORT: 90, PATROL: 25 })
  expect(parseTuning(formatDocument(tuning))).toEqual(tuning)
})

test.each([
  [{ priorities: { KITTING: 1 } }, 'Did you mean "KITING"?'],
  [{ priorities: { KITING: 256 } }, 'at most 255'],
  [{ priorities: { KITING: 1.5 } }, 'whole number'],
  [{ arbiter: { optIn: ['FOLOW'] } }, 'Did you mean "FOLLOW"?'],
  [{ behaviours: { kiting: { source: 'KITE' } } }, 'no source "KITE"'],
  [{ rules: { mine: { higher: ['QUEST'], lower: ['LOOOT'] } } }, 'Did you mean "LOOT"?'],
  [{ sources: { QUEST: { priority: 1 } } }, 'built-in'],
  [{ sources: { 'my source': { priority: 1 } } }, 'capitals'],
  [{ fear: { quietMinYards: 43 } }, 'must be less than quietMaxYards (43)'],
  [{ fear: { waitMaxMs: 700 } }, 'must be at most waitMaxMs (700)'],
  [{ fear: { quietMin: 20 } }, 'Did you mean "quietMinYards"?'],
  [{ behaviours: { kiting: { endYards: 5 } } }, 'must be less than endYards'],
])('%j is refused', (overrides, words) => {
  expect(() => parseTuning(overrides)).toThrow(words)
})

test('a fault in text names its line', () => {
  expect(() => parseTuning('{ "formatVersion": 1,\n"priorities": {\n"KITE": 1 } }')).toThrow(
    'tuning.json:3:1',
  )
})

test('tiers begin at 200, 150, 100 and 50', () => {
  const tiers = [200, 199, 150, 149, 100, 99, 50, 49].map(tierOf).join(' ')
  expect(tiers).toBe('critical high high medium medium low low minimal')
})

test('the defaults earn one note, which can be switched off', () => {
  expect(faultsOf({})).toEqual([PVP_NOTE])
  expect(faultsOf({ rules: { objectiveOverGeneric: { severity: 'off' } } })).toEqual([])
})

test.each([
  [{ BOSS_MECHANIC: 175 }, 'BOSS_MECHANIC', 'INTERRUPT_POSITIONING'],
  [{ FOLLOW: 125 }, 'COMBAT_MOVEMENT_STRATEGY', 'FOLLOW'],
  [{ LOOT: 61 }, 'FOLLOW', 'LOOT'],
  [{ KITING: 119 }, 'KITING', 'COMBAT_MOVEMENT_STRATEGY'],
  [{ KITING: 120 }, 'KITING', 'COMBAT_MOVEMENT_STRATEGY'],
])('%j breaks a rule, at the number that was changed', (priorities, higher, lower) => {
  expect(faultsOf({ priorities })).toEqual([['error', higher, lower, Object.keys(priorities)[0]], PVP_NOTE])
})

test('a tie that no rule covers is a warning', () => {
  expect(faultsOf({ priorities: { LOOT: 40 } })).toEqual([['warning', 'QUEST', 'LOOT', 'LOOT'], PVP_NOTE])
})

test.each([
  ['lists', '['.repeat(50_000) + ']'.repeat(50_000)],
  ['objects', `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`],
  ['lists that are closed wrongly', '[},'.repeat(50_000)],
])('%s nested 50,000 deep are refused at their line', (_, nest) => {
  expect(() => parseTuning(`{\n"fear": ${nest} }`, 'deep.json')).toThrow(
    /^deep\.json:2:\d+: .*nested more than 100 deep.*Remove/s,
  )
})

test('an object that is nested 50,000 deep is refused by its key', () => {
  const fear = JSON.parse('['.repeat(50_000) + ']'.repeat(50_000))
  expect(() => parseTuning({ fear })).toThrow(/fear cannot be \[{37}…/)
})
