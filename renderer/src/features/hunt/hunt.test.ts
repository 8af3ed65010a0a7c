import { beforeEach, expect, test, vi } from 'vitest'
import { documents, scenarioNamesOf, tuningOf } from '../../state/documents/index.ts'
import { notice } from '../../state/notices.ts'
import { onShow } from '../../state/playback/on-show.ts'
import { playback } from '../../state/playback/playback.ts'
import { validation } from '../../state/results/findings.ts'
import { api } from '../../state/testing/engine.ts'
import { openTestProject, SCENARIO, settle } from '../../state/testing/open-project.ts'
import { applyCure, keepFault, keptAs, startHunt } from './actions.ts'
import { listedFaults } from './faults.ts'
import { huntChoices, hunting } from './store.ts'
import { watchFault } from './watching.ts'

vi.mock('../../state/host/index.ts', () => ({ host: {} }))
vi.mock('../../state/engine.ts', () => import('../../state/testing/engine.ts'))
vi.stubGlobal('requestAnimationFrame', () => 0)
vi.stubGlobal('cancelAnimationFrame', () => undefined)

const cureOf = (retryMs, label = `Set fear.retryMs to ${retryMs}`) => ({
  label,
  file: 'tuning.json',
  edits: [{ path: ['fear', 'retryMs'], value: retryMs }],
})
const FAULTS = [200, 300].map((retryMs, id) => ({
  id,
  code: 'stuck',
  name: `hunt-stuck-a${id}`,
  position: [0, 0, 0],
  atMs: 7000,
  scenario: { ...JSON.parse(SCENARIO), seed: id },
  cure: cureOf(retryMs),
}))
const REPORT = { runs: 32, plannedRuns: 64, faults: FAULTS }

const standings = () => listedFaults().map(({ standing }) => standing)
const retryMs = () => tuningOf(documents).fear.retryMs
const after = async (change) => {
  change()
  await settle(1000)
}
const editTuning = () => documents.edit('tuning.json', ['arbiter', 'mode'], 'off')

/** The hunt has found both faults, and goes on for ever. */
let report
beforeEach(async () => {
  await openTestProject()
  api.hunt.mockImplementation((_, __, onReport) => new Promise(() => (report = onReport)))
  api.fatesOf.mockResolvedValue(['gone', 'there'])
  void startHunt()
  await after(() => report(REPORT))
})

test('faults show as they are found, and Cancel keeps them', async () => {
  expect([standings(), hunting.job.share]).toEqual([['current', 'current'], 0.5])
  await after(hunting.job.cancel)
  report({ ...REPORT, faults: [] })
  expect([standings(), hunting.isRunning]).toEqual([['current', 'current'], false])
})

test('an edit is run and validated while the hunt goes on, and what that finds later is not current', async () => {
  await after(() => documents.edit('drover.json', ['agents'], [{ radiusYards: 1 }]))
  await after(() => report({ ...REPORT, runs: 48 }))
  expect([api.run.mock.calls.length, validation.standing.isStale, hunting.isRunning]).toEqual([
    2,
    false,
    true,
  ])
  expect([standings(), hunting.standing.isStale]).toEqual([['gone', 'there'], true])
})

test('a fault that is found after an edit leaves the fates of the others known', async () => {
  await after(editTuning)
  const late = { ...FAULTS[0], id: 2, name: 'hunt-stuck-a2' }
  report({ ...REPORT, faults: [...FAULTS, late] })
  expect(standings()).toEqual(['gone', 'there', 'stale'])
  await settle(1000)
  expect([standings()[2], api.fatesOf.mock.lastCall[3]]).toEqual(['gone', [late]])
})

test.each([
  ['a comment', () => documents.write({ 'tuning.json': '// Why.\n{ "formatVersion": 1 }' }), false],
  ['a variant', () => documents.edit('variants/old.json', ['fear', 'retryMs'], 200), false],
  ['the next hunt’s seed', () => huntChoices.set({ seed: 2 }), false],
  ['a scenario', () => documents.edit('scenarios/b.json', ['seed'], 7), true],
  ['a text that does not parse', () => documents.write({ 'tuning.json': '{' }), true],
])('after a change of %s, whether the hunt is stale', async (_, change, isStale) => {
  await after(change)
  expect(hunting.standing.isStale).toBe(isStale)
})

