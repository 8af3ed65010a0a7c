import Flatbush from 'flatbush'
import { heightOn, triangleAt, type Geometry } from '../bake/geometry/index.ts'
import type { Vec3 } from '../space/index.ts'

interface Crossing {
  readonly triangle: number
  readonly height: number
}

const indexes = new WeakMap<Geometry, TriangleIndex>()

/** Says which triangles lie where. A level's rays find a hit, but not the triangle that it is on. */
export class TriangleIndex {
  readonly #geometry: Geometry
  readonly #boxes: Flatbush

  /** Built once for each geometry. */
  static of(geometry: Geometry): TriangleIndex {
    if (!indexes.has(geometry)) indexes.set(geometry, new TriangleIndex(geometry))
    return indexes.get(geometry)!
  }

  private constructor(geometry: Geometry) {
    const { vertices, indices } = geometry
    this.#geometry = geometry
    this.#boxes = new Flatbush(indices.length / 3, undefined, Float32Array)
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [indices[at]! * 3, indices[at + 1]! * 3, indices[at + 2]! * 3]
      this.#boxes.add(
        Math.min(vertices[a]!, vertices[b]!, vertices[c]!),
        Math.min(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!),
        Math.max(vertices[a]!, vertices[b]!, vertices[c]!),
        Math.max(vertices[a + 2]!, vertices[b + 2]!, vertices[c + 2]!),
      )
    }
    this.#boxes.finish()
  }

  /** Every triangle over or under a point, from the bottom up. */
  plumb([x, , z]: Vec3): Crossing[] {
    const crossings: Crossing[] = []
    for (const triangle of this.#boxes.search(x, z, x, z)) {
      const height = heightOn(triangleAt(this.#geometry, triangle), x, z)
      if (height !== undefined) crossings.push({ triangle, height })
    }
    return crossings.sort((a, b) => a.height - b.height)
  }
}
