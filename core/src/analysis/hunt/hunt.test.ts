import { describe, expect, test } from 'vitest'
import { applyEdits } from '../../settings/index.ts'
import { box, ramp } from '../../testing/index.ts'
import { runScenario } from '../runs/index.ts'
import { inlineWorkers } from '../tasks/index.ts'
import { scenarioOf } from './encounters/draft.ts'
import { readGame } from './game.ts'
import { hunt, HUNT_TASKS } from './index.ts'
import { sightingsIn } from './play.ts'
import { ARENA, gameOf, PIT, SERVER_AND_PLAYER } from './testing/planted.ts'

const huntIn = (game, options = {}, workers = 1) =>
  hunt(game, { workers: inlineWorkers(HUNT_TASKS, workers), runs: 32, ...options })

/** Hunts until a fault of this code has been diagnosed. */
async function firstFault(game, code, runs = 256) {
  const controller = new AbortController()
  const isIt = (fault) => fault.code === code && fault.blame
  const onReport = ({ faults }) => faults.some(isIt) && controller.abort()
  return (await huntIn(game, { runs, signal: controller.signal, onReport })).faults.find(isIt)
}

/** As `simulate` would have it, with the cure in the project's files if one is given. */
function passes(game, { scenario }, cure?) {
  const cured = cure && { [cure.file]: applyEdits(game.documents[cure.file], cure.edits) }
  const { project, tuning } = readGame({ ...game.documents, ...cured })
  return game.withLevel(project, async (level) => {
    const { expectations } = await runScenario(level, tuning, scenarioOf(scenario))
    return expectations.every(({ passed }) => passed)
  })
}

async function expectProven(game, fault) {
  expect(fault.scenario.actors.length).toBeLessThanOrEqual(3)
  expect(fault.scenario.events.length).toBeLessThanOrEqual(3)
  expect(fault.scenario.durationMs).toBeLessThanOrEqual(12_000)
  expect([await passes(game, fault), await passes(game, fault, fault.cure)]).toEqual([false, true])
}

const ARBITER_OFF = gameOf(ARENA, { 'tuning.json': { arbiter: { mode: 'off' } } })
const LOW_MECHANIC = { priorities: { BOSS_MECHANIC: 50 } }

describe('a planted fault is found, shrunk, blamed and cured:', () => {
  test('the arbiter off', async () => {
    const fault = await firstFault(ARBITER_OFF, 'jitter', 3)
    expect(fault).toMatchObject({
      blame: 'tuning',
      cure: { edits: [{ path: ['arbiter', 'mode'], value: 'enforce' }] },
    })
    await expectProven(ARBITER_OFF, fault)
  })

  test('a boss mechanic ranked below following', async () => {
    const game = gameOf(ARENA, { 'tuning.json': LOW_MECHANIC })
    const fault = await firstFault(game, 'in-hazard')
    expect(fault).toMatchObject({ blame: 'tuning', cure: { kind: 'priority' } })
    await expectProven(game, fault)
  })

  test('a behaviour of the project that lets go on arrival', async () => {
    const stack = {
      source: 'DODGE',
      when: { inCombat: true },
      goal: { awayFrom: 'target', yards: 9 },
      hold: false,
    }
    const tuning = { sources: { DODGE: { priority: 230 } }, ownBehaviours: { stack } }
    const game = gameOf(ARENA, { 'tuning.json': tuning })
    const fault = await firstFault(game, 'jitter')
    expect(fault).toMatchObject({ blame: 'tuning', cure: { kind: 'hold' } })
    await expectProven(game, fault)
  })

  test('a pit that only a long flight reaches, and no link leads out of', async () => {
    const cliff = [
      box([-30, -1, -20], [10, 22, 20]),
      ramp([10, 0, -20], [27.2, 22, 20], '-x'),
      box([10, -1, -20], [50, 0, 20]),
    ]
    const game = gameOf(cliff, {
      'tuning.json': {},
      'drover.json': { agents: SERVER_AND_PLAYER, spawns: [{ id: 'camp', position: [-20, 22, 0] }] },
    })
    const fault = await firstFault(game, 'no-way-back')
    expect(fault).toMatchObject({ cure: { kind: 'band' } })
    await expectProven(game, fault)
  })

  test('a pit beside a fight', async () => {
    const game = gameOf(PIT, { 'drover.json': { agents: SERVER_AND_PLAYER } })
    const fault = await firstFault(game, 'no-way-back')
    expect(fault).toMatchObject({ code: 'no-way-back', blame: 'level', cure: { kind: 'link' } })
    expect(fault.position[0]).toBeGreaterThan(5)
    await expectProven(game, fault)
  })

  test('a keep-out zone that paths cross', async () => {
    const outline = [
      [-4, 0, -4],
      [4, 0, -4],
      [4, 0, 4],
      [-4, 0, 4],
    ]
    const game = gameOf(ARENA, { 'drover.json': { zones: [{ id: 'lava', outline }] } })
    const fault = await firstFault(game, 'left-zone')
    expect(fault).toMatchObject({ code: 'left-zone', blame: 'level', cure: { kind: 'zone' } })
    await expectProven(game, fault)
  })
})

