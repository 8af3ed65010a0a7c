import { expect, test } from 'vitest'
import { ranked } from './ranking.ts'

const ENTRIES = [
  { id: 'save-as', label: 'Save as…', place: 'File' },
  { id: 'save', label: 'Save', place: 'File' },
  { id: 'validate', label: 'Validate navmesh', place: 'Navmesh' },
  { id: 'views', label: 'Validate after every edit', place: 'Navmesh' },
  { id: 'light', label: 'Light theme', place: 'View' },
  { id: 'sheet', label: 'Keyboard and mouse', place: 'Help', keywords: 'shortcuts keys' },
]
const found = (search, recent = []) => ranked(ENTRIES, search, recent).map(({ id }) => id)

test.each([
  ['save', ['save', 'save-as']],
  ['validate navmesh', ['validate']],
  ['valnav', ['validate']],
  ['theme light', ['light']],
  ['file as', ['save-as']],
  ['shortcuts', ['sheet']],
  ['xyzzy', []],
])('"%s" finds %j', (search, ids) => expect(found(search)).toEqual(ids))

test('without a search, the latest used come first and the rest keep their order', () => {
  expect(found(' ', ['light', 'gone', 'save'])).toEqual([
    'light',
    'save',
    'save-as',
    'validate',
    'views',
    'sheet',
  ])
})
