import { expect, test } from 'vitest'
import { checkRandomSteps } from '../analysis/testing/random-runs.ts'
import { box, levelOf, pillar, ramp } from '../testing/index.ts'

test('among thin walls, a ramp and an upper floor, no actor outruns its speed or crosses a wall', async () => {
  const level = await levelOf([
    box([-25, -1, -25], [25, 0, 25]),
    box([-0.1, 0, -25], [0.1, 3.5, 15]),
    box([-18, 0, 0], [0, 3.5, 0.2]),
    pillar([-12, 0, -12], 1, 5),
    box([12, 3.5, -25], [25, 4, 5]),
    ramp([15, 0, 5], [22, 4, 15], '-z'),
  ])
  expect((await checkRandomSteps(level, 40)).steps).toBeGreaterThan(10_000)
})
