/** In place of a foothold's front: there is navmesh or no room, or else nothing to stand on and nothing in the way. */
export const CLOSED = -1
export const VOID = -2
/** The number of no foothold. */
export const NONE = 0

const FIRST_CAPACITY = 1024

/**
 * The points of a lattice that a flood has looked at, each on one floor, by number. As objects they would take an
 * eighth longer, most of it in the collector.
 */
export class Footholds {
  count = NONE + 1
  /** The point of the lattice. */
  places = new Int32Array(FIRST_CAPACITY)
  /** The number of the front that reached it, or `CLOSED` or `VOID`. */
  fronts = new Int32Array(FIRST_CAPACITY)
  /** The one that it was reached from, and another floor at the same point. */
  befores = new Int32Array(FIRST_CAPACITY)
  others = new Int32Array(FIRST_CAPACITY)
  heights = new Float64Array(FIRST_CAPACITY)
  /** The rise of its face for each yard of run. */
  gradients = new Float64Array(FIRST_CAPACITY)
  /** From the start of its front. */
  yards = new Float64Array(FIRST_CAPACITY)

  /** Gives its number. All that is known of it is 0 until it is set. */
  add(): number {
    if (this.count === this.places.length) this.#grow()
    return this.count++
  }

  #grow(): void {
    const doubled = <Column extends Int32Array | Float64Array>(column: Column, larger: Column): Column => {
      larger.set(column)
      return larger
    }
    for (const key of ['places', 'fronts', 'befores', 'others'] as const)
      this[key] = doubled(this[key], new Int32Array(2 * this.count))
    for (const key of ['heights', 'gradients', 'yards'] as const)
      this[key] = doubled(this[key], new Float64Array(2 * this.count))
  }
}
