import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeWindow } from './window-placement.ts'

const box = (x, y, width, height) => ({ x, y, width, height })
const [DESK, LEFT] = [box(0, 0, 1920, 1160), box(-2560, 0, 2560, 1440)]

test('a first window is in the middle of the primary screen, and fits a small one', () => {
  expect(placeWindow(undefined, [DESK, LEFT])).toMatchObject(box(210, 120, 1500, 920))
  expect(placeWindow(undefined, [box(0, 0, 1280, 672)])).toMatchObject(box(0, 0, 1280, 672))
})

test('a window goes back to its screen, or to the primary one if that has gone', () => {
  const remembered = box(-2000, 100, 1200, 800)
  expect(placeWindow(remembered, [DESK, LEFT])).toMatchObject(remembered)
  expect(placeWindow(remembered, [DESK])).toMatchObject(box(360, 180, 1200, 800))
})

test('a window across two screens moves onto the one that held most of it', () => {
  expect(placeWindow(box(-900, 50, 1200, 800), [DESK, LEFT])).toMatchObject(box(-1200, 50, 1200, 800))
})

test('whatever was remembered, the window and its least size are within one screen', () => {
  const place = fc.integer({ min: -5000, max: 5000 })
  const length = fc.integer({ min: 400, max: 4000 })
  const screens = fc.array(fc.record(box(place, place, length, length)), { minLength: 1, maxLength: 3 })
  fc.assert(
    fc.property(fc.record(box(place, place, place, place)), screens, (remembered, areas) => {
      const { x, y, width, height, minWidth, minHeight } = placeWindow(remembered, areas)
      const holds = (area) =>
        x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height
      return areas.some(holds) && minWidth <= width && minHeight <= height
    }),
  )
})
