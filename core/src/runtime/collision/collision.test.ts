import { expect, it } from 'vitest'
import { box, geometryOf } from '../../testing/index.ts'
import { Collision } from './index.ts'

it('blocks sight from both sides of a face', async () => {
  const collision = await Collision.create(geometryOf([box([0, 0, 0], [2, 2, 2])]).geometry)
  expect(collision.firstHit([-2, 1, 1], [6, 1, 1])).toBe(0.25)
  expect(collision.firstHit([1, 1, 1], [3, 1, 1])).toBe(0.5)
  expect(collision.hasSight([-2, 3, 1], [6, 3, 1])).toBe(true)
  collision.dispose()
})
