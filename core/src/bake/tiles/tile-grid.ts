import { triangleAt, type Geometry, type Triangle } from '../geometry/index.ts'
import type { Recipe } from './recipe.ts'
import { tileYardsOf } from './tile-size.ts'

/** A rectangle of tiles, whose cells are numbered in grid order: along x, then along z. */
export interface TileRange {
  readonly minX: number
  readonly minZ: number
  readonly columns: number
  readonly rows: number
}

/** A map that starts a rounding error short of a tile's edge does not reach into the tile before. */
const EDGE_SLACK_TILES = 1e-4

/** The tiles that the map's box, or the bake bounds within it, covers. */
export function tileRangeOf({ bounds }: Geometry, recipe: Recipe): TileRange {
  const size = tileYardsOf(recipe.voxels)
  const { min, max } = recipe.bounds ?? bounds
  const first = (axis: 0 | 2): number =>
    Math.floor(Math.max(bounds.min[axis], min[axis]) / size + EDGE_SLACK_TILES) + 0
  const count = (axis: 0 | 2): number =>
    Math.max(0, Math.floor(Math.min(bounds.max[axis], max[axis]) / size) - first(axis) + 1)
  return { minX: first(0), minZ: first(2), columns: count(0), rows: count(2) }
}

/** Says which tiles a triangle may touch, their borders included. */
export class TileGrid {
  /** Equal for grids that give the same answers. */
  readonly signature: string
  readonly #range: TileRange
  readonly #size: number
  readonly #border: number
  readonly #low: number
  readonly #high: number

  constructor({ voxels, bounds }: Recipe, range: TileRange) {
    this.#range = range
    this.#size = tileYardsOf(voxels)
    this.#border = voxels.borderCells * voxels.cellSizeYards
    // What lies just outside the bounds still gives the floors inside them their ceilings and ledges.
    const margin = (voxels.heightCells + voxels.climbCells) * voxels.cellHeightYards
    this.#low = (bounds?.min[1] ?? -Infinity) - margin
    this.#high = (bounds?.max[1] ?? Infinity) + margin
    this.signature = JSON.stringify([range, this.#size, this.#border, this.#low, this.#high])
  }

  tileAt(cell: number): { x: number; z: number } {
    const { minX, minZ, columns } = this.#range
    return { x: minX + (cell % columns), z: minZ + Math.floor(cell / columns) }
  }

  /** Undefined for a tile outside the range. */
  cellAt(x: number, z: number): number | undefined {
    const { minX, minZ, columns, rows } = this.#range
    const [column, row] = [x - minX, z - minZ]
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined
  }

  visitCells(geometry: Geometry, triangle: number, visit: (cell: number) => void): void {
    const { vertices: v, indices } = geometry
    const { minX, minZ, columns, rows } = this.#range
    const a = indices[triangle * 3]! * 3
    const b = indices[triangle * 3 + 1]! * 3
    const c = indices[triangle * 3 + 2]! * 3
    if (
      Math.max(v[a + 1]!, v[b + 1]!, v[c + 1]!) < this.#low ||
      Math.min(v[a + 1]!, v[b + 1]!, v[c + 1]!) > this.#high
    )
      return

    const left = Math.max(0, this.#firstTile(Math.min(v[a]!, v[b]!, v[c]!)) - minX)
    const right = Math.min(columns - 1, this.#lastTile(Math.max(v[a]!, v[b]!, v[c]!)) - minX)
    const near = Math.max(0, this.#firstTile(Math.min(v[a + 2]!, v[b + 2]!, v[c + 2]!)) - minZ)
    const far = Math.min(rows - 1, this.#lastTile(Math.max(v[a + 2]!, v[b + 2]!, v[c + 2]!)) - minZ)
    // A long diagonal triangle touches few of the tiles in its box.
    const large = right - left > 2 && far - near > 2 ? triangleAt(geometry, triangle) : undefined
    for (let row = near; row <= far; row++) {
      const span = large && this.#spanInRow(large, minZ + row)
      const last = span ? Math.min(right, this.#lastTile(span[1]) - minX) : right
      for (
        let column = span ? Math.max(left, this.#firstTile(span[0]) - minX) : left;
        column <= last;
        column++
      )
        visit(row * columns + column)
    }
  }

  #firstTile(yards: number): number {
    return Math.floor((yards - this.#border) / this.#size)
  }

  #lastTile(yards: number): number {
    return Math.floor((yards + this.#border) / this.#size)
  }

  /** The least and greatest x of the part of a triangle that lies in one row of tiles. */
  #spanInRow(corners: Triangle, z: number): [number, number] {
    const [near, far] = [z * this.#size - this.#border, (z + 1) * this.#size + this.#border]
    const xs = corners.flatMap(([x0, , z0], corner) => {
      const [x1, , z1] = corners[(corner + 1) % 3]!
      if (Math.max(z0, z1) < near || Math.min(z0, z1) > far) return []
      if (z0 === z1) return [x0, x1]
      return [z0, z1].map((end) => x0 + ((x1 - x0) * (Math.min(far, Math.max(near, end)) - z0)) / (z1 - z0))
    })
    return [Math.min(...xs), Math.max(...xs)]
  }
}
