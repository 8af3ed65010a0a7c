import { add, scale } from '@drover/core/internal/space'
import { expect, test } from 'vitest'
import { Orbit } from './orbit.ts'

const camera = () => Object.assign(new Orbit(), { widthPixels: 800, heightPixels: 500 })
const near = (values) => values.map((value) => expect.closeTo(value, 6))

test('a point on the ray through a pixel is drawn at that pixel', () => {
  const orbit = camera()
  const { origin, direction } = orbit.rayAt(130, 420)
  expect(orbit.project(add(origin, scale(direction, 25)))).toEqual(near([130, 420]))
})

test('zooming keeps the pivot under the pointer', () => {
  const orbit = camera()
  const before = orbit.project([9, 1, -4])
  orbit.zoom(0.5, [9, 1, -4])
  expect(orbit.distanceYards).toBe(30)
  expect(orbit.project([9, 1, -4])).toEqual(near(before))
})

test('framing fills the view with the points, up to its margin', () => {
  const orbit = camera()
  const points = [
    [-300, 0, 20],
    [500, 40, 0],
    [0, 0, 350],
  ]
  orbit.frame(points)
  const shares = points
    .map((point) => orbit.project(point))
    .flatMap(([x, y]) => [Math.abs(x / 400 - 1), Math.abs(y / 250 - 1)])

  expect(Math.max(...shares)).toBeCloseTo(1 / 1.15)
})
