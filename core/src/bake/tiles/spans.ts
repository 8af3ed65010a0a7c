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

/** The floors that are left in each column once the field is compact. It is a copy, so it outlives the field. */
export class CompactHeightfield {
  /** For each column: its first floor in the low 24 bits, and how many it has in the rest. */
  readonly #columns: Uint32Array
  /** For each floor: its height and its region, then two more that are not used here. */
  readonly #spans: Uint16Array

  constructor(field: RawModule.rcCompactHeightfield) {
    const { HEAPU32, HEAPU16 } = Raw.Module
    const columns = Raw.Module.getPointer(field.get_cells(0)) / 4
    const floors = Raw.Module.getPointer(field.get_spans(0)) / 2
    this.#columns = HEAPU32.slice(columns, columns + field.width * field.height)
    this.#spans = HEAPU16.slice(floors, floors + field.spanCount * 4)
  }

  /** 0 where it has none. */
  regionOf(floor: number): number {
    return this.#spans[floor * 4 + 1]!
  }

  /** The heights, in cells, of a column's floors that are in a region. */
  topsIn(column: number): number[] {
    const word = this.#columns[column]!
    const tops: number[] = []
    for (let floor = word & 0xffffff, end = floor + (word >>> 24); floor < end; floor++)
      if (this.regionOf(floor) !== 0) tops.push(this.#spans[floor * 4]!)
    return tops
  }
}
