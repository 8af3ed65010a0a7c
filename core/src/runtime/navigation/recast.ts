import { init, Raw } from 'recast-navigation'

let loading: Promise<void> | undefined

/** Loads the WebAssembly module. The library's own `init` would load two if it were called twice at once. */
export function loadRecast(): Promise<void> {
  return (loading ??= init())
}

/** Keeps track of objects on the WebAssembly heap, which nothing collects, and frees each exactly once. */
export class HeapScope {
  readonly #releases: (() => void)[] = []

  own<Owned>(object: Owned, release: (object: Owned) => void = Raw.destroy): Owned {
    this.#releases.push(() => release(object))
    return object
  }

  dispose(): void {
    for (const release of this.#releases.splice(0).reverse()) release()
  }
}

/** Where the contents of one of the library's arrays start, in bytes. Take heap views afresh: growth empties them. */
export const addressOf = (array: { getDataPointer(): unknown }): number => array.getDataPointer() as number
