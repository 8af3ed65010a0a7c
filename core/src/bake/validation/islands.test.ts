import { describe, expect, it } from 'vitest'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { validate, waiverEdit } from './index.ts'
import { codesOf, findingsOf, fixed } from './testing/findings.ts'

const floor = box([0, -1, 0], [30, 0, 16])
const spawns = [{ id: 'start', position: [3, 0, 8] }]
const huts = [box([8, 0, 1], [14, 4, 7]), box([18, 0, 8], [25, 4, 15])]
const pit = box([30, -9, 0], [40, -8, 16])
const summaryOf = async (map, settings) =>
  (await findingsOf(map, settings)).map(({ severity, code }) => `${severity} ${code}`)

describe('an island', () => {
  it('that nobody meets is folded into one note with all the others', async () => {
    const [scenery, ...others] = await findingsOf([floor, ...huts], { spawns })
    expect(others).toEqual([])
    expect(scenery).toMatchObject({
      severity: 'note',
      message: expect.stringMatching(/^4 rooftops and sealed pockets/),
    })
    expect(scenery.parts.map(({ position }) => position[1]).sort()).toEqual([0, 0, 4, 4])
  })

  it("matters when a scenario's actor stands on it", async () => {
    const level = await levelOf([floor, ...huts], { spawns })
    const occupants = [{ name: 'The archer', position: [11, 4, 4] }]
    expect(await validate(level.project, level.geometry, level, { occupants })).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('The archer stands on it') },
      { severity: 'note', parts: [{}, {}, {}] },
    ])
  })

  it('matters when one can fall or slide onto it, and not behind a wall', async () => {
    const cliff = [floor, ramp([30, -12, 0], [37, 0, 16], '-x'), box([37, -13, 0], [47, -12, 16])]
    for (const map of [[floor, pit], cliff]) {
      expect(await findingsOf(map, { spawns })).toMatchObject([
        {
          severity: 'warning',
          message: expect.stringMatching(/can fall or be feared (8|12) yd .* no way off it/),
        },
      ])
    }
    expect(await summaryOf([floor, pit, box([29.7, 0, 0], [30, 3, 16])], { spawns })).toEqual(['note island'])
  })

  it('that lies inside a steep hill is not slid onto', async () => {
    const hill = [
      box([0, -1, 0], [60, 0, 16]),
      box([0, 0, 0], [10, 24, 16]),
      ramp([10, 0, 0], [26, 24, 16], '-x'),
    ]
    const findings = await findingsOf(hill, {
      spawns: [
        { id: 'top', position: [5, 24, 8] },
        { id: 'foot', position: [40, 0, 8] },
      ],
    })
    expect(findings).toMatchObject([{ code: 'island', severity: 'note' }])
  })

  it('that traps ranks above a larger one that can be left', async () => {
    const ledge = box([-14, -4, 0], [0, -3, 16])
    const links = [{ id: 'lift', from: [-7, -3, 8], to: [3, 0, 8], twoWay: false }]
    const findings = await findingsOf([floor, pit, ledge], { spawns, links })
    expect(findings.map(({ message }) => /no way off it|no bot can follow/.exec(message)[0])).toEqual([
      'no way off it',
      'no bot can follow',
    ])
  })

  it('is never the main ground while there is no spawn, though a larger plain lies under it', async () => {
    const plain = box([-100, -31, -100], [100, -30, 100])
    const arena = [box([0, -1, 0], [60, 0, 50]), ...huts]
    const findings = await findingsOf([plain, ...arena])
    expect(findings).toMatchObject([
      { code: 'island', severity: 'note', parts: [{}, {}, {}, {}] },
      { code: 'no-spawn', message: expect.stringContaining('the 2 main ones') },
    ])
  })

  it('keeps the waiver that it had before it was folded, and the fold can be waived as one', async () => {
    const level = await levelOf([floor, ...huts], { spawns })
    const waivers = [{ code: 'island', agent: 'default', position: [11, 4, 4], reason: 'A roof' }]
    const findings = await findingsOf([floor, ...huts], { spawns, waivers })
    expect(findings.map(({ waived, parts }) => waived ?? parts.length).sort()).toEqual([3, 'A roof'])

    const all = fixed(
      { spawns },
      { edits: [waiverEdit(level.project, (await findingsOf(level))[0], 'Scenery')] },
    )
    expect(await findingsOf([floor, ...huts], all)).toMatchObject([{ waived: 'Scenery' }])
    expect((await findingsOf([floor, ...huts, pit], all))[0]).toMatchObject({ severity: 'warning' })
    expect((await findingsOf([floor, ...huts, pit], all))[0].waived).toBeUndefined()
  })
})

describe('a way down with no way back', () => {
  const drop = { id: 'drop', from: [29, 0, 8], to: [33, -8, 8], twoWay: false }

  it('is found on a link that was placed by hand, and its fix mends it', async () => {
    const settings = { spawns, links: [drop] }
    const findings = await findingsOf([floor, pit], settings)
    expect(findings).toMatchObject([{ code: 'no-way-back', subject: 'drop', position: [29, 0, 8] }])
    expect(await codesOf([floor, pit], fixed(settings, findings[0].fix))).toEqual([])
  })

  it('is found once for all the drops that the bake places into one pit, until a ladder leads out', async () => {
    const settings = { spawns, agents: [{ dropYards: 9 }] }
    expect(await findingsOf([floor, pit], settings)).toMatchObject([
      { code: 'no-way-back', message: expect.stringMatching(/^A drop of 8 yd/) },
    ])
    const ladder = { id: 'ladder', from: [38, -8, 3], to: [25, 0, 3], twoWay: false }
    expect(await codesOf([floor, pit], { ...settings, links: [ladder] })).toEqual([])
  })

  it('is not claimed of a drop from a roof that nobody gets onto', async () => {
    expect(await summaryOf([floor, ...huts], { spawns, agents: [{ dropYards: 9 }] })).toEqual(['note island'])
  })
})

it('ground behind a closed door is no island, and a marker there is noted', async () => {
  const walls = [box([14, 0, 0], [15, 4, 6]), box([14, 0, 10], [15, 4, 16])]
  const door = {
    id: 'gate',
    position: [14.5, 0, 8],
    widthYards: 4,
    heightYards: 4,
    depthYards: 0.4,
    turnDegrees: 90,
  }
  const settings = (open) => ({
    spawns,
    doors: [{ ...door, open }],
    markers: [{ id: 'boss', position: [25, 0, 8] }],
  })
  expect(await findingsOf([floor, ...walls], settings(false))).toMatchObject([
    { code: 'behind-door', severity: 'note', message: expect.stringContaining('the door "gate"') },
  ])
  expect(await codesOf([floor, ...walls], settings(true))).toEqual([])
})
