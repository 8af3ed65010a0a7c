import type { Vec3 } from '../space/index.ts'
import { NOBODY, type Poses } from './columns/index.ts'

/** An actor's entry has its cell, since cells may share a bucket, and the next actor in that bucket. */
const ENTRY = { column: 0, row: 1, next: 2, size: 3 } as const

/** A spatial hash of actors' indices, so that looking round does not mean looking at everyone. */
export class ActorGrid {
  /** Starts with what `gatherRound` last found. */
  readonly gathered: Int32Array
  readonly #poses: Poses
  readonly #cellYards: number
  /** The first actor in each bucket. */
  readonly #heads: Int32Array
  readonly #entries: Int32Array

  constructor(poses: Poses, cellYards: number, count: number) {
    this.gathered = new Int32Array(count)
    this.#poses = poses
    this.#cellYards = cellYards
    this.#heads = new Int32Array(1 << (34 - Math.clz32(count))).fill(NOBODY)
    this.#entries = new Int32Array(count * ENTRY.size)
  }

  clear(): void {
    this.#heads.fill(NOBODY)
  }

  /** Files an actor by where it stands now. */
  add(index: number): void {
    const entry = index * ENTRY.size
    const column = (this.#entries[entry + ENTRY.column] = this.#cellOf(this.#poses.x(index)))
    const row = (this.#entries[entry + ENTRY.row] = this.#cellOf(this.#poses.z(index)))
    const bucket = this.#bucketOf(column, row)
    this.#entries[entry + ENTRY.next] = this.#heads[bucket]!
    this.#heads[bucket] = index
  }

  /** Those within the radius, but for `except`, in no order. */
  within(centre: Vec3, radiusYards: number, except: number): number[] {
    const found: number[] = []
    const count = this.#gather(centre[0], centre[1], centre[2], radiusYards, except)
    for (let place = 0; place < count; place++) found.push(this.gathered[place]!)
    return found
  }

  /** Puts the others that are near an actor in `gathered`, and counts them. */
  gatherRound(index: number, radiusYards: number): number {
    const poses = this.#poses
    return this.#gather(poses.x(index), poses.y(index), poses.z(index), radiusYards, index)
  }

  #gather(x: number, y: number, z: number, radiusYards: number, except: number): number {
    const entries = this.#entries
    const lastColumn = this.#cellOf(x + radiusYards)
    const firstRow = this.#cellOf(z - radiusYards)
    const lastRow = this.#cellOf(z + radiusYards)
    let count = 0
    for (let column = this.#cellOf(x - radiusYards); column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        let index = this.#heads[this.#bucketOf(column, row)]!
        for (; index !== NOBODY; index = entries[index * ENTRY.size + ENTRY.next]!) {
          const entry = index * ENTRY.size
          if (
            index === except ||
            entries[entry + ENTRY.column] !== column ||
            entries[entry + ENTRY.row] !== row
          )
            continue
          if (this.#poses.squareYardsTo(index, x, y, z) <= radiusYards * radiusYards)
            this.gathered[count++] = index
        }
      }
    }
    return count
  }

  #cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.#cellYards) | 0
  }

  #bucketOf(column: number, row: number): number {
    return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (this.#heads.length - 1)
  }
}