test('a cure is one step to undo, and the other faults stay, each with its fate', async () => {
  await after(() => applyCure(listedFaults()[0]))
  expect([retryMs(), documents.past.length, standings()]).toEqual([200, 1, ['gone', 'there']])
  editTuning()
  expect(standings()).toEqual(['stale', 'stale'])
  await after(() => [documents.undo(), documents.undo()])
  expect(standings()).toEqual(['current', 'current'])
  expect(api.examineFault).not.toHaveBeenCalled()
})

test('after an edit, what is applied is the cure as it is worked out for the present files', async () => {
  await after(editTuning)
  api.examineFault.mockResolvedValue({ ...FAULTS[1], cure: cureOf(350, FAULTS[1].cure.label) })
  await after(() => applyCure(listedFaults()[1]))
  expect(api.examineFault.mock.calls[0][0]['tuning.json']).toContain('"off"')
  expect(retryMs()).toBe(350)
})

test('a cure that has turned out another is offered, and not applied', async () => {
  await after(editTuning)
  api.examineFault.mockResolvedValue({ ...FAULTS[1], cure: cureOf(400) })
  await after(() => applyCure(listedFaults()[1]))
  expect(documents.past).toHaveLength(1)
  expect(listedFaults()[1]).toMatchObject({ standing: 'current', fault: { cure: cureOf(400) } })
})

test('a cure is not applied to files that were edited while it was tried', async () => {
  await after(editTuning)
  api.examineFault.mockImplementation(
    async () => (documents.edit('tuning.json', ['fear', 'retryMs'], 900), FAULTS[1]),
  )
  await after(() => applyCure(listedFaults()[1]))
  expect([retryMs(), notice.value]).toEqual([900, expect.stringContaining('changed while')])
})

test('a fault is kept in one step, over no file, and leaves the hunt current', async () => {
  await after(() => keepFault(FAULTS[1]))
  expect([keptAs(FAULTS[1]), documents.past.length]).toEqual(['hunt-stuck-a1', 1])
  expect(standings()).toEqual(['current', 'current'])

  documents.write({ 'scenarios/HUNT-stuck-a0.json': SCENARIO })
  expect(keptAs(FAULTS[0])).toBeUndefined()
  keepFault(FAULTS[0])
  expect(documents.files['scenarios/HUNT-stuck-a0.json']).toBe(SCENARIO)
  expect(keptAs(FAULTS[0])).toBe('hunt-stuck-a0-2')
})

test('watching writes no file, follows edits, and ends with the next hunt', async () => {
  await after(() => watchFault(1))
  expect([onShow.feed.name, onShow.played.scenarioName]).toEqual(['#2 Stuck', 'hunt-stuck-a1'])
  expect([scenarioNamesOf(documents), documents.past]).toEqual([['a', 'b'], []])
  await after(editTuning)
  expect(onShow.played.tuning.arbiter.mode).toBe('off')
  void startHunt()
  await after(() => report(REPORT))
  expect(onShow.feed).toBeUndefined()
})

test('a fault plays from a second before it shows', async () => {
  const recording = { frameCount: 200, tickMs: 50, actors: [] }
  api.run.mockResolvedValueOnce({ statistics: {}, expectations: [], problems: [], recording })
  await after(() => watchFault(1))
  // That second has now been played.
  expect([playback.timeMs, playback.isPlaying]).toEqual([expect.closeTo(7000, -2), true])
})

test('a change of units forgets the faults, whose positions would be other places', async () => {
  await after(() => documents.edit('drover.json', ['world', 'worldUnitsPerYard'], 2))
  expect([listedFaults(), hunting.isRunning]).toEqual([[], false])
})
