import { vertexAt, type Vec3 } from '../space/index.ts'

const FIRST_CHUNK_TRIPLES = 64
const CHUNK_TRIPLES = 16_384

/** Grows by whole chunks, so its memory stays in proportion to its length. One that doubled could take twice as much. */
export class TripleList<List extends Float64Array | Uint32Array> {
  length = 0
  readonly #Kind: new (length: number) => List
  readonly #full: List[] = []
  #last: List

  constructor(Kind: new (length: number) => List) {
    this.#Kind = Kind
    this.#last = new Kind(3 * FIRST_CHUNK_TRIPLES)
  }

  push(a: number, b: number, c: number): void {
    if (3 * (this.length - this.#full.length * CHUNK_TRIPLES) === this.#last.length) this.#grow()
    const at = 3 * (this.length++ % CHUNK_TRIPLES)
    this.#last[at] = a
    this.#last[at + 1] = b
    this.#last[at + 2] = c
  }

  at(index: number): Vec3 {
    return vertexAt(this.#full[Math.floor(index / CHUNK_TRIPLES)] ?? this.#last, index % CHUNK_TRIPLES)
  }

  flat(): List {
    const all = new this.#Kind(3 * this.length)
    this.#full.forEach((chunk, index) => all.set(chunk, index * chunk.length))
    const start = 3 * CHUNK_TRIPLES * this.#full.length
    all.set(this.#last.subarray(0, all.length - start), start)
    return all
  }

  /** The first chunk starts small, since a level may have thousands of small pieces. */
  #grow(): void {
    const previous = this.#last
    this.#last = new this.#Kind(3 * CHUNK_TRIPLES)
    if (previous.length < this.#last.length) this.#last.set(previous)
    else this.#full.push(previous)
  }
}
