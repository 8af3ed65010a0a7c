import { Points } from './points.ts'

/** Where each actor stands, and which way it faces. */
export class Poses extends Points {
  /** A direction over the ground, of length 1. */
  readonly facingX: Float64Array
  readonly facingZ: Float64Array
  readonly #beside = new Points(1)

  constructor(count: number) {
    super(count)
    this.facingX = new Float64Array(count).fill(1)
    this.facingZ = new Float64Array(count)
  }

  face(index: number, x: number, z: number): void {
    const alongX = x - this.x(index)
    const alongZ = z - this.z(index)
    const yards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    if (yards === 0) return
    this.facingX[index] = alongX / yards
    this.facingZ[index] = alongZ / yards
  }

  /** How far ahead of an actor another stands. */
  aheadYards(index: number, other: number): number {
    return (
      (this.x(other) - this.x(index)) * this.facingX[index]! +
      (this.z(other) - this.z(index)) * this.facingZ[index]!
    )
  }

  asideYards(index: number, other: number): number {
    return (
      (this.z(other) - this.z(index)) * this.facingX[index]! -
      (this.x(other) - this.x(index)) * this.facingZ[index]!
    )
  }

  /** The place that lies so far ahead and aside of an actor. It is in slot 0, until the next call. */
  beside(index: number, aheadYards: number, asideYards: number): Points {
    const facingX = this.facingX[index]!
    const facingZ = this.facingZ[index]!
    const x = this.x(index) + facingX * aheadYards - facingZ * asideYards
    const z = this.z(index) + facingZ * aheadYards + facingX * asideYards
    this.#beside.set(0, x, this.y(index), z)
    return this.#beside
  }
}
