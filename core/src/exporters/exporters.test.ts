import { describe, expect, it } from 'vitest'
import { readMap } from '../map/index.ts'
import { EXPORT_FORMATS } from '../project/index.ts'
import { surfaceOf } from '../runtime/navigation/index.ts'
import { parseTuning } from '../runtime/tuning/index.ts'
import { boundsOf, toDetour, toWorld } from '../space/index.ts'
import { box, levelOf, ODD_TUNING } from '../testing/index.ts'
import { exporterOf, EXPORTERS, freshnessOf } from './index.ts'

const level = await levelOf([box([0, -1, 0], [30, 0, 20])], {
  links: [{ id: 'jump', from: [2, 0, 2], to: [9, 0, 9] }],
})
const frame = { worldUnitsPerYard: 91.44, axes: 'z-up', origin: [1000, 2000, 300] }

const exported = (format, changes = {}) =>
  exporterOf(format).export({
    fileName: exporterOf(format).defaultFileName,
    project: level.project,
    tuning: () => ODD_TUNING,
    bake: async () => ({ geometry: { ...level.geometry, frame }, agents: level.bakes }),
    mapId: 1,
    ...changes,
  })

it('has an exporter for every format that a project can name', () => {
  expect(EXPORTERS.map(({ format }) => format)).toEqual(EXPORT_FORMATS)
})

// That one needs a server's tiles, and has tests of its own.
it.each(EXPORT_FORMATS.filter((format) => format !== 'mmtile'))(
  '%s gives the same bytes again, over its own output too',
  async (format) => {
    const first = await exported(format)
    const existing = Buffer.from(Object.values(first)[0])
    expect(await exported(format, { existing })).toEqual(first)
    expect(freshnessOf(Object.values(first)[0], existing)).toBe('current')
    expect(freshnessOf(Object.values(first)[0], existing.subarray(0, -2))).toBe('stale')
  },
)

it.each(['json', 'ts', 'csv', 'cpp', 'conf', 'cpp-kit', 'conformance'])(
  '%s refuses a broken rule, unless told otherwise',
  async (format) => {
    const tuning = () => parseTuning({ priorities: { KITING: 100 } })
    await expect(exported(format, { tuning })).rejects.toThrow('KITING (100) does not outrank')
    expect(Object.values(await exported(format, { tuning, allowBrokenRules: true }))[0]).toContain('100')
  },
)

it('keeps a note from running as a formula in a spreadsheet', async () => {
  expect(Object.values(await exported('csv'))[0]).toContain(";'=1")
  expect(Object.values(await exported('csv'))[0]).toContain('\nNULL,60,low,own,"\'=HYPERLINK(""x"")')
})

it.each([
  ['obj', 'navmesh.obj'],
  ['gltf', 'navmesh.glb'],
  ['gltf', 'my navmesh.gltf'],
])("%s as %s is read back as the surface, in Detour's frame and world units", async (format, fileName) => {
  const files = await exported(format, { fileName })
  const mesh = await readMap(
    fileName,
    async (path) => files[path] && new Uint8Array(Buffer.from(files[path])),
  )
  const { triangles } = surfaceOf(level.navmesh.data.tiles)
  expect(mesh.indices.length).toBe(triangles.length / 3)
  for (const corner of ['min', 'max']) {
    const expected = toDetour(frame.axes, toWorld(frame, boundsOf(triangles)[corner]))
    expect(boundsOf(mesh.positions)[corner]).toEqual(expected.map((value) => expect.closeTo(value, 1)))
  }
})

