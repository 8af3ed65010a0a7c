import { beforeEach, expect, test, vi } from 'vitest'
import { openRecordingFiles } from './recording-files.ts'
import { documents } from '../state/documents/index.ts'
import { api } from '../state/testing/engine.ts'
import { openTestProject, settle } from '../state/testing/open-project.ts'
import { view } from '../state/view.ts'
import { backToScenario, onShow } from '../state/playback/on-show.ts'
import { playback, seek } from '../state/playback/playback.ts'
import { recordingFiles, reviewAll } from '../state/playback/recording-file.ts'

vi.mock('../state/host/index.ts', () => ({ host: {} }))
vi.mock('../state/engine.ts', () => import('../state/testing/engine.ts'))
vi.stubGlobal('cancelAnimationFrame', () => undefined)

const HOUR_MS = 3_600_000
const edit = () => documents.edit('drover.json', ['agents'], [{ radiusYards: 1 }])
const reviewed = () => api.reviewRecording.mock.calls.map(([, { name }]) => name)

async function open(size, ...names) {
  openRecordingFiles(names.map((name, index) => ({ name, size, lastModified: index })))
  await settle()
  return recordingFiles()
}

beforeEach(async () => {
  await openTestProject()
  api.reviewRecording = vi.fn(async () => ({
    startMs: 5000,
    durationMs: HOUR_MS,
    problems: [],
    notChecked: [],
  }))
  // Ten minutes at a time.
  api.readFootage = vi.fn(async (_job, _request, originMs) => ({ originMs, tickMs: 50, frameCount: 12_001 }))
})

test('small files are reviewed again after an edit, and two of one name are told apart', async () => {
  const [first] = await open(1000, 'log.csv', 'log.csv')
  edit()
  expect(first.isStale).toBe(true)
  await settle(2000)
  expect(reviewed()).toEqual(['log.csv', 'log.csv (2)', 'log.csv', 'log.csv (2)'])
  expect(first.isStale).toBe(false)
  expect(api.readFootage).toHaveBeenCalledOnce()
})

test('a large file stays out of date until its review is asked for', async () => {
  const [long] = await open(1e9, 'long.csv')
  edit()
  await settle(2000)
  expect([long.isStale, reviewed().length]).toEqual([true, 1])
  reviewAll()
  await settle()
  expect([long.isStale, reviewed().length]).toEqual([false, 2])
})

test('one Cancel stops the files that wait too, and a refusal stops none', async () => {
  api.reviewRecording.mockReturnValueOnce(new Promise(() => undefined))
  const files = await open(1000, 'a.csv', 'b.csv')
  files[0].review.job.cancel()
  await settle(2000)
  expect(reviewed()).toEqual(['a.csv'])
  api.reviewRecording.mockRejectedValueOnce(new Error('No header.'))
  reviewAll()
  await settle()
  expect(files.map(({ verdict }) => verdict !== undefined)).toEqual([false, true])
})

test('a moment beyond the footage is fetched, and the footage is let go with the feed', async () => {
  const [long] = await open(1e9, 'long.csv')
  expect(onShow.originMs).toBe(5000)
  expect(await long.cover(2_000_000)).toBe(true)
  expect(onShow.originMs).toBe(1_990_000)
  seek(10_000)
  backToScenario()
  expect([long.footage, playback.timeMs]).toEqual([undefined, 0])
})

test('turning to a scenario leaves the recording, and another project closes it', async () => {
  const [file] = await open(1000, 'a.csv')
  expect([onShow.feed, onShow.played]).toEqual([file, undefined])
  view.set({ scenarioName: 'b' })
  expect(onShow.feed).toBeUndefined()
  await openTestProject()
  expect([recordingFiles(), file.review.standing.canStart]).toEqual([[], false])
})
