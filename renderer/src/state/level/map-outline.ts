import type { Geometry } from '@drover/core/internal/bake/geometry'
import { vertexAt, type Vec3 } from '@drover/core/internal/space'

const MOST_POINTS = 4000

/** Points to frame a map by. Its box would leave much of the view empty. */
export function mapOutline({ vertices }: Geometry): Vec3[] {
  const count = vertices.length / 3
  const stride = Math.ceil(count / MOST_POINTS)
  return Array.from({ length: Math.ceil(count / stride) }, (_, index) => vertexAt(vertices, index * stride))
}