test('jitter between many pairs of sources is one fault, if one setting is behind it all', async () => {
  const { faults } = await huntIn(ARBITER_OFF, { runs: 16, examines: false })
  const ofArbiter = faults.filter(({ remedy }) => remedy.startsWith('The arbiter is off'))
  expect(ofArbiter).toMatchObject([{ code: 'jitter', count: expect.toSatisfy((count) => count > 8) }])
})

test('a sound level has no fault, and the report says how much was seen', async () => {
  const island = box([50, -1, 0], [70, 0, 20])
  const { faults, coverage, runs, isComplete } = await huntIn(gameOf([...ARENA, island]), { runs: 48 })
  expect([faults, runs, isComplete]).toEqual([[], 48, true])
  expect(coverage.groundSquareYards).toSatisfy((squareYards) => squareYards > 2700 && squareYards < 3000)
  expect(coverage.groundShare).toBeGreaterThan(0.8)
  expect(coverage.pairs.seen + coverage.pairs.unseen.length).toBe((17 * 16) / 2)
  expect(coverage.pairs.seen).toBeGreaterThan(30)
})

test('a hazard with no way out is no fault', async () => {
  const closet = gameOf([box([-2.2, -1, -2.2], [2.2, 0, 2.2])], {
    'drover.json': { bake: { minRegionCells: 1 } },
    'scenarios/burn.json': {
      durationMs: 8000,
      actors: [{ id: 'healer', kind: 'bot', class: 'priest', position: [0, 0, 0] }],
      events: [{ atMs: 0, type: 'hazard', position: [0, 0, 0], radiusYards: 9, durationMs: 8000 }],
    },
  })
  const { faults } = await huntIn(closet, { runs: 5, examines: false })
  expect(faults.filter(({ code }) => code === 'in-hazard')).toEqual([])
})

test("turns that the encounter's own errands force do not make jitter sustained", async () => {
  const errand = (source, z, atMs) => ({ atMs, type: 'request', actor: 'a', source, point: [0, 0, z] })
  const codesAfter = (sources) => {
    const scenario = scenarioOf({
      formatVersion: 1,
      durationMs: 9000,
      actors: [
        { id: 'a', kind: 'bot', class: 'rogue', position: [0, 0, -8] },
        { id: 'ogre', kind: 'npc', position: [0, 0, 3] },
      ],
      events: [
        { atMs: 0, type: 'attack', actor: 'a', target: 'ogre' },
        ...sources.map((source, index) => errand(source, 10, 3000 + 1500 * index)),
      ],
    })
    const { project, tuning } = readGame(gameOf(ARENA).documents)
    return gameOf(ARENA).withLevel(project, async (level) =>
      sightingsIn(level, tuning, scenario).map(({ problem }) => `${problem.code} ${problem.severity}`),
    )
  }
  const [once, again] = ['INTERRUPT_POSITIONING', 'BOSS_MECHANIC']
  expect(await codesAfter([once, again, 'EMERGENCY_DEFENSIVE', 'OBSTACLE_AVOIDANCE'])).toEqual([
    'jitter warning',
  ])
  expect(await codesAfter([again, again, again, again])).toEqual(['jitter error'])
})

