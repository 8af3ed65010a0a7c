// Sorts triangles into tiles. The library's own chunky mesh would take longer than the whole bake does.
import type { Geometry } from '../geometry/index.ts'
import { tileYardsOf, type Recipe } from './recipe.ts'

/** A rectangle of tiles, whose cells are numbered in grid order: along x, then along z. */
export interface TileRange {
  readonly minX: number
  readonly minZ: number
  readonly columns: number
  readonly rows: number
}

/** The tiles that the map's box, or the bake bounds within it, covers. */
export function tileRangeOf({ bounds }: Geometry, recipe: Recipe): TileRange {
  const size = tileYardsOf(recipe.voxels)
  const { min, max } = recipe.bounds ?? bounds
  const first = (axis: 0 | 2): number => Math.floor(Math.max(bounds.min[axis], min[axis]) / size + 1e-4) + 0
  const count = (axis: 0 | 2): number =>
    Math.max(0, Math.floor(Math.min(bounds.max[axis], max[axis]) / size) - first(axis) + 1)
  return { minX: first(0), minZ: first(2), columns: count(0), rows: count(2) }
}

export class TileGrid {
  readonly range: TileRange
  readonly #geometry: Geometry
  readonly #size: number
  readonly #border: number
  readonly #low: number
  readonly #high: number
  /** For each vertex: its first and last column, then its first and last row, borders included. */
  readonly #reach: Int32Array

  constructor(geometry: Geometry, recipe: Recipe, range = tileRangeOf(geometry, recipe)) {
    const { voxels, bounds } = recipe
    const { vertices } = geometry
    const size = (this.#size = tileYardsOf(voxels))
    const border = (this.#border = voxels.borderCells * voxels.cellSizeYards)
    this.range = range
    this.#geometry = geometry
    // What lies just outside the bounds still gives the floors inside them their ceilings and ledges.
    const margin = voxels.heightCells * voxels.cellHeightYards + voxels.climbCells * voxels.cellHeightYards
    this.#low = (bounds?.min[1] ?? -Infinity) - margin
    this.#high = (bounds?.max[1] ?? Infinity) + margin

    const reach = (this.#reach = new Int32Array((vertices.length / 3) * 4))
    const clamped = (tile: number, count: number): number => (tile < 0 ? -1 : tile > count ? count : tile)
    for (let at = 0, to = 0; at < vertices.length; at += 3, to += 4) {
      const x = vertices[at]! / size - range.minX
      const z = vertices[at + 2]! / size - range.minZ
      reach[to] = clamped(x - border / size, range.columns)
      reach[to + 1] = clamped(x + border / size, range.columns)
      reach[to + 2] = clamped(z - border / size, range.rows)
      reach[to + 3] = clamped(z + border / size, range.rows)
    }
  }

  get cellCount(): number {
    return this.range.columns * this.range.rows
  }

  tileAt(cell: number): { x: number; z: number } {
    const { minX, minZ, columns } = this.range
    return { x: minX + (cell % columns), z: minZ + Math.floor(cell / columns) }
  }

  /** Calls `visit` for each tile that each triangle may touch, in the triangles' order. */
  scan(visit: (cell: number, triangle: number) => void): void {
    const { indices } = this.#geometry
    const { columns, rows } = this.range
    const reach = this.#reach
    const isClipped = this.#low > -Infinity
    for (let triangle = 0, at = 0; at < indices.length; triangle++, at += 3) {
      const a = indices[at]! * 4
      const b = indices[at + 1]! * 4
      const c = indices[at + 2]! * 4
      const left = Math.max(0, Math.min(reach[a]!, reach[b]!, reach[c]!))
      const right = Math.min(columns - 1, Math.max(reach[a + 1]!, reach[b + 1]!, reach[c + 1]!))
      const near = Math.max(0, Math.min(reach[a + 2]!, reach[b + 2]!, reach[c + 2]!))
      const far = Math.min(rows - 1, Math.max(reach[a + 3]!, reach[b + 3]!, reach[c + 3]!))
      if (isClipped && !this.#isWithinHeight(triangle)) continue

      for (let row = near; row <= far; row++) {
        let first = left
        let last = right
        // A long diagonal triangle touches few of the tiles in its box.
        if (right - left > 2 && far - near > 2) [first, last] = this.#columnsInRow(triangle, row, left, right)
        for (let column = first; column <= last; column++) visit(row * columns + column, triangle)
      }
    }
  }

  /** The triangles of each of `cells`, in the geometry's order. `counts` says how many each cell of the grid has. */
  gather(cells: readonly number[], counts: Uint32Array): Uint32Array[] {
    const lists = cells.map((cell) => new Uint32Array(counts[cell]!))
    const slots = new Int32Array(this.cellCount).fill(-1)
    const filled = new Uint32Array(cells.length)
    cells.forEach((cell, slot) => (slots[cell] = slot))
    if (cells.length > 0) {
      this.scan((cell, triangle) => {
        const slot = slots[cell]!
        if (slot >= 0) lists[slot]![filled[slot]!++] = triangle
      })
    }
    return lists
  }

  #coordinate(triangle: number, corner: number, axis: number): number {
    return this.#geometry.vertices[this.#geometry.indices[triangle * 3 + (corner % 3)]! * 3 + axis]!
  }

  #isWithinHeight(triangle: number): boolean {
    const [a, b, c] = [
      this.#coordinate(triangle, 0, 1),
      this.#coordinate(triangle, 1, 1),
      this.#coordinate(triangle, 2, 1),
    ]
    return Math.max(a, b, c) >= this.#low && Math.min(a, b, c) <= this.#high
  }

  #columnsInRow(triangle: number, row: number, left: number, right: number): [number, number] {
    const near = (this.range.minZ + row) * this.#size - this.#border
    const far = near + this.#size + 2 * this.#border
    let [low, high] = [Infinity, -Infinity]
    for (let corner = 0; corner < 3; corner++) {
      const [x0, z0] = [this.#coordinate(triangle, corner, 0), this.#coordinate(triangle, corner, 2)]
      const [x1, z1] = [this.#coordinate(triangle, corner + 1, 0), this.#coordinate(triangle, corner + 1, 2)]
      if (Math.max(z0, z1) < near || Math.min(z0, z1) > far) continue
      const xAt = (z: number, own: number): number =>
        z0 === z1 ? own : x0 + ((x1 - x0) * (Math.min(far, Math.max(near, z)) - z0)) / (z1 - z0)
      low = Math.min(low, xAt(z0, x0), xAt(z1, x1))
      high = Math.max(high, xAt(z0, x0), xAt(z1, x1))
    }
    const columnOf = (x: number): number => Math.floor(x / this.#size) - this.range.minX
    return [Math.max(left, columnOf(low - this.#border)), Math.min(right, columnOf(high + this.#border))]
  }
}
