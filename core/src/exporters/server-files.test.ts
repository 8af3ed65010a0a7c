import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { defaultTuning, parseTuning } from '../runtime/tuning/index.ts'
import { projectOf } from '../testing/index.ts'
import { exporterOf } from './index.ts'

async function exported(format, existing, { settings = {}, tuning = defaultTuning, ...options } = {}) {
  const warnings = []
  const files = await exporterOf(format).export({
    fileName: 'file',
    existing: existing === undefined ? undefined : Buffer.from(existing),
    project: projectOf({ world: { worldUnitsPerYard: 1, axes: 'wow' }, ...settings }),
    tuning: () => tuning,
    onWarning: ({ code }) => warnings.push(code),
    ...options,
  })
  return { text: Object.values(files)[0], warnings }
}

const linesNotIn = (text, other) => text.split('\n').filter((line) => !other.split('\n').includes(line))

describe('a .conf', () => {
  const theirs =
    '[worldserver]\r\n# Drover.Fear.QuietMinYards = 1\r\nMotd = "Hi # there"\r\n  drover.fear.quietminyards=5\r\n\r\n[other]\r\nA = 1'

  it('has its keys changed where they stand, and new ones put in the first section', async () => {
    const { text } = await exported('conf', `\uFEFF${theirs}`)
    expect(text).toMatch(
      /^\uFEFF\[worldserver\]\r\n# Drover.Fear.QuietMinYards = 1\r\nMotd = "Hi # there"\r\n {2}Drover.Fear.QuietMinYards=28\r\n/,
    )
    expect(text.match(/^\s*Drover.Fear.QuietMinYards/gm)).toHaveLength(1)
    expect(text).toMatch(/Drover.Fear.QuietMaxYards = 43\r\n[^]*\r\n\[other\]\r\nA = 1$/)
    expect(text).not.toMatch(/[^\r]\n/)
    expect((await exported('conf', text)).text).toBe(text)
  })

  it('changes one line for one value, and loses the keys of a source that is gone', async () => {
    const before = (
      await exported('conf', undefined, { tuning: parseTuning({ sources: { OLD: { priority: 1 } } }) })
    ).text
    const after = (await exported('conf', before, { tuning: parseTuning({ priorities: { KITING: 165 } }) }))
      .text
    expect(before).toMatch(/^\[worldserver\]\n/)
    expect(linesNotIn(after, before)).toEqual(['Drover.Priorities.KITING = 165'])
    expect(after).not.toContain('OLD')
  })

  it('keeps the bytes of another code page, and refuses UTF-16', async () => {
    const latin = Buffer.from('# Caf\xe9 \x80\n', 'latin1')
    expect(Buffer.from((await exported('conf', latin)).text).subarray(0, latin.length)).toEqual(latin)
    await expect(exported('conf', Buffer.from(theirs, 'utf16le'))).rejects.toThrow('Save it as UTF-8')
  })
})

