import { expect, it } from 'vitest'
import { box, geometryOf } from '../../testing/index.ts'
import { Baker, inlineBakers, inspectTile, walkableFloors } from './index.ts'
import { bake, crate, plain } from './testing/bakes.ts'

it('finds the floors that an inspection leaves, whether or not a bake has sorted the triangles', async () => {
  const { project, geometry } = geometryOf([plain, crate(22, 5), box([25, 4, 8], [45, 5, 16])])
  const tile = { x: 1, z: 0 }
  // Only to load Recast.
  await bake([crate(0, 0), box([0, -1, 0], [9, 0, 9])])
  const unsorted = inspectTile(project, project.agents[0], geometry, tile)
  const baker = new Baker(inlineBakers)
  await baker.estimate(project, geometry)
  expect(inspectTile(project, project.agents[0], geometry, tile).bytes).toEqual(unsorted.bytes)

  const around = walkableFloors(project, project.agents[0], geometry, tile)
  const isFound = ({ position }) => around(position).some((floor) => floor.join() === position.join())
  expect(new Set(unsorted.floors.map(({ removedBy }) => removedBy)).size).toBeGreaterThan(2)
  expect(unsorted.floors.map(isFound)).toEqual(unsorted.floors.map(({ removedBy }) => !removedBy))
  baker.dispose()
})
