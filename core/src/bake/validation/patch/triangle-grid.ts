import { vertexAt } from '../../../space/index.ts'
import type { Triangle } from '../../geometry/index.ts'
import type { Rect } from './rect.ts'

/** A point on the edge between two triangles must not fall through both. */
const EDGE_SLACK = 1e-6
const LEAST_CELL_YARDS = 0.25
/** A triangle that spans more cells than this each way is entered only in those that it crosses. */
const SMALL_CELLS = 3

/**
 * The triangles of one patch, sorted into the squares of a grid. Nearly every question of validation is about one
 * upright column, which a grid answers in a fraction of a tree's time, and it is far quicker to build.
 */
export class TriangleGrid {
  /** Nine numbers a triangle. */
  readonly corners: Float32Array
  readonly count: number
  /** Six numbers a triangle: its lowest corner, then its highest. */
  readonly boxes: Float32Array
  /** Good until the next search. */
  readonly found: number[] = []
  readonly #rect: Rect
  readonly #cellsPerYard: number
  readonly #cellYards: number
  readonly #columns: number
  readonly #rows: number
  /** Where each cell's triangles start in `#members`. */
  readonly #starts: Uint32Array
  readonly #members: Uint32Array
  /** The last search that met each triangle, so that one in several cells is given once. */
  readonly #metIn: Uint32Array
  #searches = 0

