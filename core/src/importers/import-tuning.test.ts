import { describe, expect, it } from 'vitest'
import { defaultTuning, parseTuning } from '../runtime/tuning/index.ts'
import { ODD_TUNING } from '../testing/index.ts'
import { proposeTuning } from './index.ts'

const OURS = `// Ours.\n${JSON.stringify(ODD_TUNING, null, 2)}`
const propose = (file, contents, { replace, ...documents } = {}) =>
  proposeTuning({ 'tuning.json': OURS, ...documents }, file, Buffer.from(contents), { replace })
const json = (values) => JSON.stringify({ formatVersion: 1, ...values })
const after = (...given) => parseTuning(propose(...given).documents['tuning.json'])

describe('an import', () => {
  it.each([
    ['a.json', json({ priorities: { KITING: 166 } })],
    ['a.json', '{ "priorities": { "KITING": 166 }, "sources": {}, "rules": {} }'],
    ['a.conf', 'Drover.Priorities.KITING = 166'],
    ['a.csv', 'Source,Priority\nKITING,166'],
  ])('of %s with one value changes that one alone: %j', (file, contents) => {
    expect(propose(file, contents).documents).toEqual({
      'tuning.json': OURS.replace('"KITING": 165', '"KITING": 166'),
    })
  })

  it('of a file that names no value changes nothing', () => {
    expect(propose('a.json', json())).toMatchObject({ changes: [], backup: undefined })
  })

  it.each([
    ['a.json', json({ sources: { NULL: { priority: 61 }, NEW: { priority: 7 } } })],
    ['a.conf', 'Drover.Sources.NULL.Priority = 61\ndrover.sources.new.priority = 7'],
    ['a.csv', 'Source,Priority,Origin\nNULL,61,\nNEW,7,own'],
  ])('of %s adds a source to your own, and moves one without losing its note', (file, contents) => {
    const { priorities, sources, rules } = after(file, contents)
    expect(priorities).toEqual({ ...ODD_TUNING.priorities, NULL: 61, NEW: 7 })
    expect([sources.NULL.help, rules]).toEqual([ODD_TUNING.sources.NULL.help, ODD_TUNING.rules])
  })

  it("may use the project's own sources without declaring them", () => {
    const mine = { higher: ['NULL'], lower: ['ESCORT'], severity: 'note', otherwise: '' }
    expect(after('a.json', json({ rules: { mine } })).rules).toEqual({ ...ODD_TUNING.rules, mine })
  })

  it("turns a behaviour's goal round, and keeps the rest of it", () => {
    const { goHome } = after(
      'a.json',
      json({ ownBehaviours: { goHome: { goal: { awayFrom: 'home' } } } }),
    ).ownBehaviours
    expect(goHome).toEqual({ ...ODD_TUNING.ownBehaviours.goHome, goal: { awayFrom: 'home', yards: 2 } })
  })

  it.each([
    ['a.json', json({ fear: { profile: 'azerothcore' } })],
    ['a.conf', 'Drover.Fear.Profile = azerothcore'],
  ])(
    "of %s brings a profile's switches, but for those that you set apart from your own profile",
    (file, contents) => {
      const own = { ignoresDoors: true, combatReachYards: 2, retryMs: 50 }
      const spelledOut = JSON.stringify(parseTuning({ fear: own }))
      expect(after(file, contents, { 'tuning.json': spelledOut }).fear).toEqual(
        parseTuning({ fear: { ...own, profile: 'azerothcore' } }).fear,
      )
    },
  )

  it.each([[['QUEST']], [['QUEST', 'LOOT']], [['LOOT', 'QUEST', 'IDLE']], [['IDLE', 'KITING', 'FOLLOW']]])(
    'keeps the comments in a list that becomes %j',
    (optIn) => {
      const text = '{ "formatVersion": 1, "arbiter": { "optIn": [\n"LOOT",\n"QUEST" // since May\n] } }'
      const written = propose('a.json', json({ arbiter: { optIn } }), { 'tuning.json': text }).documents[
        'tuning.json'
      ]
      expect(parseTuning(written).arbiter.optIn).toEqual(optIn)
      expect(written).toContain('// since May')
    },
  )

  it.each([
    ['{\n"priorities": {\n"KITTING": 1 } }', /a.json:3:1: There is no source "KITTING"/],
    ['{ "formatVersion": 1,\n"priorites": {} }', /a.json:2:1: .*Did you mean "priorities"/],
    ['{ "fear": {\n"quietMinYards": 50 } }', /a.json:2:1: .*must be less than quietMaxYards/],
    ['{ "sources": { "NEW": {} } }', /sources.NEW.priority is missing/],
    ['{ "fear": null }', /fear cannot be null/],
    ['{ "formatVersion": 2 }', /newer Drover/],
  ])('refuses %j', (contents, message) => {
    expect(() => propose('a.json', contents)).toThrow(message)
  })
})

