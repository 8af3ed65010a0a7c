import { expect, test } from 'vitest'
import { readNumber } from './number-range.ts'

const WAIT = { min: 0, max: 5000, unit: 'ms' }

test.each([
  ['12', 12],
  [' 0.25 ', 0.25],
  ['0,25', 0.25],
  ['0,125', 0.125],
])('"%s" is read as %d', (text, value) => expect(readNumber(text, WAIT)).toEqual({ value }))

test.each(['', 'soon', '-1', '5001'])('"%s" is refused with the range', (text) => {
  expect(readNumber(text, WAIT)).toEqual({ fault: 'Use a number from 0 to 5,000 ms.' })
})

test('1,500 is read neither as 1.5 nor as 1500', () =>
  expect(readNumber('1,500', WAIT)).toHaveProperty('fault'))

test('a whole number takes no fraction', () => {
  expect(readNumber('1.5', { min: 0, max: 255, whole: true })).toEqual({
    fault: 'Use a whole number from 0 to 255.',
  })
})
