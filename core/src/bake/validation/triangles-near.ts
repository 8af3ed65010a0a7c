import type { Geometry } from '../geometry/index.ts'
import type { Rect } from './patch/rect.ts'

/** The triangles whose boxes meet `rect`, in the geometry's order. Without `among`, it goes through them all. */
export function trianglesNear({ vertices, indices }: Geometry, rect: Rect, among?: Uint32Array): number[] {
  const near: number[] = []
  for (let slot = 0, count = among?.length ?? indices.length / 3; slot < count; slot++) {
    const triangle = among ? among[slot]! : slot
    const a = 3 * indices[3 * triangle]!
    const b = 3 * indices[3 * triangle + 1]!
    const c = 3 * indices[3 * triangle + 2]!
    const isBeside =
      Math.max(vertices[a]!, vertices[b]!, vertices[c]!) < rect.minX ||
      Math.min(vertices[a]!, vertices[b]!, vertices[c]!) > rect.maxX ||
      Math.max(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!) < rect.minZ ||
      Math.min(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!) > rect.maxZ
    if (!isBeside) near.push(triangle)
  }
  return near
}
