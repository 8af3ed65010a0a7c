import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cross, subtract } from '../space/index.ts'
import { triangulate } from './triangulate.ts'

const SEEDED = { seed: 1, numRuns: 2000 }
const onGround = (outline) => outline.map(([x, z]) => [x, 0, z])

const upwardAreas = (points) =>
  triangulate(points).map(
    ([a, b, c]) => cross(subtract(points[b], points[a]), subtract(points[c], points[a]))[1] / 2,
  )
const groundCovered = (points) => upwardAreas(points).reduce((sum, area) => sum + Math.abs(area), 0)

/** The edges that no neighbour runs back along. */
function rimOf(triangles) {
  const edges = triangles.flatMap(([a, b, c]) => [`${a} ${b}`, `${b} ${c}`, `${c} ${a}`])
  return edges.filter((edge) => !edges.includes(edge.split(' ').reverse().join(' '))).sort()
}

test('any face of n corners gives n − 2 triangles, whose rim is its outline', () => {
  // So few places that corners often repeat, line up and cross.
  const coordinate = fc.integer({ min: 0, max: 3 })
  const faces = fc.array(fc.tuple(coordinate, coordinate, coordinate), { minLength: 3, maxLength: 12 })
  fc.assert(
    fc.property(faces, fc.boolean(), (face, isFlat) => {
      const triangles = triangulate(isFlat ? onGround(face) : face)
      expect(triangles).toHaveLength(face.length - 2)
      expect(rimOf(triangles)).toEqual(face.map((_, at) => `${at} ${(at + 1) % face.length}`).sort())
    }),
    SEEDED,
  )
})

test('a skyline with repeated and collinear corners is covered exactly, from whichever corner it starts', () => {
  const heights = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 10 })
  fc.assert(
    fc.property(heights, fc.nat(), (columns, turn) => {
      const tops = columns.flatMap((height, x) => [
        [x, height],
        [x + 1, height],
      ])
      const outline = onGround([[0, 0], ...tops, [columns.length, 0]])
      const points = outline.map((_, at) => outline[(at + turn) % outline.length])
      expect(Math.min(...upwardAreas(points))).toBeGreaterThanOrEqual(-0)
      expect(groundCovered(points)).toBe(columns.reduce((a, b) => a + b))
    }),
    SEEDED,
  )
})

test.each([
  ['a hole joined to the rim', '0 0,0 4,4 4,4 0,0 0,1 1,3 1,3 3,1 3,1 1', 12],
  ['a bent spike', '0 0,0 2,2 2,4 3,4 6,4 3,2 2,2 0', 4],
])('a face with %s covers no other ground', (_, corners, area) => {
  const outline = onGround(corners.split(',').map((corner) => corner.split(' ').map(Number)))
  for (let turn = 0; turn < outline.length; turn++)
    expect(groundCovered([...outline.slice(turn), ...outline.slice(0, turn)])).toBe(area)
})
