import { solidOf } from '@drover/core/internal/bake/geometry'
import { pieceSchema } from '@drover/core/internal/project'
import { AXES, toWorld } from '@drover/core/internal/space'
import { expect, test } from 'vitest'
import { measureOf, slopeSpan, wallSpan } from './spans.ts'

const frames = AXES.map((axes) => ({ axes, worldUnitsPerYard: 91.44, origin: [500, -300, 70] }))

function cornersOf(frame, shape, span, to) {
  const { at, sides } = span({ world: frame }, toWorld(frame, [0, 0, 0]), toWorld(frame, to))
  const piece = pieceSchema.parse({
    id: shape,
    shape,
    position: at,
    heightYards: 2,
    depthYards: 0.01,
    ...sides,
  })
  return solidOf(piece, frame).corners
}

test.each(frames)('in $axes, a wall runs from one end of the drag to the other', (frame) => {
  for (const to of [
    [3, 0, 4],
    [-3, 0, 4],
    [0, 0, -5],
  ]) {
    const corners = cornersOf(frame, 'wall', wallSpan, to)
    for (const end of [[0, 0, 0], to])
      expect(corners).toContainEqual(end.map((part) => expect.closeTo(part, 1)))
  }
})

test.each(frames)('in $axes, a ramp is high where the drag ends', (frame) => {
  for (const [x, z] of [
    [8, 3],
    [-8, 3],
    [3, 8],
    [3, -8],
  ]) {
    expect(cornersOf(frame, 'ramp', slopeSpan, [x, 0, z])).toContainEqual(
      [x, 2, z].map((part) => expect.closeTo(part)),
    )
  }
})

test.each(frames)('in $axes, a slope joins the heights of both ends, dragged up or down', (frame) => {
  for (const to of [
    [8, 3.5, 3],
    [-3, 0.5, 8],
    [8, -5, -3],
    [3, -1, -8],
  ]) {
    const corners = cornersOf(frame, 'ramp', slopeSpan, to)
    for (const end of [[0, 0, 0], to]) expect(corners).toContainEqual(end.map((part) => expect.closeTo(part)))
    expect(Math.max(...corners.map(([, y]) => y))).toBeCloseTo(Math.max(0, to[1]))
  }
})

test.each(frames)('in $axes, the ruler gives yards, and a rise apart', (frame) => {
  const measured = (to) => measureOf({ world: frame }, toWorld(frame, [0, 0, 0]), toWorld(frame, to))
  expect([measured([3, 0, 4]), measured([4, -3, 0])]).toEqual(['5 yd', '5 yd: 4 across, 3 down'])
})
