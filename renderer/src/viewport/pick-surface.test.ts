import { expect, test } from 'vitest'
import { boundsOfParts, pickSurface as pick } from './pick-surface.ts'

const pickSurface = (...given) => pick(...given)?.point

const corners = (height) => [-9, height, -9, 0, height, 9, 9, height, -9]

/** A floor at 0, a gallery at 4, and a ceiling at 8 that faces down. */
const hall = (floorSides = [0, 0, 0]) => ({
  vertices: Float32Array.from([0, 4, 8].flatMap(corners)),
  indices: Uint32Array.of(0, 1, 2, 3, 4, 5, 8, 7, 6),
  floorSides: Uint8Array.from(floorSides),
  parts: ['floor', 'gallery', 'ceiling'].map((name, start) => ({ name, start, end: start + 1 })),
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

test('it passes through a hidden object, and names the one that it meets', () => {
  expect(pick(hall(), down(1), Infinity, ({ name }) => name !== 'gallery').part.name).toBe('floor')
})

test('an object has its own box', () => {
  expect(boundsOfParts(hall(), ({ name }) => name === 'gallery')).toEqual({
    min: [-9, 4, -9],
    max: [9, 4, 9],
  })
})

test('no ray falls between the triangles of a large floor, on their edges or between chunks', () => {
  const side = 40
  const cells = Array.from({ length: side * side }, (_, cell) => [cell % side, Math.floor(cell / side)])
  const vertices = Float32Array.from(
    cells.flatMap(([x, z]) => [x, 0, z, x, 0, z + 1, x + 1, 0, z, x + 1, 0, z, x, 0, z + 1, x + 1, 0, z + 1]),
  )
  const end = cells.length * 2
  const floor = {
    vertices,
    indices: Uint32Array.from({ length: end * 3 }, (_, at) => at),
    floorSides: new Uint8Array(end),
    parts: [{ start: 0, end }],
  }
  for (const [x, z] of cells) {
    expect(pickSurface(floor, { origin: [x, 5, z], direction: [0, -1, 0] }, Infinity)).toEqual([x, 0, z])
    expect(pickSurface(floor, { origin: [x - 5, 5, z + 0.5], direction: [1, -1, 0] }, Infinity)).toEqual([
      x,
      0,
      z + 0.5,
    ])
  }
})
