import { beforeEach, expect, test, vi } from 'vitest'
import { projectOf, useDocuments } from '../documents/index.ts'
import { useResults } from '../engine/results.ts'
import { useView } from '../view/view-store.ts'
import { comparisonKey, runComparison, useComparison } from './comparison.ts'
import { faultInText } from './trials.ts'
import { accept, runSearch, standingOf, tuningText, useSearch } from './tune/search.ts'

const api = vi.hoisted(() => ({
  compareTunings: vi.fn(async () => ({})),
  searchTunings: vi.fn(async () => ({ winner: { values: { 'fear.retryMs': 400 } } })),
}))
vi.mock('../host/index.ts', () => ({ host: {} }))
vi.mock('../engine/engine.ts', () => ({ engineFor: () => ({ call: (work) => work(api) }) }))

const SCENARIO =
  '{ "formatVersion": 1, "durationMs": 1000, "actors": [{ "id": "a", "kind": "bot", "position": [0, 0, 0] }] }'
const FILES = {
  'drover.json': '{ "formatVersion": 1, "world": { "worldUnitsPerYard": 1, "axes": "y-up" } }',
  'tuning.json': '{ "formatVersion": 1 }',
  'variants/old.json': '{ "formatVersion": 1 }',
  'scenarios/a.json': SCENARIO,
  'scenarios/b.json': SCENARIO,
}
const DIAL = { setting: 'fear.retryMs', from: 50, to: 500 }

const write = (files) => () => useDocuments.getState().write(files)
const edit = (file, path, value) => () => useDocuments.getState().edit(file, path, value)

beforeEach(() => {
  vi.clearAllMocks()
  useDocuments.getState().load(FILES, FILES)
  const project = projectOf(useDocuments.getState())
  useResults.setState({ geometry: {}, mapRevision: 1, baked: { project, mapRevision: 1 } })
  useView.setState({ scenarioName: 'a' })
  useComparison.setState({ ...useComparison.getInitialState(), scope: 'all', against: 'variant:old' })
  useSearch.setState({ ...useSearch.getInitialState(), scope: 'all', dials: [DIAL] })
})

const OBSTACLES = {
  'the tuning does not parse': write({ 'tuning.json': '{ "formatVersion": 1, ' }),
  'the project does not parse': write({ 'drover.json': '{' }),
  'a scenario no longer parses': write({ 'scenarios/b.json': '{' }),
  'a scenario has never parsed': write({ 'scenarios/c.json': '{' }),
  'a bake setting is ahead of the navmesh': edit('drover.json', ['agents'], [{ radiusYards: 1 }]),
  'a map is ahead of the navmesh': () => useResults.setState({ mapRevision: 2 }),
}
const CHANGES = {
  ...OBSTACLES,
  'the tuning is edited': edit('tuning.json', ['fear', 'retryMs'], 200),
  'a scenario is edited': edit('scenarios/b.json', ['seed'], 9),
  'a scenario is removed': write({ 'scenarios/b.json': undefined }),
}

test.each(Object.entries(OBSTACLES))('nothing runs while %s', async (_, change) => {
  change()
  await runComparison()
  await runSearch()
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
    'another baseline is chosen': () => useComparison.setState({ against: 'mode:off' }),
    'the seeds change': () => useComparison.setState({ seeds: 5 }),
    'the scope changes': () => useComparison.setState({ scope: 'current' }),
  }),
)('a comparison is out of date once %s', async (_, change) => {
  await runComparison()
  const { key } = useComparison.getState().shown
  expect(comparisonKey()).toBe(key)
  change()
  expect(comparisonKey()).not.toBe(key)
})

test.each(
  Object.entries({
    ...CHANGES,
    'a range changes': () => useSearch.setState({ dials: [{ ...DIAL, to: 300 }] }),
    'the aim changes': () => useSearch.setState({ improve: 'flips' }),
    'the seeds change': () => useSearch.setState({ seeds: 9 }),
    'the candidates change': () => useSearch.setState({ candidates: 9 }),
    'the scope changes': () => useSearch.setState({ scope: 'current' }),
  }),
)('a winner is out of date, and cannot be accepted, once %s', async (_, change) => {
  await runSearch()
  const { found } = useSearch.getState()
  expect(standingOf(found)).toBe('offered')
  change()
  const text = tuningText()
  accept(found)
  expect([standingOf(found), tuningText()]).toEqual(['stale', text])
})

test('an edit during a search puts its winner out of date, until it is undone', async () => {
  const searching = runSearch()
  CHANGES['the tuning is edited']()
  await searching
  expect(standingOf(useSearch.getState().found)).toBe('stale')
  useDocuments.getState().undo()
  expect(standingOf(useSearch.getState().found)).toBe('offered')
})

test('accepting a winner keeps a comment that was written since', async () => {
  await runSearch()
  write({ 'tuning.json': `// Later.\n${FILES['tuning.json']}` })()
  accept(useSearch.getState().found)
  expect(tuningText()).toMatch(/^\/\/ Later\.[^]*"retryMs": 400/)
  expect(standingOf(useSearch.getState().found)).toBe('accepted')
})
