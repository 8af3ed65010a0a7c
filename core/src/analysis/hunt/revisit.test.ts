import { expect, test } from 'vitest'
import { applyEdits } from '../../settings/index.ts'
import { box } from '../../testing/index.ts'
import { inlineWorkers } from '../tasks/index.ts'
import { readGame } from './game.ts'
import { examineFault, fateOf, HUNT_TASKS } from './index.ts'
import { ARENA, gameOf } from './testing/planted.ts'

const squareAt = (x, z) => [
  [x - 4, 0, z - 4],
  [x + 4, 0, z - 4],
  [x + 4, 0, z + 4],
  [x - 4, 0, z + 4],
]
const lavaAt = (x, z, rest = {}) =>
  gameOf(ARENA, { 'drover.json': { zones: [{ id: 'lava', outline: squareAt(x, z) }], ...rest } })

/** A healer follows its leader across the middle of the arena. */
const FAULT = {
  id: 3,
  code: 'left-zone',
  actor: 'healer',
  count: 7,
  firstRun: 2,
  scenario: {
    formatVersion: 1,
    durationMs: 2000,
    actors: [
      { id: 'you', kind: 'bot', position: [16, 0, 0] },
      { id: 'healer', kind: 'bot', class: 'priest', leader: 'you', position: [-9, 0, 0] },
    ],
    events: [],
  },
}

function fateIn(game, edits = []) {
  const text = applyEdits(game.documents['drover.json'], edits)
  const { project, tuning } = readGame({ ...game.documents, 'drover.json': text })
  return game.withLevel(project, async (level) => fateOf(level, tuning, FAULT))
}

const examineIn = (game, fault = FAULT) =>
  examineFault(game, fault, { workers: inlineWorkers(HUNT_TASKS, 1) })

test('a fault is there, gone, or past telling', async () => {
  const closet = gameOf([box([-3, -1, -3], [3, 0, 3])])
  const fates = [await fateIn(lavaAt(0, 0)), await fateIn(lavaAt(0, 18)), await fateIn(closet)]
  expect(fates).toEqual(['there', 'gone', 'unfit'])
  expect(await examineIn(lavaAt(0, 18))).toBeUndefined()
})

test('its cure is for the files as they are: it goes where the zone is now, after what the lists hold', async () => {
  const game = lavaAt(3, 0, {
    areas: [{ id: 'pit', walkable: false }],
    areaVolumes: [{ id: 'no-go', area: 'pit', outline: squareAt(-20, -18), heightYards: 2 }],
  })
  const fault = await examineIn(game)
  expect(fault).toMatchObject({ id: 3, count: 7, firstRun: 2, isShrunk: true, blame: 'level' })
  expect(fault.cure.edits).toMatchObject([
    { path: ['areaVolumes', 1], value: { id: 'no-go-2', area: 'pit' } },
  ])
  expect(fault.cure.edits[0].value.outline[1][0]).toBeCloseTo(7.75)
  expect(await fateIn(game, fault.cure.edits)).toBe('gone')
  expect((await examineIn(lavaAt(2, 0), fault)).scenario).toBe(fault.scenario)
})
