/** Remembers the last result of an expensive step, for as long as it is asked for with the same inputs. */
export class Latest<Value> {
  readonly #release: (value: Value) => void
  #entry: Entry<Value> | undefined

  /** `release` is called for a result that has been replaced, once nothing is using it. */
  constructor(release: (value: Value) => void = () => undefined) {
    this.#release = release
  }

  /** Inputs are compared by identity. A failure is not remembered. */
  get(inputs: readonly unknown[], make: () => Promise<Value>): Promise<Value> {
    return this.#entryFor(inputs, make).value
  }

  /** As `get`, and keeps the result alive until `work` is done with it. */
  async use<Result>(
    inputs: readonly unknown[],
    make: () => Promise<Value>,
    work: (value: Value) => Result | Promise<Result>,
  ): Promise<Result> {
    const entry = this.#entryFor(inputs, make)
    entry.holders++
    try {
      return await work(await entry.value)
    } finally {
      this.#letGo(entry)
    }
  }

  clear(): void {
    if (this.#entry) this.#letGo(this.#entry)
    this.#entry = undefined
  }

  #entryFor(inputs: readonly unknown[], make: () => Promise<Value>): Entry<Value> {
    const known = this.#entry
    if (
      known?.inputs.length === inputs.length &&
      known.inputs.every((input, index) => input === inputs[index])
    )
      return known
    this.clear()
    const entry = (this.#entry = { inputs, value: make(), holders: 1 })
    entry.value.catch(() => {
      if (this.#entry === entry) this.#entry = undefined
    })
    return entry
  }

  #letGo(entry: Entry<Value>): void {
    if (--entry.holders === 0) entry.value.then(this.#release, () => undefined)
  }
}

interface Entry<Value> {
  readonly inputs: readonly unknown[]
  readonly value: Promise<Value>
  holders: number
}
