import type { Vec3 } from '../../../space/index.ts'
import { Columns, FIRST_CAPACITY } from './columns.ts'

/** A point for each actor. It measures them where they lie, since a `Vec3` for each look would double a tick's garbage. */
export class Points extends Columns {
  protected numbers = new Float64Array(3 * FIRST_CAPACITY)

  x(index: number): number {
    return this.numbers[3 * index]!
  }

  y(index: number): number {
    return this.numbers[3 * index + 1]!
  }

  z(index: number): number {
    return this.numbers[3 * index + 2]!
  }

  at(index: number): Vec3 {
    return [this.x(index), this.y(index), this.z(index)]
  }

  put(index: number, point: Vec3): void {
    this.set(index, point[0], point[1], point[2])
  }

  set(index: number, x: number, y: number, z: number): void {
    const { numbers } = this
    numbers[3 * index] = x
    numbers[3 * index + 1] = y
    numbers[3 * index + 2] = z
  }

  copy(others: Points): void {
    this.numbers.set(others.numbers)
  }

  squareYardsTo(index: number, x: number, y: number, z: number): number {
    const alongX = this.x(index) - x
    const alongY = this.y(index) - y
    const alongZ = this.z(index) - z
    return alongX * alongX + alongY * alongY + alongZ * alongZ
  }

  yardsTo(index: number, others: Points, other: number): number {
    return Math.sqrt(this.squareYardsTo(index, others.x(other), others.y(other), others.z(other)))
  }
}

/** Where each actor stands, and which way it faces. */
export class Poses extends Points {
  /** A direction over the ground, of length 1. */
  facingX = new Float64Array(FIRST_CAPACITY)
  facingZ = new Float64Array(FIRST_CAPACITY)

  facingOf(index: number): Vec3 {
    return [this.facingX[index]!, 0, this.facingZ[index]!]
  }

  face(index: number, x: number, z: number): void {
    const alongX = x - this.x(index)
    const alongZ = z - this.z(index)
    const yards = Math.sqrt(alongX * alongX + alongZ * alongZ)
    if (yards === 0) return
    this.facingX[index] = alongX / yards
    this.facingZ[index] = alongZ / yards
  }

  /** These two: the place that lies so far ahead and aside of an actor. */
  besideX(index: number, aheadYards: number, asideYards: number): number {
    return this.x(index) + this.facingX[index]! * aheadYards - this.facingZ[index]! * asideYards
  }

  besideZ(index: number, aheadYards: number, asideYards: number): number {
    return this.z(index) + this.facingZ[index]! * aheadYards + this.facingX[index]! * asideYards
  }

  override copy(others: Poses): void {
    super.copy(others)
    this.facingX.set(others.facingX)
    this.facingZ.set(others.facingZ)
  }
}