  /** Answers hold within `rect`. */
  constructor(corners: Float32Array, rect: Rect) {
    const [width, depth] = [rect.maxX - rect.minX, rect.maxZ - rect.minZ]
    this.corners = corners
    this.count = corners.length / 9
    this.boxes = boxesOf(corners)
    this.#rect = rect
    this.#cellYards = Math.max(LEAST_CELL_YARDS, Math.sqrt((2 * width * depth) / (this.count + 1)))
    this.#columns = Math.ceil(width / this.#cellYards) || 1
    this.#rows = Math.ceil(depth / this.#cellYards) || 1
    this.#cellsPerYard = 1 / this.#cellYards
    this.#metIn = new Uint32Array(this.count)

    const ends = (this.#starts = new Uint32Array(this.#columns * this.#rows + 1))
    this.#enter(undefined)
    for (let cell = 1; cell < ends.length; cell++) ends[cell]! += ends[cell - 1]!
    this.#members = new Uint32Array(ends.at(-1)!)
    this.#enter(this.#members)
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
    let count = 0
    const search = ++this.#searches
    const first = this.#column(minX)
    const last = this.#column(maxX)
    for (let row = this.#row(minZ), lastRow = this.#row(maxZ); row <= lastRow; row++) {
      const end = this.#starts[row * this.#columns + last + 1]!
      for (let slot = this.#starts[row * this.#columns + first]!; slot < end; slot++) {
        const triangle = this.#members[slot]!
        const at = 6 * triangle
        if (boxes[at + 4]! < low || boxes[at + 1]! > high || this.#metIn[triangle] === search) continue
        this.#metIn[triangle] = search
        if (boxes[at]! <= maxX && boxes[at + 3]! >= minX && boxes[at + 2]! <= maxZ && boxes[at + 5]! >= minZ)
          found[count++] = triangle
      }
    }
    return count
  }

  /** The triangle that a plumb line, from `high` down to `low`, meets first. */
  highest(x: number, z: number, low: number, high: number): number | undefined {
    const { boxes } = this
    const cell = this.#row(z) * this.#columns + this.#column(x)
    let best: number | undefined
    let bestHeight = low
    for (let slot = this.#starts[cell]!, end = this.#starts[cell + 1]!; slot < end; slot++) {
      const triangle = this.#members[slot]!
      const at = 6 * triangle
      if (boxes[at + 4]! < low || boxes[at + 1]! > high) continue
      if (x < boxes[at]! || x > boxes[at + 3]! || z < boxes[at + 2]! || z > boxes[at + 5]!) continue
      const height = this.heightOn(triangle, x, z)
      if (!(height >= low && height <= high)) continue
      if (best !== undefined && !this.isAbove(triangle, best, height - bestHeight)) continue
      best = triangle
      bestHeight = height
    }
    return best
  }

  /** NaN if, seen from above, it does not cover the point. */
  heightOn(triangle: number, x: number, z: number): number {
    const { corners } = this
    const at = 9 * triangle
    const bx = corners[at + 3]! - corners[at]!
    const bz = corners[at + 5]! - corners[at + 2]!
    const cx = corners[at + 6]! - corners[at]!
    const cz = corners[at + 8]! - corners[at + 2]!
    const px = x - corners[at]!
    const pz = z - corners[at + 2]!
    const share = 1 / (bx * cz - cx * bz)
    const towardB = (px * cz - cx * pz) * share
    const towardC = (bx * pz - px * bz) * share
    if (!(towardB >= -EDGE_SLACK && towardC >= -EDGE_SLACK && towardB + towardC <= 1 + EDGE_SLACK)) return NaN
    const y = corners[at + 1]!
    return y + towardB * (corners[at + 4]! - y) + towardC * (corners[at + 7]! - y)
  }

  /** Which of two triangles in one column a plumb line meets first. The first lies `rise` over the other. */
  protected isAbove(_triangle: number, _other: number, rise: number): boolean {
    return rise > 0
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, ((x - this.#rect.minX) * this.#cellsPerYard) | 0))
  }

  #row(z: number): number {
    return Math.max(0, Math.min(this.#rows - 1, ((z - this.#rect.minZ) * this.#cellsPerYard) | 0))
  }

  /** The two passes of a counting sort. Without `members`, it only counts. */
  #enter(members: Uint32Array | undefined): void {
    const { boxes } = this
    const ends = this.#starts
    const { minX, minZ, maxX, maxZ } = this.#rect
    for (let triangle = 0, at = 0; triangle < this.count; triangle++, at += 6) {
      if (boxes[at]! > maxX || boxes[at + 3]! < minX || boxes[at + 2]! > maxZ || boxes[at + 5]! < minZ)
        continue
      let first = this.#column(boxes[at]!)
      let last = this.#column(boxes[at + 3]!)
      const firstRow = this.#row(boxes[at + 2]!)
      const lastRow = this.#row(boxes[at + 5]!)
      const isLarge = last - first > SMALL_CELLS && lastRow - firstRow > SMALL_CELLS
      for (let row = firstRow; row <= lastRow; row++) {
        if (isLarge) [first, last] = this.#columnsCrossed(triangle, row)
        for (let cell = row * this.#columns + first, end = cell + last - first; cell <= end; cell++) {
          if (members) members[--ends[cell]!] = triangle
          else ends[cell]!++
        }
      }
    }
  }

  #columnsCrossed(triangle: number, row: number): [first: number, last: number] {
    const { corners } = this
    const near = this.#rect.minZ + row * this.#cellYards
    const far = near + this.#cellYards
    let [left, right] = [Infinity, -Infinity]
    for (let corner = 0; corner < 3; corner++) {
      const from = 9 * triangle + 3 * corner
      const to = 9 * triangle + 3 * ((corner + 1) % 3)
      const [z0, z1] = [corners[from + 2]!, corners[to + 2]!]
      if (Math.max(z0, z1) < near || Math.min(z0, z1) > far || z0 === z1) continue
      const lean = (corners[to]! - corners[from]!) / (z1 - z0)
      const x0 = corners[from]! + lean * (Math.min(far, Math.max(near, z0)) - z0)
      const x1 = corners[from]! + lean * (Math.min(far, Math.max(near, z1)) - z0)
      left = Math.min(left, x0, x1)
      right = Math.max(right, x0, x1)
    }
    return left > right ? [1, 0] : [this.#column(left), this.#column(right)]
  }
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