describe('mmaps-config.yaml', () => {
  const theirs = `# Ours.
mmapsConfig:
  skipLiquid:   false   # spaced
  meshSettings:
    walkableSlopeAngle: 60
    mapsOverrides:
      "562": # an arena
        walkableRadius: 0

      529:
        walkableClimb: 6 # cells
        tilesOverrides:
          "1,2": { walkableClimb: 1 }

  # The end.
  debugOutput: false
`
  const at = (x, y) => [
    [x, y, 0],
    [x + 10, y, 0],
    [x, y + 10, 0],
  ]
  const mill = { id: 'mill', outline: at(850, 1140), slopeDegrees: 40 }
  const settings = {
    agents: [{ slopeDegrees: 55, heightYards: 1.6, radiusYards: 0.53334, climbYards: 1.1 }],
    overrides: [mill],
  }

  it('gets the agent in cells and the override by tile, and keeps every other line', async () => {
    const { text, warnings } = await exported('mmaps-config', theirs, { settings, mapId: 529 })
    expect(parse(text).mmapsConfig.meshSettings.mapsOverrides[529]).toEqual({
      walkableSlopeAngle: 55,
      walkableHeight: 6,
      walkableClimb: 4,
      walkableRadius: 2,
      tilesOverrides: { '1,2': { walkableClimb: 1 }, '30,29': { walkableSlopeAngle: 40 } },
    })
    expect(text.replace(/.*# Drover\n/g, '')).toBe(theirs.replace('6 # cells', '4 # cells'))
    expect(warnings).toEqual(['whole-tile-override'])
    expect((await exported('mmaps-config', text, { settings, mapId: 529 })).text).toBe(text)
  })

  it.each([
    ['vertexPerMapEdge: 1000', 3, 1, []],
    ['vertexPerMapEdge: 1000, mapsOverrides: { "7": { vertexPerMapEdge: 4000 } }', 12, 4, []],
    ['mapsOverrides: { "7": { cellSizeVertical: 0.8 } }', 2, 2, []],
    ['mapsOverrides: { "7": { cellSizeHorizontal: 0.6 }, "8": { cellSizeVertical: 0.8 } }', 6, 1, []],
    ['verticesPerMapEdge: 2000', 6, 2, []],
    ['verticesPerMapEdge: 1000', 6, 2, ['ignored-key']],
    ['cellSizeVertical: 0.8, cellSizeHorizontal: 0.6', 6, 2, ['ignored-key', 'ignored-key']],
  ])("counts in the generator's own cells under %s", async (keys, walkableHeight, walkableRadius, codes) => {
    const existing = `mmapsConfig:\n  meshSettings: { ${keys} }\n`
    const { text, warnings } = await exported('mmaps-config', existing, {
      settings: { agents: settings.agents },
      mapId: 7,
    })
    expect(parse(text).mmapsConfig.meshSettings.mapsOverrides[7]).toMatchObject({
      walkableHeight,
      walkableRadius,
    })
    expect(warnings).toEqual(codes)
  })

  it('takes no cell size from the settings for every map, when it writes those', async () => {
    const existing = 'mmapsConfig:\n  meshSettings:\n    cellSizeVertical: 0.8\n'
    const { text } = await exported('mmaps-config', existing, { settings: { agents: settings.agents } })
    expect(parse(text).mmapsConfig.meshSettings.walkableHeight).toBe(6)
  })

  it('loses the tile that an override has left, and gains each that it now touches', async () => {
    const first = (await exported('mmaps-config', theirs, { settings, mapId: 529 })).text
    const overrides = [{ ...mill, outline: at(-5, 100), climbYards: 0.6 }]
    const { text } = await exported('mmaps-config', first, {
      settings: { ...settings, overrides },
      mapId: 529,
    })
    const values = { walkableSlopeAngle: 40, walkableClimb: 2 }
    expect(parse(text).mmapsConfig.meshSettings.mapsOverrides[529].tilesOverrides).toEqual({
      '1,2': { walkableClimb: 1 },
      '31,31': values,
      '32,31': values,
    })
  })

  it.each([
    undefined,
    '# only a comment',
    'mmapsConfig:',
    'mmapsConfig:\r\n    meshSettings: ~\r\n    other: 1\r\n',
    'mmapsConfig:\n  meshSettings:\n    mapsOverrides: {}\n',
    'mmapsConfig: { meshSettings: { walkableClimb: 6 } }',
    'mmapsConfig:\n  meshSettings:\n    mapsOverrides:\n      "7":\n        walkableClimb:\n    list:\n      - a\n  note: |\n    text\n',
  ])('is made from %j', async (existing) => {
    const { text } = await exported('mmaps-config', existing, { settings, mapId: 7 })
    expect(parse(text)).toMatchObject(
      JSON.parse(JSON.stringify(parse(existing ?? '') ?? {}, (_, value) => value ?? undefined)),
    )
    expect(parse(text).mmapsConfig.meshSettings.mapsOverrides[7]).toMatchObject({
      walkableClimb: 4,
      tilesOverrides: { '30,29': { walkableSlopeAngle: 40 } },
    })
  })

  it.each([
    ['a: [1\nb: 2', { mapId: 1 }, /file:\d: This is not valid YAML/],
    ['services: {}', { mapId: 1 }, /has no mmapsConfig/],
    ['a: &a {}\nmmapsConfig: *a', { mapId: 1 }, /no anchor or alias/],
    [theirs, {}, /Give the map id/],
  ])('refuses %j', async (existing, options, message) => {
    await expect(exported('mmaps-config', existing, { settings, ...options })).rejects.toThrow(message)
  })
})

const rope = { id: 'rope\n1 2,3', from: [850, 1140, 11.5], to: [860, 1140, 20], radiusYards: 2.5 }
const ROPE = '(850 1140 11.5) (860 1140 20) 2.5'

describe('off-mesh lines', () => {
  const links = [rope, { ...rope, id: 'drop', twoWay: false }]

  it("leave out one-way links, and replace only this map's own", async () => {
    const theirs =
      '529 1,1 (1 2 3) (4 5 6) 1 // theirs\n529 2,2 (0 0 0) (1 1 1) 1 // Drover: old\n1 2,2 (0 0 0) (1 1 1) 1 // Drover: other'
    const { text, warnings } = await exported('off-mesh', theirs, { settings: { links }, mapId: 529 })
    const ours = ['30,29', '29,30'].map((tile) => `529 ${tile} ${ROPE} // Drover: rope?1 2,3`)
    expect(text.split('\n')).toEqual(theirs.split('\n').toSpliced(1, 1, ...ours))
    expect(warnings).toEqual(['one-way-link', 'not-for-azerothcore'])
  })

  it.each([
    ['TrinityCore master', ['30,29', '31,31']],
    ['TrinityCore 3.3.5', ['29,30', '31,31']],
  ])('give %s each link once, under the tile that it starts in', async (_, tiles) => {
    const onDiagonal = { id: 'step', from: [5, 9, 0], to: [7, 9, 2] }
    const { text } = await exported('off-mesh', undefined, {
      settings: { links: [rope, onDiagonal] },
      mapId: 529,
    })
    const startsUnder = (tile) =>
      [...text.matchAll(new RegExp(`^529 ${tile} \\((.*?)\\)`, 'gm'))].map((match) => match[1])
    expect(tiles.map(startsUnder)).toEqual([['850 1140 11.5'], ['5 9 0']])
  })

  it('are never an empty file', async () => {
    await expect(exported('off-mesh', undefined, { mapId: 1 })).rejects.toThrow('no two-way link')
  })
})

describe.each(['mmaps-config', 'off-mesh'])("%s, into AzerothCore's YAML,", (format) => {
  const into = (existing, links, mapId = 529) =>
    exported(format, existing, { settings: { links }, mapId, fileName: 'mmaps-config.yaml' })
  const linksIn = ({ text }) => parse(text).mmapsConfig?.offmeshConnections
  const THEIRS = '529 1,1 (1 2 3) (4 5 6) 1'
  const theirs = `mmapsConfig:\r\n  offmeshConnections:\r\n  # Ropes\r\n  - "${THEIRS}" # ours\r\n\r\n  # Sizes\r\n  meshSettings:\r\n    walkableClimb: 6\r\n`

  it('adds the links with gy first, and keeps every other line', async () => {
    const result = await into(theirs, [rope])
    expect(linksIn(result)).toEqual([THEIRS, `529 29,30 ${ROPE}`])
    expect(result.text.replace(/.*# Drover.*\r\n/g, '')).toBe(theirs)
    expect(result.warnings).toEqual([])
  })

  it("replaces this map's links where they stand, and no other map's", async () => {
    const both = await into((await into(theirs, [rope])).text, [rope], 52)
    expect((await into(both.text, [rope])).text).toBe(both.text)
    expect(linksIn(await into(both.text, [], 52))).toEqual([THEIRS, `529 29,30 ${ROPE}`])
  })

  it.each([
    [undefined, []],
    ['mmapsConfig:', ['older-generator']],
    ['mmapsConfig:\n  debugOutput: false', ['older-generator']],
    ['mmapsConfig:\n  offmeshConnections:', []],
    ['mmapsConfig:\n  offmeshConnections: # none\n  debugOutput: false\n', []],
    ['mmapsConfig:\n  offmeshConnections: [] # none\n  debugOutput: false\n', []],
    ['mmapsConfig:\n    offmeshConnections: ~\n', []],
  ])('starts the list in %j, and empties it again', async (existing, warnings) => {
    const result = await into(existing, [rope])
    expect([linksIn(result), result.warnings]).toEqual([[`529 29,30 ${ROPE}`], warnings])
    expect(linksIn(await into(result.text, []))).toBeFalsy()
  })

  it.each([`mmapsConfig:\n  offmeshConnections: ["${THEIRS}"]\n`, 'mmapsConfig: { a: 1 }'])(
    'says how to lay out %j',
    async (existing) => {
      await expect(into(existing, [rope])).rejects.toThrow('on a line of its own')
    },
  )
})

it('mmaps-config.yaml says that it leaves the links out without a map id', async () => {
  const { text, warnings } = await exported('mmaps-config', undefined, { settings: { links: [rope] } })
  expect([parse(text).mmapsConfig.offmeshConnections, warnings]).toEqual([undefined, ['no-map-id']])
})
