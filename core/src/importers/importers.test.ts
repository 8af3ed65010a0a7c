import { describe, expect, it } from 'vitest'
import { bakedAgent } from '../bake/tiles/index.ts'
import { exporterOf } from '../exporters/index.ts'
import { checkRules, defaultTuning, parseTuning } from '../runtime/tuning/index.ts'
import { ODD_TUNING, ODD_WORDS, projectOf } from '../testing/index.ts'
import { PRESETS, proposeTuning } from './index.ts'

const TEXT = '// Ours.\n{\n  "formatVersion": 1,\n  "priorities": {\n    "KITING": 156 // by feel\n  }\n}\n'
const propose = (file, contents, text = TEXT, options = {}) =>
  proposeTuning({ 'tuning.json': text }, file, Buffer.from(contents), options)
const tuningAfter = ({ documents }) => parseTuning(documents['tuning.json'])
const exported = async (format, tuning) =>
  (await exporterOf(format).export({ fileName: 'file', tuning: () => tuning })).file
const preset = (name) => PRESETS.find((each) => each.name === name)
const TWENTY_FOUR = tuningAfter(preset('24-sources').propose({}))

describe('a round trip', () => {
  it.each([
    ['json', ODD_TUNING],
    ['conf', ODD_TUNING],
    ['json', TWENTY_FOUR],
    ['conf', TWENTY_FOUR],
  ])('through %s gives the same tuning, and keeps the comments', async (format, tuning) => {
    const file = await exported(format, tuning)
    const proposal = propose(`file.${format}`, file)
    expect(tuningAfter(proposal)).toEqual(tuning)
    expect(proposal.documents['tuning.json']).toMatch(/^\/\/ Ours\.[^]*"KITING": \d+,? \/\/ by feel/)
    expect(propose(`file.${format}`, file, proposal.documents['tuning.json']).changes).toEqual([])
  })

  it('through csv gives the same table, with its notes', async () => {
    const { priorities, sources } = tuningAfter(propose('file.csv', await exported('csv', ODD_TUNING)))
    expect(priorities).toEqual(ODD_TUNING.priorities)
    expect(sources.NULL.help).toBe(ODD_WORDS)
  })

  it.each(['json', 'conf'])(
    'back to the defaults, replacing through %s, removes what was added',
    async (format) => {
      const file = await exported(format, defaultTuning)
      for (const tuning of [ODD_TUNING, TWENTY_FOUR])
        expect(
          tuningAfter(propose(`file.${format}`, file, JSON.stringify(tuning), { replace: true })),
        ).toEqual(defaultTuning)
    },
  )

  it.each(['json', 'conf', 'csv'])(
    'through %s changes nothing in the project that it came from',
    async (format) => {
      for (const tuning of [ODD_TUNING, TWENTY_FOUR]) {
        const file = await exported(format, tuning)
        for (const replace of [false, true])
          expect(propose(`file.${format}`, file, JSON.stringify(tuning), { replace }).documents).toEqual({})
      }
    },
  )

  it("keeps a source's priority when only its declaration differs", () => {
    const file = '{ "formatVersion": 1, "sources": { "A": { "priority": 9 } }, "priorities": { "A": 5 } }'
    const text = '{ "formatVersion": 1, "sources": { "A": { "priority": 5 } } }'
    expect(tuningAfter(propose('file.json', file, text))).toEqual(parseTuning(file))
  })
})

describe('a priority table', () => {
  it.each([
    ['semicolons and decimal commas', 'Source;Priority\r\nKITING;165,0\r\nLOOT;35\r\n'],
    ['tabs and a byte-order mark', '\uFEFFSource\tPriority\nKITING\t165\nLOOT\t35'],
    ['UTF-16', Buffer.from('\uFEFFSource\tPriority\nKITING\t165\nLOOT\t35', 'utf16le')],
    [
      'a title and blank rows',
      'Priorities, March\n,,\n,Source,Priority (0-255)\n\n,KITING,165\n,,\n,LOOT,3.5E+01\n',
    ],
    ['other letter case and order', 'PRIORITY,Notes,NAME\n165,"a, b",Kiting\n35,, loot \n240,,Boss mechanic'],
    ['no header', 'Our table\nkiting,165\nloot,35'],
  ])('is read with %s', (_, contents) => {
    const { changes, warnings } = propose('table.csv', contents)
    expect(changes.map(({ path, before, after }) => [path[1], before, after])).toEqual([
      ['KITING', 156, 165],
      ['LOOT', 30, 35],
    ])
    expect(warnings[0].message).toMatch(/leaves out DEATH_RECOVERY/)
  })

  it.each([
    ['Source,Priority\n\nKITTING,165', /table.csv:3: There is no source "KITTING". Did you mean "KITING"/],
    ['Source,Priority\nKITING,300', /table.csv:2: .*cannot be 300/],
    ['Source,Priority\nKITING,16.5', /:2: .*cannot be "16.5"/],
    ['Source;Priority\nKITING;1,000', /cannot be "1,000"/],
    ['Source,Priority\nKITING,', /KITING has no priority/],
    ['Source,Priority\nKITING,1\nkiting,2', /:3: KITING has another priority on line 2/],
    ['Source,Priority (old),Priority (new)\nKITING,1,2', /More than one column/],
    ['Source,Priority\n', /no rows under the header/],
    ['a,b\n1,2', /No row names the columns/],
    ['', /empty/],
    ['PK\x03\x04\x14\0', /not a text file/],
  ])('refuses %j', (contents, message) => {
    expect(() => propose('table.csv', contents)).toThrow(message)
  })

  it('is refused where an open quote would swallow the rows below it', () => {
    expect(() => propose('table.csv', 'Source,Priority,Notes\nKITING,165,"by feel\nQUEST,45,\n')).toThrow(
      'table.csv:2: A quote in this row is not closed',
    )
  })

  it('warns of a rule that it breaks', () => {
    expect(propose('table.csv', 'KITING,100').warnings.map(({ code }) => code)).toContain('broken-rule')
  })
})

