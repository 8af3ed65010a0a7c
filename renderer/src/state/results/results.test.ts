import { effect } from '@preact/signals-core'
import { beforeEach, expect, test, vi } from 'vitest'
import { documents, scenarioFile, scenarioNamesOf } from '../documents/index.ts'
import { showProgress } from '../jobs.ts'
import { api } from '../testing/engine.ts'
import { openTestProject, SCENARIO, settle } from '../testing/open-project.ts'
import { validation } from './findings.ts'
import { reloadMaps } from './geometry.ts'
import {
  bakeProject,
  baking,
  freshProject,
  isBakeAwaited,
  navmesh,
  needsBake,
  projectToRun,
  setAutoBake,
} from './navmesh.ts'
import { allProblems } from './problems.ts'
import { results, retry } from './results.ts'

vi.mock('../host/index.ts', () => ({ host: {} }))
vi.mock('../engine.ts', () => import('../testing/engine.ts'))

const editAgent = (radiusYards) => documents.edit('drover.json', ['agents'], [{ radiusYards }])
const callCounts = () => [api.geometry, api.bake, api.run].map(({ mock }) => mock.calls.length)
const never = () => new Promise(() => undefined)

beforeEach(async () => {
  await openTestProject()
  baking.reset()
})

test.each([
  ['a comment', () => documents.write({ 'tuning.json': '// Why.\n{ "formatVersion": 1 }' }), [1, 1, 1]],
  ['the tuning', () => documents.edit('tuning.json', ['fear', 'retryMs'], 200), [1, 1, 2]],
  ['an agent', () => editAgent(1), [1, 2, 2]],
  ['a map file', reloadMaps, [2, 2, 2]],
])('a change of %s does again only what follows from it', async (_, change, counts) => {
  change()
  await settle()
  expect(callCounts()).toEqual(counts)
})

test('a long bake waits to be asked, and runs use the old navmesh meanwhile', async () => {
  const { project } = results.baked
  api.estimate.mockResolvedValue({ timeMs: 60_000 })
  editAgent(1)
  await settle()
  expect([isBakeAwaited(), freshProject()]).toEqual([true, undefined])
  expect(projectToRun()).toBe(project)
  await bakeProject()
  expect(freshProject().agents[0].radiusYards).toBe(1)
})

test('with auto-bake off an edit waits, until it is switched on again', async () => {
  setAutoBake(false)
  editAgent(1)
  await settle()
  expect(isBakeAwaited()).toBe(true)
  setAutoBake(true)
  await settle()
  expect(needsBake()).toBe(false)
})

test('a cancelled bake says so, keeps the old navmesh, and can be tried again', async () => {
  const { baked } = results
  api.bake.mockImplementationOnce(never)
  editAgent(1)
  await settle()
  navmesh.job.cancel()
  await settle()
  expect(results.failure.problems[0].message).toBe('The bake was cancelled.')
  expect(results.baked).toBe(baked)
  retry()
  await settle()
  expect([results.failure, needsBake()]).toEqual([undefined, false])
})

test('a bake that its estimate refuses is not begun, and the refusal is the failure shown', async () => {
  api.estimate.mockRejectedValue(new Error('Too many cells.'))
  editAgent(1)
  await settle()
  expect(results.failure.problems).toMatchObject([{ message: 'Too many cells.' }])
  expect(api.bake).toHaveBeenCalledOnce()
})

test('what the reader of a map has noted is among the problems', async () => {
  const note = { code: 'other-scenes', severity: 'note', message: 'The file also has "Cellar".' }
  const read = await api.geometry()
  api.geometry.mockResolvedValue({ ...read, notes: [note] })
  reloadMaps()
  await settle()
  expect(allProblems()).toMatchObject([note])
})

test('a map that cannot be read is not baked, and its failure is the one shown', async () => {
  api.geometry.mockRejectedValue(new Error('Unreadable.'))
  reloadMaps()
  await settle()
  expect(results.failure).toMatchObject({ step: 'map', problems: [{ message: 'Unreadable.' }] })
  expect(api.bake).toHaveBeenCalledOnce()
})

test('another map takes the old navmesh and run away', async () => {
  api.estimate.mockImplementation(never)
  documents.edit('drover.json', ['maps', 0, 'file'], 'b.obj')
  await settle()
  expect([results.baked, results.played]).toEqual([undefined, undefined])
})

test('a map without a scenario gets a first fight', async () => {
  await openTestProject({ 'scenarios/a.json': undefined, 'scenarios/b.json': undefined })
  expect(scenarioNamesOf(documents)).toEqual(['first-fight'])
})

async function validateAnEdit(radiusYards, tookMs) {
  api.validate.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, tookMs, [])))
  editAgent(radiusYards)
  await settle(tookMs + 1000)
  return validation.current !== undefined
}

test('every edit is validated, however long that takes', async () => {
  for (const radiusYards of [1, 2, 3]) expect(await validateAnEdit(radiusYards, 4000)).toBe(true)
})

test('validation follows how a player jumps and where actors start, and no other change of tuning', async () => {
  await validateAnEdit(1, 10)
  const runsAfter = async (file, path, value) => {
    api.validate.mockClear()
    documents.edit(file, path, value)
    await settle(2000)
    return api.validate.mock.calls.length
  }
  expect(await runsAfter('tuning.json', ['priorities', 'KITING'], 165)).toBe(0)
  expect(await runsAfter('tuning.json', ['actors', 'jumpYards'], 0)).toBe(1)
  expect(
    await runsAfter(scenarioFile('a'), ['actors'], [{ id: 'boss', kind: 'npc', position: [1, 2, 3] }]),
  ).toBe(1)
  expect(api.validate.mock.lastCall[2].occupants).toContainEqual(
    expect.objectContaining({ position: [1, 2, 3] }),
  )
})

test('a scenario whose file ends in .JSON runs, and is edited in that file', async () => {
  await openTestProject({ 'scenarios/a.json': undefined, 'scenarios/a.JSON': SCENARIO })
  expect(results.played.scenarioName).toBe('a')
  documents.edit(scenarioFile('a'), ['seed'], 9)
  expect(documents.files['scenarios/a.JSON']).toContain('"seed": 9')
})

test('the progress of a bake changes nothing that is drawn', async () => {
  api.bake.mockImplementationOnce(never)
  editAgent(1)
  await settle()
  const draw = vi.fn(() => ({ ...results }))
  const stop = effect(() => void draw())
  showProgress(navmesh.job.id, 0.5)
  stop()
  expect([navmesh.job.share, draw.mock.calls.length]).toEqual([0.5, 1])
})
