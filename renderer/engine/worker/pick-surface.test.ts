import { expect, test } from 'vitest'
import { pickSurface } from './pick-surface.ts'

const corners = (height) => [-9, height, -9, 0, height, 9, 9, height, -9]

/** A floor at 0, a gallery at 4, and a ceiling at 8 that faces down. */
const hall = (floorSides = [0, 0, 0]) => ({
  vertices: Float32Array.from([0, 4, 8].flatMap(corners)),
  indices: Uint32Array.of(0, 1, 2, 3, 4, 5, 8, 7, 6),
  floorSides: Uint8Array.from(floorSides),
})
const down = (x) => ({ origin: [x, 20, 0], direction: [0, -1, 0] })

test('the pointer passes through a ceiling that is not drawn', () => {
  expect(pickSurface(hall(), down(1), Infinity)).toEqual([1, 4, 0])
})

test('a two-sided ceiling stops it', () => {
  expect(pickSurface(hall([0, 0, 1]), down(1), Infinity)).toEqual([1, 8, 0])
})

test('it passes through what is cut away', () => expect(pickSurface(hall(), down(1), 3)).toEqual([1, 0, 0]))

test('beside the map there is nothing', () => expect(pickSurface(hall(), down(8), Infinity)).toBeUndefined())
