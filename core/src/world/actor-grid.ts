import type { Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'

const NONE = -1
const NOBODY: readonly Actor[] = []

/** A spatial hash of actors, so that looking round does not mean looking at everyone. */
export class ActorGrid {
  /** Starts with what the last `gather` found. */
  readonly gathered: Actor[] = []
  readonly #cellYards: number
  /** The first entry of each bucket, and the one after each entry. */
  readonly #heads: Int32Array
  readonly #nexts: Int32Array
  /** Each entry's cell, as two numbers, since cells may share a bucket. */
  readonly #cells: Int32Array
  readonly #actors: Actor[] = []
  #count = 0

  constructor(cellYards: number, capacity: number) {
    this.#cellYards = cellYards
    this.#heads = new Int32Array(1 << (34 - Math.clz32(capacity))).fill(NONE)
    this.#nexts = new Int32Array(capacity)
    this.#cells = new Int32Array(capacity * 2)
  }

  clear(): void {
    this.#count = 0
    this.#heads.fill(NONE)
  }

  /** Files an actor by where it stands now. */
  add(actor: Actor): void {
    const entry = this.#count++
    const { position } = actor
    const x = (this.#cells[entry * 2] = this.#cellOf(position[0]))
    const z = (this.#cells[entry * 2 + 1] = this.#cellOf(position[2]))
    const bucket = this.#bucketOf(x, z)
    this.#actors[entry] = actor
    this.#nexts[entry] = this.#heads[bucket]!
    this.#heads[bucket] = entry
  }

  /** Those within the radius, but for `except`, in no order. */
  within(centre: Vec3, radiusYards: number, except: Actor): readonly Actor[] {
    const count = this.gather(centre, radiusYards, except)
    return count === 0 ? NOBODY : this.gathered.slice(0, count)
  }

  /** As `within`, without making a list: it puts them in `gathered`, and counts them. */
  gather(centre: Vec3, radiusYards: number, except: Actor): number {
    let count = 0
    const lastX = this.#cellOf(centre[0] + radiusYards)
    const lastZ = this.#cellOf(centre[2] + radiusYards)
    for (let x = this.#cellOf(centre[0] - radiusYards); x <= lastX; x++) {
      for (let z = this.#cellOf(centre[2] - radiusYards); z <= lastZ; z++) {
        for (let entry = this.#heads[this.#bucketOf(x, z)]!; entry !== NONE; entry = this.#nexts[entry]!) {
          const actor = this.#actors[entry]!
          if (actor === except || this.#cells[entry * 2] !== x || this.#cells[entry * 2 + 1] !== z) continue
          if (squareOfDistance(actor.position, centre) <= radiusYards * radiusYards)
            this.gathered[count++] = actor
        }
      }
    }
    return count
  }

  #cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.#cellYards) | 0
  }

  #bucketOf(x: number, z: number): number {
    return (Math.imul(x, 73_856_093) ^ Math.imul(z, 19_349_663)) & (this.#heads.length - 1)
  }
}

function squareOfDistance(a: Vec3, b: Vec3): number {
  const x = a[0] - b[0]
  const y = a[1] - b[1]
  const z = a[2] - b[2]
  return x * x + y * y + z * z
}
