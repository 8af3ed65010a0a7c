// Sorts a patch's triangles into the squares of a grid.
import type { Rect } from './rect.ts'

const LEAST_CELL_YARDS = 0.25
/** A triangle that spans more cells than this each way is entered only in those that it crosses. */
const SMALL_CELLS = 3

export interface Cells {
  /** The least x and z. */
  readonly west: number
  readonly north: number
  readonly perYard: number
  readonly columns: number
  readonly rows: number
  /** Where each cell's triangles start in `members`, row by row. */
  readonly starts: Int32Array
  readonly members: Int32Array
}

/** The column or row, of `count`, that lies this far from the grid's corner, or else the nearest. */
export function cellAlong(yards: number, perYard: number, count: number): number {
  const cell = (yards * perYard) | 0
  return cell < 0 ? 0 : cell < count ? cell : count - 1
}

/** A counting sort. `corners` has nine numbers a triangle, and `boxes` six. */
export function sortIntoCells(corners: Float32Array, boxes: Float32Array, rect: Rect): Cells {
  const { minX: west, minZ: north, maxX: east, maxZ: south } = rect
  const count = boxes.length / 6
  const cellYards = Math.max(LEAST_CELL_YARDS, Math.sqrt((2 * (east - west) * (south - north)) / (count + 1)))
  const perYard = 1 / cellYards
  const columns = Math.ceil((east - west) / cellYards) || 1
  const rows = Math.ceil((south - north) / cellYards) || 1
  const starts = new Int32Array(columns * rows + 1)

  let runs = 0
  for (let triangle = 0, at = 0; triangle < count; triangle++, at += 6) {
    if (boxes[at]! > east || boxes[at + 3]! < west || boxes[at + 2]! > south || boxes[at + 5]! < north)
      continue
    let first = cellAlong(boxes[at]! - west, perYard, columns)
    let last = cellAlong(boxes[at + 3]! - west, perYard, columns)
    const firstRow = cellAlong(boxes[at + 2]! - north, perYard, rows)
    const lastRow = cellAlong(boxes[at + 5]! - north, perYard, rows)
    const isLarge = last - first > SMALL_CELLS && lastRow - firstRow > SMALL_CELLS
    const noted = roomFor(runs + 3 * rows)
    for (let row = firstRow; row <= lastRow; row++) {
      if (isLarge) {
        const near = north + row * cellYards
        const [left, right] = spanBetween(corners, triangle, near, near + cellYards)
        if (left > right) continue
        first = cellAlong(left - west, perYard, columns)
        last = cellAlong(right - west, perYard, columns)
      }
      noted[runs++] = triangle
      noted[runs++] = row * columns + first
      noted[runs++] = row * columns + last
      for (let cell = row * columns + first; cell <= row * columns + last; cell++) starts[cell]!++
    }
  }

  for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!
  const members = new Int32Array(starts.at(-1)!)
  for (let run = 0, noted = scratch; run < runs; run += 3)
    for (let cell = noted[run + 1]!; cell <= noted[run + 2]!; cell++) members[--starts[cell]!] = noted[run]!
  return { west, north, perYard, columns, rows, starts, members }
}

/** Between the sort's two passes: a triangle, and its first and last cell in one row. */
let scratch = new Int32Array(0)

function roomFor(length: number): Int32Array {
  if (length > scratch.length) {
    const larger = new Int32Array(2 * length)
    larger.set(scratch)
    scratch = larger
  }
  return scratch
}

/** The least and greatest x of the part of a triangle that lies between two values of z. */
function spanBetween(corners: Float32Array, triangle: number, near: number, far: number): [number, number] {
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
  return [left, right]
}
