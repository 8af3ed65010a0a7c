import { beforeEach, expect, test, vi } from 'vitest'
import { documents, tuningOf } from '../../state/documents/index.ts'
import { refusalAt, submitEdit } from './held-edits.ts'

vi.mock('../../state/host/index.ts', () => ({ host: {} }))

const FIELDS = { quietMinYards: {}, quietMaxYards: {}, retryMs: {} }
const type = (key, value, gesture) =>
  submitEdit(FIELDS[key], (step) => documents.edit('tuning.json', ['fear', key], value, step), gesture)
const band = () => [tuningOf(documents).fear.quietMinYards, tuningOf(documents).fear.quietMaxYards]
const refusals = () => Object.values(FIELDS).flatMap((field) => refusalAt(field) ?? [])

beforeEach(() => documents.load({ 'tuning.json': '{ "formatVersion": 1 }' }, {}))

test.each([
  [{ quietMaxYards: 25, quietMinYards: 15 }, [15, 25]],
  [{ quietMinYards: 15, quietMaxYards: 25 }, [15, 25]],
  [{ quietMinYards: 50, quietMaxYards: 60 }, [50, 60]],
  [{ quietMaxYards: 25, retryMs: 200, quietMinYards: 15 }, [15, 25]],
])('typing %o in that order gives %o, and leaves no error', (typed, expected) => {
  for (const [key, value] of Object.entries(typed)) type(key, value)
  expect([band(), refusals()]).toEqual([expected, []])
})

test('a held value says why it waits, and one undo takes it back with the edit that allowed it', () => {
  type('quietMaxYards', 25)
  expect(refusalAt(FIELDS.quietMaxYards).message).toContain('must be less than')
  type('quietMinYards', 15)
  documents.undo()
  expect([band(), refusals()]).toEqual([[28, 43], []])
})

test('a held value gives way to the next in its own field', () => {
  type('quietMaxYards', 25)
  type('quietMaxYards', 40)
  type('quietMinYards', 15)
  expect(band()).toEqual([15, 40])
})

test('a drag past the other end is not held', () => {
  type('quietMaxYards', 25, {})
  type('quietMinYards', 15)
  expect([band(), refusals()]).toEqual([[15, 43], []])
})
