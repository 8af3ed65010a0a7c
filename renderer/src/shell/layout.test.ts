import { expect, test } from 'vitest'
import { defaultLayout, repairedLayout } from './layout.ts'

const PANELS = [
  { id: 'viewport', area: 'centre' },
  { id: 'outliner', area: 'left' },
  { id: 'fear', area: 'right' },
  { id: 'bake', area: 'right' },
  { id: 'problems', area: 'bottom' },
]
const group = (...panels) => ({ size: 100, panels })
const layoutOf = (...cells) => ({ version: 1, width: 800, height: 600, isRow: true, cells })

test('a whole layout is kept as it is', () => {
  const layout = defaultLayout(PANELS, 1280, 640)
  expect(repairedLayout(layout, PANELS)).toEqual(layout)
})

test('unknown and repeated panels go, with the groups that they leave empty', () => {
  const stored = layoutOf(
    group('viewport'),
    { size: 100, cells: [group('gone'), group()] },
    group('outliner', 'fear', 'old', 'bake', 'fear', 'problems'),
  )
  expect(repairedLayout(stored, PANELS)).toEqual(
    layoutOf(group('viewport'), group('outliner', 'fear', 'bake', 'problems')),
  )
})

test('a new panel joins one of its area, wherever that has been put', () => {
  const stored = layoutOf(group('outliner', 'fear'), group('viewport'), group('problems'))
  expect(repairedLayout(stored, PANELS).cells[0]).toEqual(group('outliner', 'fear', 'bake'))
})

const rest = group('outliner', 'fear', 'bake', 'problems')

test.each([
  ['nothing', undefined],
  ['another version', { ...layoutOf(group('viewport'), rest), version: 2 }],
  ['a size of nothing', layoutOf({ ...group('viewport'), size: 0 }, rest)],
  ['no viewport', layoutOf(rest)],
  ['a panel hidden behind the viewport', layoutOf(group('viewport', 'fear'), rest)],
  ['no panel of an area', layoutOf(group('viewport'), group('outliner', 'fear'))],
])('%s is past mending', (_, stored) => {
  expect(repairedLayout(stored, PANELS)).toBeUndefined()
})
