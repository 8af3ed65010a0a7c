import { expect, test } from 'vitest'
import { problemHeat } from './problem-heat.ts'

const YARDS = { worldUnitsPerYard: 1, axes: 'y-up', origin: [0, 0, 0] }
const at = (...position) => position

test('problems of several recordings add up in one place, and not through a floor', () => {
  const { peaks, steps, radiusYards } = problemHeat(YARDS, [
    [at(10, 0, 10), at(11, 0, 10), at(40, 0, 0)],
    [at(10, 0.5, 11), at(10, 6, 10)],
    [],
  ])
  expect(radiusYards).toBe(3)
  expect(peaks.map(({ problems, recordings }) => [problems, recordings])).toEqual([
    [3, 2],
    [1, 1],
    [1, 1],
  ])
  expect(steps.map(({ label }) => label)).toEqual(['1', '2', '3'])
  const hottestX = steps[2].triangles.filter((_, index) => index % 3 === 0)
  expect(Math.min(...hottestX)).toBeGreaterThan(7.5)
  expect(Math.max(...hottestX)).toBeLessThan(13.5)
})

test('the heat is the same in centimetres with Z up', () => {
  const frame = { worldUnitsPerYard: 91.44, axes: 'z-up', origin: [0, 0, 0] }
  const inCentimetres = problemHeat(frame, [[at(914.4, -457.2, 0), at(1005.84, -457.2, 0)]])
  const inYards = problemHeat(YARDS, [[at(10, 0, 5), at(11, 0, 5)]])
  expect(inCentimetres.steps).toEqual(inYards.steps)
})

test('a wide area gets a wider radius, a high count gets ranges, and no problem gets no heat', () => {
  const heat = problemHeat(YARDS, [[...Array.from({ length: 48 }, () => at(0, 0, 0)), at(1000, 0, 0)]])
  expect(heat.radiusYards).toBe(20)
  expect(heat.steps.map(({ label }) => label)).toEqual(['1–10', '11–20', '21–30', '31–40', '41–50'])
  expect(problemHeat(YARDS, [[]])).toMatchObject({ steps: [], peaks: [] })
})
