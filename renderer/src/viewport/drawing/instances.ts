import type { Vec3 } from '@drover/core/internal/space'

/** One frame's instances of a shape, in a buffer that is used again: a crowd's paths are tens of thousands. */
export class Instances {
  #numbers = new Float32Array(1024)
  #length = 0

  /** Adds one of an instance's four rows. */
  add(xyz: Vec3, w: number): this {
    if (this.#length === this.#numbers.length) {
      const roomier = new Float32Array(2 * this.#length)
      roomier.set(this.#numbers)
      this.#numbers = roomier
    }
    this.#numbers[this.#length++] = xyz[0]
    this.#numbers[this.#length++] = xyz[1]
    this.#numbers[this.#length++] = xyz[2]
    this.#numbers[this.#length++] = w
    return this
  }

  /** Empties it. What it gives lasts until the next `add`. */
  take(): Float32Array {
    const taken = this.#numbers.subarray(0, this.#length)
    this.#length = 0
    return taken
  }
}
