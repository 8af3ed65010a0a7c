import { projectFormat } from '@drover/core/internal/project'
import { expect, test } from 'vitest'
import { createDocumentStore, unsavedPaths } from './document-store.ts'

const FILE = 'drover.json'
const CELL = ['bake', 'cellSizeYards']
const TEXT = `{
  "formatVersion": 1,
  "world": { "worldUnitsPerYard": 1 },
  // Fine enough for the stairs.
  "bake": { "cellSizeYards": 0.25 }
}
`

function open(text = TEXT) {
  const store = createDocumentStore((path) => (path === FILE ? projectFormat : undefined))
  store.now.load({ [FILE]: text }, { [FILE]: text })
  const now = () => store.now
  return {
    ...now(),
    now,
    text: () => now().files[FILE],
    cell: () => now().parsed[FILE].value?.bake.cellSizeYards,
  }
}

test('a form edit changes one value and keeps the comments', () => {
  const { edit, text, cell } = open()
  edit(FILE, CELL, 0.5)
  expect(text()).toBe(TEXT.replace('0.25', '0.5'))
  expect(cell()).toBe(0.5)
})

test('invalid text is kept, and the value stays the last that parsed', () => {
  const { write, now, text, cell } = open()
  const broken = TEXT.replace('0.25', '0.4,,')
  write({ [FILE]: broken })
  expect(text()).toBe(broken)
  expect(cell()).toBe(0.25)
  expect(now().parsed[FILE].problems).toMatchObject([{ code: 'syntax', line: 5 }])
  expect(unsavedPaths(now())).toEqual([FILE])
})

test('a form does not overwrite invalid text', () => {
  const { write, edit, text } = open()
  const misspelt = TEXT.replace('cellSizeYards', 'cellSize')
  write({ [FILE]: misspelt })
  edit(FILE, CELL, 0.5)
  expect(text()).toBe(misspelt)
})

test('a form edit that would break the file is refused with the reason', () => {
  const { edit, text } = open()
  expect(edit(FILE, CELL, 99)).toMatchObject({ remedy: 'Use at most 10.' })
  expect(text()).toBe(TEXT)
})

test('a file that is invalid when opened has problems and no value', () => {
  const { now, text } = open('{ oops')
  expect(text()).toBe('{ oops')
  expect(now().parsed[FILE]).toMatchObject({ value: undefined, problems: [{ line: 1 }] })
})

test('typing and forms share one undo stack', () => {
  const { write, edit, undo, redo, cell, now } = open()
  write({ [FILE]: TEXT.replace('0.25', '0.4') })
  edit(FILE, CELL, 0.5)
  undo()
  expect(cell()).toBe(0.4)
  undo()
  expect(unsavedPaths(now())).toEqual([])
  redo()
  redo()
  expect(cell()).toBe(0.5)
})

test('a drag is one step, and the next drag is another', () => {
  const { edit, undo, cell } = open()
  const [first, second] = [{}, {}]
  for (const value of [0.3, 0.4, 0.5]) edit(FILE, CELL, value, first)
  for (const value of [0.6, 0.7]) edit(FILE, CELL, value, second)
  undo()
  expect(cell()).toBe(0.5)
  undo()
  expect(cell()).toBe(0.25)
})

test('a save in mid-gesture is a point that undo returns to', () => {
  const { edit, undo, markSaved, now } = open()
  const typing = {}
  edit(FILE, CELL, 0.3, typing)
  markSaved(now().files)
  edit(FILE, CELL, 0.4, typing)
  undo()
  expect(unsavedPaths(now())).toEqual([])
})

test('a new edit ends redo, and one that changes nothing is no step', () => {
  const { edit, undo, now } = open()
  edit(FILE, CELL, 0.25)
  expect(now().past).toEqual([])
  edit(FILE, CELL, 0.5)
  undo()
  edit(FILE, CELL, 0.6)
  expect(now().future).toEqual([])
})

test('editing a comment leaves the same value object', () => {
  const { write, now } = open()
  const before = now().parsed[FILE].value
  write({ [FILE]: TEXT.replace('stairs', 'ramp') })
  expect(now().parsed[FILE].value).toBe(before)
})

test('files that arrive together are undone together', () => {
  const { write, undo, now } = open()
  write({ [FILE]: TEXT.replace('0.25', '0.4'), 'maps/keep.obj': new Uint8Array(3) })
  expect(unsavedPaths(now())).toEqual([FILE, 'maps/keep.obj'])
  undo()
  expect(now().files).toEqual({ [FILE]: TEXT })
})

test('a map that was replaced on disk comes back with undo', () => {
  const { adopt, write, markSaved, undo, now } = open()
  const [old, fresh] = [Uint8Array.of(1), Uint8Array.of(2)]
  adopt({ 'maps/keep.obj': old })
  expect(unsavedPaths(now())).toEqual([])
  write({ 'maps/keep.obj': fresh })
  markSaved(now().files)
  undo()
  expect(now().files['maps/keep.obj']).toBe(old)
  expect(unsavedPaths(now())).toEqual(['maps/keep.obj'])
})

test('an amendment is in every step, and is no step itself', () => {
  const { edit, amend, undo, redo, now, cell } = open()
  edit(FILE, CELL, 0.4)
  edit(FILE, CELL, 0.5)
  undo()
  amend(FILE, (text) => text.replace('"worldUnitsPerYard": 1', '"worldUnitsPerYard": 3'))
  const seen = [() => undefined, redo, undo, undo].map(
    (step) => (step(), [cell(), now().parsed[FILE].value.world.worldUnitsPerYard]),
  )
  expect(seen).toEqual([0.4, 0.5, 0.4, 0.25].map((size) => [size, 3]))
})
