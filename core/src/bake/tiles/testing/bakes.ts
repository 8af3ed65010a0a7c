import { box, geometryOf } from '../../../testing/index.ts'
import { Baker, inlineBakers } from '../index.ts'

export const plain = box([0, -1, 0], [90, 0, 90])
export const crate = (x, z) => box([x, 0, z], [x + 2, 1.5, z + 2])
export const rectangle = (x0, z0, x1, z1, y = 0) => [
  [x0, y, z0],
  [x0, y, z1],
  [x1, y, z1],
  [x1, y, z0],
]

export async function bake(map, settings, { baker = new Baker(inlineBakers), ...options } = {}) {
  const { project, geometry } = geometryOf(map, settings)
  return (await baker.bake(project, geometry, options))[0]
}
