import { vertexAt } from '../../../space/index.ts'
import type { Triangle } from '../../geometry/index.ts'
import { cellAlong, sortIntoCells, type Cells } from './cells.ts'
import type { Rect } from './rect.ts'

/** A point on the edge between two triangles must not fall through both. */
const EDGE_SLACK = 1e-6

/**
 * The triangles of one patch, sorted into the squares of a grid. Nearly every question of validation is about one
 * upright column, which a grid answers in a fraction of a tree's time, and it is far quicker to build. Its loops read
 * only locals, which halves their time.
 */
export class TriangleGrid {
  /** Nine numbers a triangle. */
  readonly corners: Float32Array
  readonly count: number
  /** Six numbers a triangle: its lowest corner, then its highest. */
  readonly boxes: Float32Array
  /** Good until the next search. */
  readonly found: Int32Array
  readonly #cells: Cells
  /** The last search that met each triangle, so that one in several cells is given once. */
  readonly #metIn: Int32Array
  #searches = 0

  /** Answers hold within `rect`. */
  constructor(corners: Float32Array, rect: Rect) {
    this.corners = corners
    this.count = corners.length / 9
    this.boxes = boxesOf(corners)
    this.found = new Int32Array(this.count)
    this.#cells = sortIntoCells(corners, this.boxes, rect)
    this.#metIn = new Int32Array(this.count)
  }

  triangle(index: number): Triangle {
    const { corners } = this
    return [vertexAt(corners, 3 * index), vertexAt(corners, 3 * index + 1), vertexAt(corners, 3 * index + 2)]
  }

  rectOf(triangle: number): Rect {
    const [{ boxes }, at] = [this, 6 * triangle]
    return { minX: boxes[at]!, minZ: boxes[at + 2]!, maxX: boxes[at + 3]!, maxZ: boxes[at + 5]! }
  }

  /** The triangles whose boxes meet this one. */
  within({ minX, minZ, maxX, maxZ }: Rect, low: number, high: number): number[] {
    const triangles: number[] = []
    for (let slot = 0, count = this.search(minX, low, minZ, maxX, high, maxZ); slot < count; slot++)
      triangles.push(this.found[slot]!)
    return triangles
  }

  /** As `within`, for the questions that are asked by the million. It gives how many it has put in `found`. */
  search(minX: number, low: number, minZ: number, maxX: number, high: number, maxZ: number): number {
    const { boxes, found } = this
    const { starts, members, columns, rows, west, north, perYard } = this.#cells
    const metIn = this.#metIn
    const search = ++this.#searches
    const first = cellAlong(minX - west, perYard, columns)
    const last = cellAlong(maxX - west, perYard, columns)
    const lastRow = cellAlong(maxZ - north, perYard, rows)
    let count = 0
    for (let row = cellAlong(minZ - north, perYard, rows); row <= lastRow; row++) {
      const end = starts[row * columns + last + 1]!
      for (let slot = starts[row * columns + first]!; slot < end; slot++) {
        const triangle = members[slot]!
        const at = 6 * triangle
        if (boxes[at + 4]! < low || boxes[at + 1]! > high || metIn[triangle] === search) continue
        metIn[triangle] = search
        if (boxes[at]! <= maxX && boxes[at + 3]! >= minX && boxes[at + 2]! <= maxZ && boxes[at + 5]! >= minZ)
          found[count++] = triangle
      }
    }
    return count
  }

  /** The triangle that a plumb line, from `high` down to `low`, meets first. */
  highest(x: number, z: number, low: number, high: number): number | undefined {
    const { boxes, corners } = this
    const { starts, members, columns, rows, west, north, perYard } = this.#cells
    const cell = cellAlong(z - north, perYard, rows) * columns + cellAlong(x - west, perYard, columns)
    let best = -1
    let bestHeight = low
    for (let slot = starts[cell]!, end = starts[cell + 1]!; slot < end; slot++) {
      const triangle = members[slot]!
      const at = 6 * triangle
      if (x < boxes[at]! || x > boxes[at + 3]! || z < boxes[at + 2]! || z > boxes[at + 5]!) continue
      if (boxes[at + 4]! < low || boxes[at + 1]! > high) continue
      const height = heightOf(corners, 9 * triangle, x, z)
      if (!(height >= low && height <= high)) continue
      if (best >= 0 && !this.isAbove(triangle, best, height - bestHeight)) continue
      best = triangle
      bestHeight = height
    }
    return best < 0 ? undefined : best
  }

  /** NaN if, seen from above, it does not cover the point. */
  heightOn(triangle: number, x: number, z: number): number {
    return heightOf(this.corners, 9 * triangle, x, z)
  }

  /** Which of two triangles in one column a plumb line meets first. The first lies `rise` over the other. */
  protected isAbove(_triangle: number, _other: number, rise: number): boolean {
    return rise > 0
  }
}

function heightOf(corners: Float32Array, at: number, x: number, z: number): number {
  const ax = corners[at]!
  const az = corners[at + 2]!
  const bx = corners[at + 3]! - ax
  const bz = corners[at + 5]! - az
  const cx = corners[at + 6]! - ax
  const cz = corners[at + 8]! - az
  const share = 1 / (bx * cz - cx * bz)
  const towardB = ((x - ax) * cz - cx * (z - az)) * share
  const towardC = (bx * (z - az) - (x - ax) * bz) * share
  if (!(towardB >= -EDGE_SLACK && towardC >= -EDGE_SLACK && towardB + towardC <= 1 + EDGE_SLACK)) return NaN
  const y = corners[at + 1]!
  return y + towardB * (corners[at + 4]! - y) + towardC * (corners[at + 7]! - y)
}

function boxesOf(corners: Float32Array): Float32Array {
  const boxes = new Float32Array((corners.length / 9) * 6)
  for (let from = 0, to = 0; from < corners.length; from += 9, to += 6) {
    for (let axis = 0; axis < 3; axis++) {
      const a = corners[from + axis]!
      const b = corners[from + 3 + axis]!
      const c = corners[from + 6 + axis]!
      boxes[to + axis] = a < b ? (a < c ? a : c) : b < c ? b : c
      boxes[to + 3 + axis] = a > b ? (a > c ? a : c) : b > c ? b : c
    }
  }
  return boxes
}
