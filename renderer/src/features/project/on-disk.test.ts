// Opening, saving, changes from outside and a crash, over a folder in memory.
import { beforeEach, expect, test, vi } from 'vitest'
import { ask } from '../../state/dialog.ts'
import { documents, hasUnsavedChanges, tuningOf } from '../../state/documents/index.ts'
import { host } from '../../state/host/index.ts'
import { session } from '../../state/session.ts'
import { view } from '../../state/view.ts'
import { loadProject, openFolder } from './open.ts'
import { takeInDocuments } from './outside-changes.tsx'
import { recoverFromCrash } from './recovery.tsx'
import { mayLeaveProject, save } from './save.ts'

const disk = vi.hoisted(() => new Map())

vi.mock('../../state/engine.ts', () => import('../../state/testing/engine.ts'))
vi.mock('../../state/dialog.ts', () => ({ ask: vi.fn(), whenNoDialog: async () => undefined }))
vi.mock('./open-chosen.ts', () => ({ openFromHost: async (choose) => openFolder((await choose()).folder) }))
vi.mock('./samples.ts', () => ({
  SAMPLES: [{ id: 'keep', scenarioName: 'siege' }],
  fetchSample: async () => ({ 'tuning.json': tuning(157) }),
}))
vi.mock('../../state/host/index.ts', () => ({
  host: {
    readFile: async (_, path) => disk.get(path),
    readDocuments: async () => Object.fromEntries(disk),
    saveFiles: vi.fn(async (_, files) => Object.entries(files).forEach((file) => disk.set(...file))),
    recentProjects: async () => [],
    findUnsaved: vi.fn(),
    findInterrupted: vi.fn(),
    noteShown: vi.fn(),
  },
}))

const FOLDER = { name: 'yard', path: 'yard' }
const project = (formatVersion) => JSON.stringify({ formatVersion, world: { worldUnitsPerYard: 1 } })
const tuning = (kiting) => `{ "formatVersion": 1, "priorities": { "KITING": ${kiting} } }`
const kiting = () => tuningOf(documents).priorities.KITING
const setKiting = (value) => documents.edit('tuning.json', ['priorities', 'KITING'], value)

beforeEach(async () => {
  vi.useFakeTimers()
  vi.stubGlobal('cancelAnimationFrame', () => undefined)
  vi.resetAllMocks()
  loadProject(undefined, {})
  disk.clear()
  disk.set('drover.json', project(1)).set('tuning.json', tuning(151))
  await openFolder(FOLDER)
})

test('a newer project is refused by name, and the open one stays', async () => {
  const opened = session.project
  disk.set('drover.json', project(7))
  await expect(openFolder(FOLDER)).rejects.toThrow('drover.json:1:18: This file has formatVersion 7')
  expect(session.project).toBe(opened)
  expect(host.saveFiles).not.toHaveBeenCalled()
})

test('a file that changed only on disk is reloaded unasked, as a step that can be undone', async () => {
  disk.set('tuning.json', tuning(152))
  await takeInDocuments(FOLDER)
  expect([kiting(), hasUnsavedChanges(documents)]).toEqual([152, false])
  expect(ask).not.toHaveBeenCalled()
  documents.undo()
  expect(kiting()).toBe(151)
})

test.each([
  { answer: 'mine', isSaved: true, here: 153, there: 153 },
  { answer: 'disk', isSaved: true, here: 154, there: 154 },
  { answer: undefined, isSaved: false, here: 153, there: 154 },
])('a save that meets a conflict, answered $answer', async ({ answer, isSaved, here, there }) => {
  setKiting(153)
  disk.set('tuning.json', tuning(154))
  ask.mockResolvedValue(answer)
  expect(await save()).toBe(isSaved)
  expect([kiting(), disk.get('tuning.json')]).toEqual([here, tuning(there)])
  expect(hasUnsavedChanges(documents)).toBe(!isSaved)
})

test('a conflict that was put off is asked again, and undo brings back the edits that the file replaced', async () => {
  setKiting(153)
  disk.set('tuning.json', tuning(154))
  await takeInDocuments(FOLDER)
  ask.mockResolvedValue('disk')
  await save()
  expect(ask).toHaveBeenCalledTimes(2)
  documents.undo()
  expect(kiting()).toBe(153)
})

test('a project that vanished from its folder is kept, and a save writes it again', async () => {
  disk.clear()
  await save()
  expect(Object.fromEntries(disk)).toEqual({ 'drover.json': project(1), 'tuning.json': tuning(151) })
})

test('a project is not left if the save that was asked for fails', async () => {
  setKiting(153)
  ask.mockResolvedValue('save')
  host.saveFiles.mockRejectedValueOnce(new Error('The disk is full.'))
  expect([await mayLeaveProject(), kiting()]).toEqual([false, 153])
  expect([await mayLeaveProject(), disk.get('tuning.json')]).toEqual([true, tuning(153)])
})

test('after a crash the sample that was on show comes back', async () => {
  loadProject(undefined, {})
  host.findInterrupted.mockResolvedValue({ project: { kind: 'sample', id: 'keep' }, isRepeat: false })
  await recoverFromCrash()
  expect([session.project.name, view.scenarioName, kiting()]).toEqual(['keep', 'siege', 157])
  expect(host.noteShown).toHaveBeenLastCalledWith({ kind: 'sample', id: 'keep' })
})

test.each([
  [true, 'yard'],
  [undefined, undefined],
])('after a second crash the project opens only if the answer is yes: %s', async (answer, name) => {
  loadProject(undefined, {})
  host.findInterrupted.mockResolvedValue({ project: { kind: 'project', folder: FOLDER }, isRepeat: true })
  ask.mockResolvedValue(answer)
  await recoverFromCrash()
  expect(session.project?.name).toBe(name)
})
