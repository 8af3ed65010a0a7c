import { expect, test } from 'vitest'
import { drawsFor } from '../../random/index.ts'
import { box, geometryOf } from '../../testing/index.ts'
import { Collision } from './index.ts'

test("rays meet the triangles where Rapier's do", async () => {
  const draw = drawsFor('rays')
  const point = () => [draw(-20, 20), draw(-2, 8), draw(-20, 20)]
  const blocks = Array.from({ length: 60 }, point).map((min) =>
    box(
      min,
      min.map((each) => each + draw(0.2, 5)),
    ),
  )
  const collision = await Collision.create(geometryOf(blocks).geometry)
  const { rapier, level } = collision.physics
  const vector = ([x, y, z]) => ({ x, y, z })
  let hits = 0
  for (let ray = 0; ray < 3000; ray++) {
    const [from, aim] = [point(), point()]
    // A third of them run along an axis.
    const to = ray % 3 === 0 ? from.with(ray % 2, aim[ray % 2]) : aim
    const share = level.castRay(
      new rapier.Ray(vector(from), vector(to.map((each, axis) => each - from[axis]))),
      1,
      false,
    )
    expect(collision.firstHit(from, to) ?? -1).toBeCloseTo(share < 0 ? -1 : share, 3)
    hits += Number(share >= 0)
  }
  expect(hits).toSatisfy((count) => count > 500 && count < 2500)
})

test('no ray slips between two triangles, along the edge that they share', async () => {
  const collision = await Collision.create(geometryOf([box([0, -1, 0], [10, 0, 10])]).geometry, {
    physics: false,
  })
  for (let step = 0; step <= 100; step++) {
    const [x, z] = [step / 10, 10 - step / 10]
    expect([collision.firstHit([x, 1, x], [x, -1, x]), collision.firstHit([x, 1, z], [x, -1, z])]).toEqual([
      0.5, 0.5,
    ])
  }
})
