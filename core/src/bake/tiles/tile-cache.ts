import { digestOf, hexOf } from '../../random/index.ts'
import { decodeText, encodeText } from '../../text/index.ts'

/** Where a tile cache is kept between runs. Either call may fail without harm. */
export interface CacheStore {
  load(): Promise<Uint8Array | undefined>
  save(bytes: Uint8Array): Promise<void>
}

// The stored form is a run of entries: a key and a checksum, each of 16 hex digits, a 32-bit length, and the tile.
const DIGEST_BYTES = 16
const ENTRY_HEADER_BYTES = 2 * DIGEST_BYTES + 4

/** Beyond the tiles in use, this much is kept of those used last, so that undoing an edit rebakes nothing. */
const SPARE_BYTES = 16 * 2 ** 20

/** Baked tiles by the hash of their inputs. It only ever saves time: what is missing or damaged is baked again. */
export class TileCache {
  /** From least to most recently used. */
  readonly #tiles = new Map<string, Uint8Array>()
  readonly #store: CacheStore | undefined
  #loading: Promise<void> | undefined
  #saving = Promise.resolve()
  #hasNews = false

  constructor(store?: CacheStore) {
    this.#store = store
  }

  ready(): Promise<void> {
    return (this.#loading ??= this.#load())
  }

  get(key: string): Uint8Array | undefined {
    const tile = this.#tiles.get(key)
    if (tile && this.#tiles.delete(key)) this.#tiles.set(key, tile)
    return tile
  }

  has(key: string): boolean {
    return this.#tiles.has(key)
  }

  set(key: string, tile: Uint8Array): void {
    this.#tiles.set(key, tile)
    this.#hasNews = true
  }

  /** Forgets the oldest tiles that are not in use, once they outgrow their allowance. */
  trim(inUse: ReadonlySet<string>, spareBytes = SPARE_BYTES): void {
    const spare = [...this.#tiles].filter(([key]) => !inUse.has(key))
    let excess = spare.reduce((sum, [, tile]) => sum + ENTRY_HEADER_BYTES + tile.length, -spareBytes)
    for (const [key, tile] of spare) {
      if (excess <= 0) break
      this.#tiles.delete(key)
      excess -= ENTRY_HEADER_BYTES + tile.length
    }
  }

  /** Writes the cache out if it has grown. A folder that cannot be written costs only the next bake's speed. */
  save(): Promise<void> {
    return (this.#saving = this.#saving.then(async () => {
      if (!this.#store || !this.#hasNews) return
      this.#hasNews = false
      await this.#store.save(this.#pack()).catch(() => (this.#hasNews = true))
    }))
  }

  async #load(): Promise<void> {
    const bytes = await this.#store?.load().catch(() => undefined)
    if (!bytes) return
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    for (let at = 0; at + ENTRY_HEADER_BYTES <= bytes.length;) {
      const start = at + ENTRY_HEADER_BYTES
      const end = start + view.getUint32(start - 4, true)
      if (end > bytes.length || (end - start) % 4 !== 0) return
      const labels = decodeText(bytes.subarray(at, start - 4))
      const [key, tile] = [labels.slice(0, DIGEST_BYTES), new Uint8Array(bytes.subarray(start, end))]
      if (labels.slice(DIGEST_BYTES) === checksumOf(key, tile)) this.#tiles.set(key, tile)
      at = end
    }
  }

  #pack(): Uint8Array {
    const bytes = new Uint8Array(
      [...this.#tiles.values()].reduce((sum, tile) => sum + ENTRY_HEADER_BYTES + tile.length, 0),
    )
    const view = new DataView(bytes.buffer)
    let at = 0
    for (const [key, tile] of this.#tiles) {
      bytes.set(encodeText(key + checksumOf(key, tile)), at)
      view.setUint32(at + 2 * DIGEST_BYTES, tile.length, true)
      bytes.set(tile, at + ENTRY_HEADER_BYTES)
      at += ENTRY_HEADER_BYTES + tile.length
    }
    return bytes
  }
}

function checksumOf(key: string, tile: Uint8Array): string {
  return hexOf(
    digestOf(new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4), digestOf(encodeText(key))),
  )
}