describe('conformance cases', async () => {
  const tuning = parseTuning({ priorities: { KITING: 165 }, fear: { quietMinYards: 20 } })
  const { arbiterCases, fearCases } = JSON.parse(
    Object.values(await exported('conformance', { tuning: () => tuning }))[0],
  )

  it('follow the tuning, and reach every outcome', () => {
    const outcomesOf = (name) =>
      arbiterCases.find((each) => each.name === name).steps.map((step) => step.expect.outcome)
    expect(outcomesOf('KITING, then ROLE_POSITIONING')).toEqual(['accepted', 'outranked'])
    expect(
      new Set(arbiterCases.flatMap(({ steps }) => steps.flatMap((step) => step.expect.outcome ?? []))).size,
    ).toBe(6)
    expect(new Set(fearCases.map((each) => each.expect.band)).size).toBe(4)
  })

  it('try chase and follow', () => {
    const expectsOf = (name) =>
      arbiterCases
        .find((each) => each.name === name && each.mode === 'enforce')
        .steps.map((step) => Object.values(step.expect).join(' '))
    expect(expectsOf('a chase, repeated')).toEqual(['accepted IDLE 1', 'duplicate IDLE 1', 'accepted IDLE 1'])
    expect(expectsOf('a follow at another angle')).toEqual([
      'accepted IDLE 1',
      'duplicate IDLE 1',
      'accepted IDLE 2',
    ])
    expect(expectsOf('a chase does not end by arrival').at(-1)).toBe('DEATH_RECOVERY 1')
    expect(expectsOf('a follow ends with its target').slice(1)).toEqual([' 1', 'unreachable  1'])
  })

  it('try each band edge from both sides', () => {
    const bandAt = (yards) =>
      fearCases.find(({ situation }) => situation.casterPosition?.[0] === yards).expect.band
    expect([19.999, 20, 20.001, 42.999, 43, 43.001].map(bandAt)).toEqual([
      'near',
      ...Array(4).fill('quiet'),
      'far',
    ])
  })

  it('try a partial path, refused and walked as far as it goes', () => {
    const partial = (accepts) =>
      fearCases.filter(({ fear }) => fear?.acceptsPartialPaths === accepts).map((each) => each.expect)
    expect(new Set(partial(false).map(({ outcome }) => outcome))).toEqual(new Set(['no-path']))
    expect(new Set(partial(true).map(({ outcome }) => outcome))).toEqual(new Set(['moving', 'too-short']))
    const [{ goal, candidate }] = partial(true)
    expect(goal).toEqual(candidate.map((value) => value / 2))
  })

  it("try a server's bands at their very edges, and tell its distance from that over the ground", async () => {
    const tuning = () => parseTuning({ fear: { profile: 'azerothcore' } })
    const cases = JSON.parse(Object.values(await exported('conformance', { tuning }))[0]).fearCases
    const bandAt = (...position) =>
      cases.find(({ situation }) => String(situation.casterPosition) === String(position)).expect.band
    expect([bandAt(31, 0, 0), bandAt(46, 0, 0), bandAt(46.5, 0, 0)]).toEqual(['quiet', 'quiet', 'far'])
    expect([bandAt(15.5, 0, 0), bandAt(15.5, 31, 0), bandAt(15.5, 62, 0)]).toEqual(['near', 'quiet', 'far'])
  })

  it('can be met from the draws alone, by the formulas in the manual', () => {
    const { fear } = tuning
    for (const { situation, draws, expect: wanted } of fearCases) {
      const caster = situation.failures < fear.failuresBeforeFallback ? situation.casterPosition : undefined
      const yards = caster ? Math.hypot(caster[0], caster[2]) : 0
      const band = yards < 20 ? 'near' : yards <= 43 ? 'quiet' : 'far'
      const [least, most] = [fear[`${band}MinFactor`], fear[`${band}MaxFactor`]]
      const length = (least + (most - least) * draws.length) * (band === 'near' ? 20 - yards : 23)
      const isAny = band === 'quiet' || yards <= fear.pointBlankYards
      const middle = isAny ? 0 : Math.atan2(-caster[2], -caster[0]) + (band === 'far' ? Math.PI : 0)
      const heading =
        middle + (2 * draws.heading - 1) * (isAny ? Math.PI : (fear[`${band}SpreadDegrees`] * Math.PI) / 180)
      expect(wanted.candidate).toEqual(
        [length * Math.cos(heading), 0, length * Math.sin(heading)].map((value) => expect.closeTo(value, 4)),
      )
    }
  })
})
