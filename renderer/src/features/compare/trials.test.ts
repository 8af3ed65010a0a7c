import { beforeEach, expect, test, vi } from 'vitest'
import { documents } from '../../state/documents/index.ts'
import { reloadMaps } from '../../state/results/geometry.ts'
import { api } from '../../state/testing/engine.ts'
import { openTestProject } from '../../state/testing/open-project.ts'
import { comparing, comparisonChoices } from './comparison.ts'
import { faultInText } from './trials.ts'
import { accept, searchChoices, searching, standingOf, tuningText } from './tune/search.ts'

vi.mock('../../state/host/index.ts', () => ({ host: {} }))
vi.mock('../../state/engine.ts', () => import('../../state/testing/engine.ts'))

const DIAL = { setting: 'fear.retryMs', from: 50, to: 500 }

const write = (files) => () => documents.write(files)
const edit = (file, path, value) => () => documents.edit(file, path, value)

beforeEach(async () => {
  await openTestProject()
  comparisonChoices.set({ scope: 'all', against: 'variant:old' })
  searchChoices.set({ scope: 'all', dials: [DIAL] })
})

const OBSTACLES = {
  'the tuning does not parse': write({ 'tuning.json': '{ "formatVersion": 1, ' }),
  'the project does not parse': write({ 'drover.json': '{' }),
  'a scenario no longer parses': write({ 'scenarios/b.json': '{' }),
  'a scenario has never parsed': write({ 'scenarios/c.json': '{' }),
  'a bake setting is ahead of the navmesh': edit('drover.json', ['agents'], [{ radiusYards: 1 }]),
  'a map is ahead of the navmesh': reloadMaps,
}
const CHANGES = {
  ...OBSTACLES,
  'the tuning is edited': edit('tuning.json', ['fear', 'retryMs'], 200),
  'a scenario is edited': edit('scenarios/b.json', ['seed'], 9),
  'a scenario is removed': write({ 'scenarios/b.json': undefined }),
}

test.each(Object.entries(OBSTACLES))('nothing runs while %s', async (_, change) => {
  change()
  await comparing.start()
  await searching.start()
  expect(api.compareTunings).not.toHaveBeenCalled()
  expect(api.searchTunings).not.toHaveBeenCalled()
})

test('a broken scenario is named, and stops only the runs that it is part of', () => {
  write({ 'scenarios/c.json': '{' })()
  expect([faultInText('all')?.file, faultInText('current')]).toEqual(['scenarios/c.json', undefined])
})

test.each(
  Object.entries({
    ...CHANGES,
    'the variant is edited': edit('variants/old.json', ['fear', 'retryMs'], 200),
    'the variant is deleted': write({ 'variants/old.json': undefined }),
    'another baseline is chosen': () => comparisonChoices.set({ against: 'mode:off' }),
    'the seeds change': () => comparisonChoices.set({ seeds: 5 }),
    'the scope changes': () => comparisonChoices.set({ scope: 'current' }),
  }),
)('a comparison is out of date once %s', async (_, change) => {
  await comparing.start()
  expect(comparing.current).toBeDefined()
  change()
  expect(comparing.standing).toMatchObject({ value: expect.anything(), isStale: true })
})

test.each(
  Object.entries({
    ...CHANGES,
    'a range changes': () => searchChoices.set({ dials: [{ ...DIAL, to: 300 }] }),
    'the aim changes': () => searchChoices.set({ improve: 'flips' }),
    'the seeds change': () => searchChoices.set({ seeds: 9 }),
    'the candidates change': () => searchChoices.set({ candidates: 9 }),
    'the scope changes': () => searchChoices.set({ scope: 'current' }),
  }),
)('a winner is out of date, and cannot be accepted, once %s', async (_, change) => {
  await searching.start()
  const found = searching.value
  expect(standingOf(found)).toBe('offered')
  change()
  const text = tuningText()
  accept(found)
  expect([standingOf(found), tuningText()]).toEqual(['stale', text])
})

test('an edit during a search puts its winner out of date, until it is undone', async () => {
  const search = searching.start()
  CHANGES['the tuning is edited']()
  await search
  expect(standingOf(searching.value)).toBe('stale')
  documents.undo()
  expect(standingOf(searching.value)).toBe('offered')
})

test('accepting a winner keeps a comment that was written since', async () => {
  await searching.start()
  write({ 'tuning.json': `// Later.\n${tuningText()}` })()
  accept(searching.value)
  expect(tuningText()).toMatch(/^\/\/ Later\.[^]*"retryMs": 400/)
  expect(standingOf(searching.value)).toBe('accepted')
})