test('a cure that fails one of the scenarios is refused', async () => {
  const loyal = {
    durationMs: 2000,
    actors: [
      { id: 'you', kind: 'bot', position: [0, 0, 0] },
      { id: 'healer', kind: 'bot', class: 'priest', leader: 'you', position: [-3.5, 0, 0] },
    ],
    events: [{ atMs: 500, type: 'hazard', under: 'healer', durationMs: 1500 }],
    expect: [{ type: 'still', actor: 'healer', fromMs: 500 }],
  }
  const game = gameOf(ARENA, { 'tuning.json': LOW_MECHANIC, 'scenarios/loyal.json': loyal })
  const fault = await firstFault(game, 'in-hazard')
  expect(fault.refusedCures).toContainEqual({
    label: 'Set priorities.BOSS_MECHANIC to 240',
    breaks: ['loyal'],
  })
  expect(fault.cure).toBeUndefined()
})

describe('the runs', () => {
  /** Each run's aim, with nothing played, so that a hunt can go far past its scouting. */
  async function aimsOf(options, workers = 1) {
    const aims = new Map()
    const playEncounters = (_, task) =>
      task.aims.map((aim) => {
        aims.set(aim.run, JSON.stringify(aim))
        const footprints = [['default', aim.basis.place.position]]
        return { run: aim.run, tracks: { footprints, pairs: [] }, witnesses: [], hasWobble: false }
      })
    const tasks = inlineWorkers({ ...HUNT_TASKS, playEncounters }, workers)
    const { runs, plannedRuns, coverage } = await hunt(gameOf(ARENA), {
      workers: tasks,
      runs: 500,
      ...options,
    })
    return { aims, runs, plannedRuns, coverage }
  }

  test('are the same for any number of workers, and the shards share out the whole', async () => {
    const whole = await aimsOf({})
    expect((await aimsOf({}, 5)).aims).toEqual(whole.aims)
    const shards = await Promise.all([1, 2, 3].map((index) => aimsOf({ shard: { index, of: 3 } })))
    expect(shards.map(({ runs, plannedRuns }) => [runs, plannedRuns])).toEqual([
      [167, 167],
      [167, 167],
      [166, 166],
    ])
    expect(new Map(shards.flatMap(({ aims }) => [...aims]))).toEqual(whole.aims)
    expect((await aimsOf({ seed: 2 })).aims).not.toEqual(whole.aims)
  })

  test('are aimed at every place, ledge and pair', async () => {
    const { aims, coverage } = await aimsOf({ runs: 1500 })
    const pairs = [...aims.values()].slice(0, 136).map((aim) => JSON.parse(aim).pair.join())
    expect([coverage.groundShare, new Set(pairs).size]).toEqual([1, 136])
    expect(coverage.ledges.total).toBeGreaterThan(10)
  })
})

test('a hunt that is stopped keeps what it has found, shrunk or not', async () => {
  const controller = new AbortController()
  const onReport = ({ faults }) => faults.length > 0 && controller.abort()
  const report = await huntIn(ARBITER_OFF, { runs: 2, signal: controller.signal, onReport })
  expect(report).toMatchObject({ isComplete: false, runs: 2 })
  expect(report.faults[0].isShrunk).toBe(false)
  expect(await passes(ARBITER_OFF, report.faults[0])).toBe(false)
})
