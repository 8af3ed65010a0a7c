import type { Vec3 } from '../../space/index.ts'

/** A column of points. It measures them where they lie, since a `Vec3` for each look would double a tick's garbage. */
export class Points {
  readonly #numbers: Float64Array

  constructor(count: number) {
    this.#numbers = new Float64Array(3 * count)
  }

  x(slot: number): number {
    return this.#numbers[3 * slot]!
  }

  y(slot: number): number {
    return this.#numbers[3 * slot + 1]!
  }

  z(slot: number): number {
    return this.#numbers[3 * slot + 2]!
  }

  at(slot: number): Vec3 {
    return [this.x(slot), this.y(slot), this.z(slot)]
  }

  put(slot: number, point: Vec3): void {
    this.set(slot, point[0], point[1], point[2])
  }

  set(slot: number, x: number, y: number, z: number): void {
    const numbers = this.#numbers
    numbers[3 * slot] = x
    numbers[3 * slot + 1] = y
    numbers[3 * slot + 2] = z
  }

  squareYardsTo(slot: number, x: number, y: number, z: number): number {
    const alongX = this.x(slot) - x
    const alongY = this.y(slot) - y
    const alongZ = this.z(slot) - z
    return alongX * alongX + alongY * alongY + alongZ * alongZ
  }

  yardsTo(slot: number, others: Points, other: number): number {
    return Math.sqrt(this.squareYardsTo(slot, others.x(other), others.y(other), others.z(other)))
  }

  groundYardsTo(slot: number, others: Points, other: number): number {
    const alongX = this.x(slot) - others.x(other)
    const alongZ = this.z(slot) - others.z(other)
    return Math.sqrt(alongX * alongX + alongZ * alongZ)
  }
}
