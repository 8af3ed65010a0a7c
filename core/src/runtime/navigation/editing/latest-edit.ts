/** Remembers the latest edit of each tile, so that a rebake repeats only those that have changed, and keeps the rest. */
export class LatestEdit<Result> {
  readonly #latest = new WeakMap<Uint8Array, { readonly key: string; readonly result: Result }>()

  /** `inputs` is plain data: all that the edit depends on beside the tile. */
  of(tile: Uint8Array, inputs: unknown, edit: () => Result): Result {
    const key = JSON.stringify(inputs)
    if (this.#latest.get(tile)?.key !== key) this.#latest.set(tile, { key, result: edit() })
    return this.#latest.get(tile)!.result
  }
}
