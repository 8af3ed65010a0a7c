import { expect, test } from 'vitest'
import { fitted, rulerTimes, showing, WHOLE_RUN, zoomed } from './time-window.ts'

const whole = fitted(WHOLE_RUN, 60_000)

test('zooming keeps the moment under the pointer in its place, even at the limit', () => {
  expect(zoomed(whole, 2, 15_000, 60_000)).toEqual({ fromMs: 7500, spanMs: 30_000 })
  expect(zoomed(whole, 1e6, 15_000, 60_000)).toEqual({ fromMs: 14_750, spanMs: 1000 })
})

test('a window never leaves the run, however short that is', () => {
  expect(zoomed({ fromMs: 50_000, spanMs: 10_000 }, 0.01, 55_000, 60_000)).toEqual(whole)
  expect(fitted({ fromMs: 9000, spanMs: 5000 }, 200)).toEqual({ fromMs: 0, spanMs: 200 })
})

test('it moves only for a moment that is out of view', () => {
  const window = { fromMs: 10_000, spanMs: 4000 }
  expect(showing(window, 13_000, 60_000)).toBe(window)
  expect(showing(window, 30_000, 60_000)).toEqual({ fromMs: 28_000, spanMs: 4000 })
})

test('the ruler has round times with room for their labels', () => {
  expect(rulerTimes({ fromMs: 1300, spanMs: 4000 }, 300)).toEqual([2000, 3000, 4000, 5000])
})