describe('replacing', () => {
  it.each([
    ['a.json', json({ priorities: { KITING: 166 } })],
    ['a.conf', 'Drover.Priorities.KITING = 166'],
  ])('with %s resets all that it leaves out, and keeps the old text as a variant', (file, contents) => {
    const { documents, backup } = propose(file, contents, { replace: true })
    expect(parseTuning(documents['tuning.json'])).toEqual(parseTuning({ priorities: { KITING: 166 } }))
    expect(documents['tuning.json']).toMatch(/^\/\/ Ours\./)
    expect([backup, documents[backup]]).toEqual(['variants/before-import.json', OURS])
  })

  it('with a table resets only priorities, and keeps a source that a rule uses', () => {
    const text = JSON.stringify({ ...ODD_TUNING, sources: { ...ODD_TUNING.sources, SPARE: { priority: 1 } } })
    expect(after('a.csv', 'LOOT,31', { 'tuning.json': text, replace: true })).toEqual({
      ...ODD_TUNING,
      priorities: { ...defaultTuning.priorities, LOOT: 31, NULL: 60, ESCORT: 45 },
    })
  })

  it('never writes over an earlier backup', () => {
    const earlier = { 'variants/Before-Import.json': '', 'variants/before-import-2.json': '' }
    expect(Object.keys(propose('a.json', json(), { ...earlier, replace: true }).documents).sort()).toEqual([
      'tuning.json',
      'variants/before-import-3.json',
    ])
  })

  it('names each scenario that is left without a source', () => {
    const scenarios = {
      'scenarios/a.json': '{ "events": [{ "source": "ESCORT" }] }',
      'scenarios/b.json': '{}',
    }
    expect(propose('a.json', json(), { ...scenarios, replace: true }).warnings).toMatchObject([
      { file: 'scenarios/a.json', message: expect.stringContaining('ESCORT') },
    ])
  })
})

it.each([
  ['a.json', json({ durationMs: 1000, actors: [] }), 'This is a scenario, not a tuning'],
  ['a.json', json({ world: { worldUnitsPerYard: 1 } }), "This is a project's drover.json"],
  ['a.json', json({ world: {}, tuning: {}, arbiterCases: [] }), 'conformance cases'],
  ['a.schema.json', '{ "type": "object", "properties": {} }', 'This is a JSON Schema'],
  ['a.json', '{ "asset": { "version": "2.0" } }', 'This is a map'],
  ['package.json', '{ "name": "game" }', 'This is JSON of some other kind'],
  ['a.json', '[1, 2]', 'This is JSON of some other kind'],
  ['a.json', '{}', 'This is JSON of some other kind'],
  ['a.OBJ', 'v 0 0 0', 'This is a map'],
  ['a.glb', 'glTF\x02\0\0\0', 'This is a map'],
  ['a.xlsx', 'PK\x03\x04\0', 'This is a workbook'],
  ['mmaps-config.yaml', 'mmapsConfig:', 'This is a YAML file'],
  ['a.csv', 'name,x,y,z,value\ngate,1,2,3,4', 'This is a table of positions'],
  ['a.csv', 'loot,10,0,3\nflag,1,2,3', 'This is a table of positions'],
  ['a.csv', 'name,x,y,z,value\nloot,1,2,3,4', 'This is a table of positions'],
  ['a.csv', 'loot,10,0,3\nquest,12,2,3', 'This is a table of positions'],
  ['a.csv', 'item,price\nsword,12', 'This is not a priority table'],
  ['authserver.conf', '[authserver]\nRealmServerPort = 3724', 'This .conf holds no tuning'],
])('%s holding %j is refused for what it is', (file, contents, message) => {
  for (const replace of [false, true]) expect(() => propose(file, contents, { replace })).toThrow(message)
})
