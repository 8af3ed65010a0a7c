import { beforeAll, expect, it } from 'vitest'
import { loadRecast, NavMesh } from '../../runtime/navigation/index.ts'
import { box, geometryOf } from '../../testing/index.ts'
import { inspectTile } from './index.ts'
import { bake } from './testing/bakes.ts'

/** Pillars 3 yd apart leave lanes of one width, which Recast makes into a single region. */
function hall(rows) {
  const corners = Array.from({ length: rows }, (_, row) => row * 3 + 1)
  const pillars = corners.flatMap((x) => corners.map((z) => box([x, 0, z], [x + 1, 4, z + 1])))
  return [box([0, -1, 0], [rows * 3, 0, rows * 3]), ...pillars]
}

beforeAll(loadRecast)

it.each([
  [8, 'watershed'],
  [20, 'watershed'],
  [20, 'layers'],
])('leaves no long outline in one tile with %i rows of pillars, under %s', (rows, partition) => {
  const { project, geometry } = geometryOf(hall(rows), { bake: { tileCells: 256, partition } })
  const { contours } = inspectTile(project, project.agents[0], geometry, { x: 0, z: 0 })
  expect(contours.length).toBeGreaterThan(1)
  expect(Math.max(...contours.map((contour) => contour.length))).toBeLessThanOrEqual(160)
})

it('keeps every lane of such a hall open, and as much ground as small tiles give', async () => {
  const [large, small] = [await bake(hall(20), { bake: { tileCells: 256 } }), await bake(hall(20))]
  expect(large.stats.walkableSquareYards / small.stats.walkableSquareYards).toBeCloseTo(1, 1)
  const navmesh = await NavMesh.create(large.data)
  for (let lane = 3; lane < 60; lane += 3) {
    for (const at of [(along) => [lane, 1, along], (along) => [along, 1, lane]]) {
      const path = navmesh.findPath(at(3), at(57))
      expect(path.status).toBe('complete')
      expect(path.lengthYards).toBeLessThan(54 * 1.15)
    }
  }
  navmesh.dispose()
})
