// Direct access to Recast's voxel columns. Its bindings make a lasting JavaScript object for each span touched,
// so these read the heap by the layouts of rcHeightfield and rcSpan in Recast.h.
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