describe('a .conf', () => {
  it('brings a fear profile in by its name alone, and pins only a switch that differs from it', async () => {
    const fearAfter = (contents) =>
      JSON.parse(propose('a.conf', contents, '{ "formatVersion": 1 }').documents['tuning.json']).fear
    expect(fearAfter('Drover.Fear.Profile = trinitycore')).toEqual({ profile: 'trinitycore' })
    const fear = { profile: 'trinitycore', addsFacing: false }
    expect(fearAfter(await exported('conf', parseTuning({ fear })))).toEqual(fear)
  })

  it('refuses a switch set to a word that every object has', () => {
    expect(() => propose('a.conf', 'Drover.Arbiter.Strict = constructor')).toThrow('cannot be "constructor"')
  })

  it('is read among other keys, in any case, and the first of two counts', () => {
    const text =
      '[worldserver]\nRate = 3\n# Drover.Fear.RetryMs = 1\ndrover.priorities.kiting = "165"\nDrover.Arbiter.Strict = true # yes\nDrover.Priorities.KITING = 1'
    const proposal = propose('worldserver.conf', text)
    expect(tuningAfter(proposal)).toEqual(
      parseTuning({ priorities: { KITING: 165 }, arbiter: { strict: true } }),
    )
    expect(proposal.warnings).toMatchObject([{ code: 'repeated-key', line: 6 }])
  })

  it.each([
    ['\nDrover.Fear.QuietMin = 1', /a.conf:2: .*Did you mean "Drover.Fear.QuietMinYards"/],
    ['Drover.Fear.RetryMs = 1\nDrover.Fear.QuietMinYards = 2,5', /a.conf:2: .*cannot be "2,5"/],
    ['Drover.Priorities.KITTING = 5', /a.conf:1: There is no source "KITTING"/],
    ['Drover.Fear.QuietMinYards 5', /has no value/],
    ['Rate = 3', /No key in this file/],
  ])('refuses %j', (contents, message) => {
    expect(() => propose('a.conf', contents)).toThrow(message)
  })
})

describe('presets', () => {
  it('give the 24 sources and no other, with no rule broken', () => {
    expect(Object.values(TWENTY_FOUR.priorities).sort((a, b) => b - a)).toEqual([
      255, 250, 245, 240, 220, 210, 205, 200, 180, 175, 170, 160, 155, 150, 130, 120, 115, 110, 100, 70, 50,
      40, 20, 0,
    ])
    expect(TWENTY_FOUR.behaviours.objective.source).toBe('PVP_FLAG_CAPTURE')
    expect(checkRules(TWENTY_FOUR)).toEqual([])
    expect(preset('24-sources').propose({ 'tuning.json': JSON.stringify(TWENTY_FOUR) }).changes).toEqual([])
  })

  it('rename sources in scenarios, and keep your own sources and the old tuning', () => {
    const sources = {
      USED: { priority: 1 },
      SPARE: { priority: 2 },
      ESCORT_QUEST: { priority: 3, help: 'Mine.' },
    }
    const text = JSON.stringify({ formatVersion: 1, sources })
    const { documents, backup, warnings } = preset('24-sources').propose({
      'tuning.json': text,
      'scenarios/a.json': '{ "events": [{ "source": "PVP_OBJECTIVE" }, /* mine */ { "source": "USED" }] }',
    })
    expect(documents['scenarios/a.json']).toBe(
      '{ "events": [{ "source": "PVP_FLAG_CAPTURE" }, /* mine */ { "source": "USED" }] }',
    )
    expect(tuningAfter({ documents }).priorities).toEqual({ ...TWENTY_FOUR.priorities, USED: 1, SPARE: 2 })
    expect(tuningAfter({ documents }).sources.ESCORT_QUEST.help).toBe('Mine.')
    expect([documents[backup], warnings]).toEqual([text, []])
  })

  it('refuse a use of a source that the table no longer has', () => {
    expect(() => parseTuning({ withoutSources: ['PVP_OBJECTIVE'] })).toThrow(
      'There is no source "PVP_OBJECTIVE"',
    )
  })

  it.each([
    ['azerothcore-bake', 60],
    ['trinitycore-bake', 55],
  ])('%s bakes an agent of 2, 6 and 6 cells', (name, slopeDegrees) => {
    const { documents } = preset(name).propose({
      'drover.json': '{ "formatVersion": 1, "world": { "worldUnitsPerYard": 1 } }',
    })
    const { bake, agents } = projectOf(JSON.parse(documents['drover.json']))
    const { radiusYards, heightYards, climbYards } = bakedAgent(bake, agents[0])
    expect([radiusYards, heightYards, climbYards].map((yards) => Math.round(yards / 0.26667))).toEqual([
      2, 6, 6,
    ])
    expect(bake).toMatchObject({
      tileCells: 80,
      minRegionCells: 60,
      mergeRegionCells: 50,
      detailSampleCells: 16,
    })
    expect(agents[0].slopeDegrees).toBe(slopeDegrees)
  })
})

it('names a scenario that is nested too deep for a preset to rename its sources', () => {
  const documents = { 'scenarios/deep.json': '['.repeat(50_000) }
  const preset = PRESETS.find(({ name }) => name.includes('24'))
  expect(() => preset.propose(documents)).toThrow(/^scenarios\/deep\.json:1:101: .*nested/)
})
