import type { Vec3 } from '../../space/index.ts'
import { NOBODY, type ActorTable } from './columns/index.ts'

/** An actor's entry has its cell, since cells may share a bucket, and the next actor in that bucket. */
const ENTRY = { column: 0, row: 1, next: 2, size: 3 } as const

/** A spatial hash of actors' indices, so that looking round does not mean looking at everyone. */
export class ProximityGrid {
  /** Starts with what `gatherRound` last found. */
  gathered = new Int32Array(0)
  cellYards = 1
  readonly #table: ActorTable
  /** The first actor in each bucket. */
  #heads = new Int32Array(1).fill(NOBODY)
  #entries = new Int32Array(0)

  constructor(table: ActorTable) {
    this.#table = table
  }

  /** Files these actors by where they stand now: all of them, or those that are flagged. */
  rebuild(indices: readonly number[], cellYards: number, flagged?: Uint8Array): void {
    const { poses, capacity } = this.#table
    if (this.gathered.length < capacity) {
      this.gathered = new Int32Array(capacity)
      this.#heads = new Int32Array(4 * capacity)
      this.#entries = new Int32Array(capacity * ENTRY.size)
    }
    this.cellYards = cellYards
    this.#heads.fill(NOBODY)
    for (const index of indices) {
      if (flagged && !flagged[index]) continue
      const entry = index * ENTRY.size
      const column = (this.#entries[entry + ENTRY.column] = this.#cellOf(poses.x(index)))
      const row = (this.#entries[entry + ENTRY.row] = this.#cellOf(poses.z(index)))
      const bucket = this.#bucketOf(column, row)
      this.#entries[entry + ENTRY.next] = this.#heads[bucket]!
      this.#heads[bucket] = index
    }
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
    const { poses } = this.#table
    return this.#gather(poses.x(index), poses.y(index), poses.z(index), radiusYards, index)
  }

  #gather(x: number, y: number, z: number, radiusYards: number, except: number): number {
    const entries = this.#entries
    const { poses } = this.#table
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
          if (poses.squareYardsTo(index, x, y, z) <= radiusYards * radiusYards) this.gathered[count++] = index
        }
      }
    }
    return count
  }

  #cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.cellYards) | 0
  }

  #bucketOf(column: number, row: number): number {
    return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (this.#heads.length - 1)
  }
}
