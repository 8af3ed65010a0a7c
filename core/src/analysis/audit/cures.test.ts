// A hotspot's scenario is kept as a test, so it must still run after any cure that the audit advises.
import { expect, test } from 'vitest'
import { parseTuning } from '../../runtime/tuning/index.ts'
import { box, levelOf, ramp } from '../../testing/index.ts'
import { audited, CLIFF, DOOR, PLAYER, replay, ROOMS, SERVER } from './testing/audits.ts'

const outline = (x0, z0, x1, z1) => [
  [x0, 0, z0],
  [x1, 0, z0],
  [x1, 0, z1],
  [x0, 0, z1],
]
const wallsRound = (x0, z0, x1, z1) => [
  box([x0 - 0.25, 0, z0], [x0 + 0.25, 4, z1]),
  box([x1 - 0.25, 0, z0], [x1 + 0.25, 4, z1]),
  box([x0, 0, z0 - 0.25], [x1, 4, z0 + 0.25]),
  box([x0, 0, z1 - 0.25], [x1, 4, z1 + 0.25]),
]
/** Ground that a cure cuts off then loses its navmesh. */
const pruned = (...spots) => ({
  spawns: spots.map((position, index) => ({ id: `spawn-${index}`, position })),
  bake: { pruneIslands: true },
})

/** So cramped that a victim falls back, and may then run toward its caster. */
const HALL = box([0, -1, 0], [30, 0, 8])
const PIT = [4, -1, 26, 9]
const PEN = [12, -1, 17, 9]
const keepOut = { zones: [{ id: 'pit', outline: outline(...PIT) }], ...pruned([2, 0, 2], [28, 0, 2]) }
const keepIn = { zones: [{ id: 'pen', kind: 'keep-in', outline: outline(...PEN) }], ...pruned([14, 0, 4]) }
const cliff = { agents: [SERVER, PLAYER] }
const LEDGE = [box([0, -1, 0], [4, 1.4, 8]), box([4, -1, 0], [30, 0, 8])]
const ROAD = [
  box([0, -1, 30], [30, 10, 36]),
  ramp([30, 0, 30], [60, 10, 36], '-x'),
  box([30, -1, 30], [70, 0, 36]),
]
const SILL = [box([0, -1, 0], [40, 0, 20]), box([20, 0, 0], [20.3, 1.5, 20])]
const CELL = [box([0, -1, 0], [12, 0, 12])]

const FAULTS = {
  cliff: { kind: 'no-way-back', map: CLIFF, project: cliff },
  ledge: { kind: 'no-way-back', map: LEDGE, project: { ...cliff, ...pruned([2, 1.4, 4]) } },
  door: { kind: 'through-barrier', map: ROOMS, project: { doors: [DOOR] }, fear: { ignoresDoors: true } },
  sill: { kind: 'through-barrier', map: SILL, project: cliff, fear: { profile: 'azerothcore' } },
  'keep-out zone': { kind: 'keep-out', map: [HALL], project: keepOut },
  'keep-in zone': { kind: 'keep-out', map: [HALL], project: keepIn },
  freeze: { kind: 'frozen', map: CELL },
  fallback: { kind: 'fallback', map: CELL },
}
const lowered = (change) => ({ project: { agents: [{ ...SERVER, ...change }, PLAYER] } })
const ROOMY = { add: [box([-60, -1, -60], [70, 0, 70])] }

/** These end the fault. */
const CURES = [
  ['cliff', 'a lower slope', lowered({ slopeDegrees: 45 })],
  ['cliff', 'a fence', { add: [box([29.5, 10, 0], [30, 14, 30])] }],
  ['cliff', 'a way up', { add: ROAD }],
  ['ledge', 'a lower climb', lowered({ climbYards: 0.9 })],
  ['ledge', 'a fence', { add: [box([3.7, 1.4, 0], [4, 5, 8])] }],
  ['door', 'heeding doors', { fear: {} }],
  ['sill', 'a lower climb', lowered({ climbYards: 0.9 })],
  ['keep-out zone', 'walls', { add: wallsRound(...PIT) }],
  ['keep-out zone', 'a block', { add: [box([4, 0, -1], [26, 6, 9])] }],
  ['keep-in zone', 'walls', { add: wallsRound(...PEN) }],
  ['freeze', 'more room', ROOMY],
  ['fallback', 'more room', ROOMY],
]
/** These lessen it, by as much as the number is lowered. */
const RELIEFS = [
  ['keep-out zone', 'shorter legs', { fear: { maxPathYards: 5 } }],
  ['freeze', 'a lower retryMs', { fear: { retryMs: 50 } }],
  ['freeze', 'a lower minPathYards', { fear: { minPathYards: 0 } }],
  ['freeze', 'an earlier fallback', { fear: { failuresBeforeFallback: 1 } }],
  ['fallback', 'a lower minPathYards', { fear: { minPathYards: 0 } }],
  ['fallback', 'a lower quietMinYards', { fear: { quietMinYards: 5 } }],
]

/** Whether each hotspot's scenario passes after the cure. Each must fail before it. */
async function passesAfter(fault, cure) {
  const { kind, map, project, fear } = FAULTS[fault]
  const before = await audited(await levelOf(map, project), fear, { spacingYards: map === CLIFF ? 8 : 4 })
  const after = {
    level: await levelOf([...map, ...(cure.add ?? [])], { ...project, ...cure.project }),
    tuning: parseTuning({ fear: cure.fear ?? fear ?? {} }),
  }
  const passes = []
  for (const hotspot of before.of(kind)) {
    expect((await replay(hotspot, before)).expectations).toMatchObject([{ passed: false }])
    passes.push((await replay(hotspot, before, after)).expectations[0].passed)
  }
  return passes
}

test.each(CURES)('every scenario of a %s passes after %s', async (fault, _, cure) => {
  expect(new Set(await passesAfter(fault, cure))).toEqual(new Set([true]))
})

test.each(RELIEFS)('every scenario of a %s still runs after %s', async (fault, _, cure) => {
  expect(await passesAfter(fault, cure)).not.toEqual([])
})
