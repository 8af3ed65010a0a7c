import type { Vec3 } from '../../space/index.ts'
import { NOBODY, type ActorTable, type Points } from './columns/index.ts'

/** An actor's entry has its cell, since cells may share a bucket, and the next actor in that bucket. */
const ENTRY = { column: 0, row: 1, next: 2, size: 3 } as const

/** A spatial hash of actors' indices, so that looking round does not mean looking at everyone. */
export class ProximityGrid {
  /** Starts with what `gatherRound` last found. */
  gathered = new Int32Array(0)
  cellYards = 1
  readonly #table: ActorTable
  readonly #places: Points
  /** The first actor in each bucket. */
  #heads = new Int32Array(1).fill(NOBODY)
  #found = new Int32Array(0)
  #entries = new Int32Array(0)

  constructor(table: ActorTable, places: Points) {
    this.#table = table
    this.#places = places
  }

  /** Files these actors by where they stand now: all of them, or those that are flagged. */
  rebuild(indices: readonly number[], cellYards: number, flagged?: Uint8Array): void {
    const { capacity } = this.#table
    if (this.gathered.length < capacity) {
      this.gathered = new Int32Array(capacity)
      this.#found = new Int32Array(capacity)
      this.#heads = new Int32Array(4 * capacity)
      this.#entries = new Int32Array(capacity * ENTRY.size)
    }
    this.cellYards = cellYards
    this.#heads.fill(NOBODY)
    for (const index of indices) if (!flagged || flagged[index]) this.#file(index)
  }

  /** For an actor that is filed, and is now far from there. */
  refile(index: number): void {
    const entries = this.#entries
    const nextOf = (each: number): number => each * ENTRY.size + ENTRY.next
    const bucket = this.#bucketOf(
      entries[index * ENTRY.size + ENTRY.column]!,
      entries[index * ENTRY.size + ENTRY.row]!,
    )
    let before = this.#heads[bucket]!
    if (before === index) this.#heads[bucket] = entries[nextOf(index)]!
    else {
      while (before !== NOBODY && entries[nextOf(before)] !== index) before = entries[nextOf(before)]!
      if (before === NOBODY) return
      entries[nextOf(before)] = entries[nextOf(index)]!
    }
    this.#file(index)
  }

  /** Those within the radius, but for `except`, in no order. */
  within(centre: Vec3, radiusYards: number, except: number): number[] {
    const found: number[] = []
    const count = this.#gather(centre[0], centre[1], centre[2], radiusYards, except, this.#found)
    for (let place = 0; place < count; place++) found.push(this.#found[place]!)
    return found
  }

  /** Puts the others that are near an actor in `gathered`, and counts them. */
  gatherRound(index: number, radiusYards: number): number {
    const places = this.#places
    return this.#gather(places.x(index), places.y(index), places.z(index), radiusYards, index, this.gathered)
  }

  #file(index: number): void {
    const entry = index * ENTRY.size
    const column = (this.#entries[entry + ENTRY.column] = this.#cellOf(this.#places.x(index)))
    const row = (this.#entries[entry + ENTRY.row] = this.#cellOf(this.#places.z(index)))
    const bucket = this.#bucketOf(column, row)
    this.#entries[entry + ENTRY.next] = this.#heads[bucket]!
    this.#heads[bucket] = index
  }

  #gather(x: number, y: number, z: number, radiusYards: number, except: number, found: Int32Array): number {
    const entries = this.#entries
    const places = this.#places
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
          if (places.squareYardsTo(index, x, y, z) <= radiusYards * radiusYards) found[count++] = index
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
