import { expect, it } from 'vitest'
import { footprintOf } from '../../runtime/navigation/index.ts'
import { box, levelOf } from '../../testing/index.ts'

/** Each post is its x, its z and its width. Recast alone gives these a polygon that is inside out. */
it.each([
  ['12.9 4.2 0.6, 11 9.7 1, 11.7 3.7 0.3, 17 1.4 1.4, 4.7 7.2 1.2'],
  ['7 6.1 0.8, 4.2 11.9 1.1, 3.1 2.6 1, 2.1 8.1 0.6, 8.7 12.6 0.9, 14.6 4.4 1.3, 10.6 2.6 0.4'],
])('gives every polygon an area, among posts at %s', async (posts) => {
  const solids = posts
    .split(', ')
    .map((post) => post.split(' ').map(Number))
    .map(([x, z, width]) => box([x, 0, z], [x + width, 4, z + width]))
  const { navmesh } = await levelOf([box([0, -1, 0], [19, 0, 19]), ...solids])
  expect(Math.min(...navmesh.graph.polygons.map(({ corners }) => footprintOf(corners)))).toBeGreaterThan(0.04)
  expect(navmesh.graph.islands()).toHaveLength(1)
})
