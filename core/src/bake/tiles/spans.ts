// Direct access to Recast's voxel columns. Its bindings make a lasting JavaScript object for each span touched,
// so these read the heap by the layouts of rcHeightfield, rcSpan and their compact kin in Recast.h.
import { Raw, type RawModule } from 'recast-navigation'

const COLUMNS_OFFSET = 40
const HEIGHT_BITS = 13
const HEIGHT_MASK = 2 ** HEIGHT_BITS - 1

/** The most cells that one tile can span from bottom to top. */
export const MOST_HEIGHT_CELLS = HEIGHT_MASK

/** A run of solid voxels. Its top may be a floor. */
export class Span {
  readonly column: number
  readonly #word: number

  constructor(column: number, address: number) {
    this.column = column
    this.#word = address / 4
  }

  /** In cells above the heightfield's floor. */
  get bottom(): number {
    return Raw.Module.HEAPU32[this.#word]! & HEIGHT_MASK
  }

  get top(): number {
    return (Raw.Module.HEAPU32[this.#word]! >>> HEIGHT_BITS) & HEIGHT_MASK
  }

  /** The bottom of the next span up, or Infinity under open sky. */
  get ceiling(): number {
    const next = Raw.Module.HEAPU32[this.#word + 1]!
    return next === 0 ? Infinity : Raw.Module.HEAPU32[next / 4]! & HEIGHT_MASK
  }

  /** 0 where it is not walkable. */
  get area(): number {
    return Raw.Module.HEAPU32[this.#word]! >>> (2 * HEIGHT_BITS)
  }

  set area(area: number) {
    const heights = Raw.Module.HEAPU32[this.#word]! & (2 ** (2 * HEIGHT_BITS) - 1)
    Raw.Module.HEAPU32[this.#word] = heights | (area << (2 * HEIGHT_BITS))
  }
}

/** Every span, column by column and from the bottom up: the order in which Recast compacts them. */
export function spansOf(field: RawModule.rcHeightfield): Span[] {
  const heap = Raw.Module.HEAPU32
  const columns = heap[(Raw.Module.getPointer(field) + COLUMNS_OFFSET) / 4]! / 4
  const spans: Span[] = []
  for (let column = 0, count = field.width * field.height; column < count; column++) {
    for (let address = heap[columns + column]!; address !== 0; address = heap[address / 4 + 1]!)
      spans.push(new Span(column, address))
  }
  return spans
}

const NOT_CONNECTED = 63
export const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const

export type Visit = (x: number, z: number, floor: number) => void

/** The floors that are left in each column once the field is compact. */
export class CompactHeightfield {
  readonly #width: number
  /** For each column: its first floor in the low 24 bits, and how many it has in the rest. */
  readonly #columns: Uint32Array
  /** Two words a floor: its height and its region, 16 bits each, and then its connections. */
  readonly #floors: Uint32Array

  /** A copy outlives the field. A view changes it, and is good only until Recast is next called. */
  constructor(field: RawModule.rcCompactHeightfield, kind: 'copy' | 'view') {
    const words = (first: object, count: number): Uint32Array => {
      const start = Raw.Module.getPointer(first) / 4
      return Raw.Module.HEAPU32[kind === 'copy' ? 'slice' : 'subarray'](start, start + count)
    }
    this.#width = field.width
    this.#columns = words(field.get_cells(0), field.width * field.height)
    this.#floors = words(field.get_spans(0), 2 * field.spanCount)
  }

  /** 0 where it has none. */
  regionOf(floor: number): number {
    return this.#floors[2 * floor]! >>> 16
  }

  setRegion(floor: number, region: number): void {
    this.#floors[2 * floor] = this.#topOf(floor) | (region << 16)
  }

  /** The heights, in cells, of a column's floors that are in a region. */
  topsIn(column: number): number[] {
    const word = this.#columns[column]!
    const tops: number[] = []
    for (let floor = word & 0xffffff, end = floor + (word >>> 24); floor < end; floor++)
      if (this.regionOf(floor) !== 0) tops.push(this.#topOf(floor))
    return tops
  }

  visitFloors(visit: Visit): void {
    this.#columns.forEach((word, column) => {
      for (let floor = word & 0xffffff, end = floor + (word >>> 24); floor < end; floor++)
        visit(column % this.#width, Math.floor(column / this.#width), floor)
    })
  }

  visitNeighbours(x: number, z: number, floor: number, visit: Visit): void {
    STEPS.forEach((step, side) => {
      const layer = (this.#floors[2 * floor + 1]! >>> (6 * side)) & NOT_CONNECTED
      if (layer === NOT_CONNECTED) return
      const [nextX, nextZ] = [x + step[0], z + step[1]]
      visit(nextX, nextZ, (this.#columns[nextZ * this.#width + nextX]! & 0xffffff) + layer)
    })
  }

  #topOf(floor: number): number {
    return this.#floors[2 * floor]! & 0xffff
  }
}
