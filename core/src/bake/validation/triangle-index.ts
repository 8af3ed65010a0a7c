import Flatbush from 'flatbush'
import { cross, dot, length, subtract, type Vec3 } from '../../space/index.ts'
import { areaVectorAt, heightOn, triangleAt, type Geometry } from '../geometry/index.ts'

export interface Crossing {
  readonly triangle: number
  readonly height: number
}

const indexes = new WeakMap<Geometry, TriangleIndex>()

/** Says which triangles lie where. Rapier's rays find a hit, but not the triangle that it is on. */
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

  /** The triangles that a point lies on, give or take `slackYards`. */
  at(point: Vec3, slackYards: number): number[] {
    const [x, , z] = point
    return this.#boxes
      .search(x - slackYards, z - slackYards, x + slackYards, z + slackYards)
      .filter((triangle) => this.#holds(triangle, point, slackYards))
  }

  #holds(triangle: number, point: Vec3, slackYards: number): boolean {
    const corners = triangleAt(this.#geometry, triangle)
    const normal = areaVectorAt(this.#geometry, triangle)
    if (Math.abs(dot(normal, subtract(point, corners[0]))) >= slackYards * length(normal)) return false
    for (let slot = 0; slot < 3; slot++) {
      const inward = cross(normal, subtract(corners[(slot + 1) % 3]!, corners[slot]!))
      if (dot(inward, subtract(point, corners[slot]!)) < -slackYards * length(inward)) return false
    }
    return true
  }
}
