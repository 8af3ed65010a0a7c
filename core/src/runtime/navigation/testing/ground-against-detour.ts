import { expect, vi } from 'vitest'
import { drawsFor } from '../../../random/index.ts'
import { add, lerp, type Vec3 } from '../../../space/index.ts'
import { Detour } from '../detour.ts'
import { middleOf } from '../graph.ts'
import { Ground } from '../ground.ts'
import type { NavMesh } from '../navmesh.ts'

/** Asks both about seeded points on, beside and above a navmesh. Gives the share that `Ground` answered alone. */
export function compareGroundWithDetour({ data, graph }: NavMesh, count: number): number {
  const [detour, fallback] = [new Detour(data), new Detour(data)]
  const ground = new Ground(data, fallback)
  const asksDetour = vi.spyOn(fallback, 'nearest')
  const draw = drawsFor('ground')
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(draw(0, items.length))]!

  for (let index = 0; index < count; index++) {
    const polygon = pick(graph.polygons)
    const onEdge = lerp(pick(polygon.corners), pick(polygon.corners), draw(0, 1))
    const inside = lerp(onEdge, middleOf(polygon), pick([0, 0.001, draw(0, 1), draw(0, 1), draw(-1, 1)]))
    const point = add(inside, [0, pick([0, 0, 0, draw(-3, 3)]), 0])
    const [side, upDown] = pick([
      [2, 4],
      [0.3, 1],
    ] as const)
    const spot = detour.nearest(point, [side, upDown, side])
    expect(ground.nearest(point, side, upDown), `at ${point.join()}`).toEqual(spot)
    if (!spot) continue

    const near: Vec3 = add(point, [draw(-1, 1), 0, draw(-1, 1)])
    expect(ground.onPolygon(spot.polygon, near)).toEqual(detour.onPolygon(spot.polygon, near))
    if (!ground.staysInPolygon(spot, near)) continue
    const { share, lastPolygon } = detour.ray(spot, near)
    expect([share > 1, lastPolygon]).toEqual([true, spot.polygon])
  }
  detour.dispose()
  fallback.dispose()
  return 1 - asksDetour.mock.calls.length / count
}
