import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { z } from 'zod'

/** A small JSON file that is only a convenience: a failure to read or write it never stops the user's work. */
export class StoredValue<Value extends object> {
  readonly #file: string
  #value: Value

  constructor(file: string, schema: z.ZodType<Value>, fallback: Value) {
    this.#file = file
    try {
      this.#value = schema.parse(JSON.parse(readFileSync(file, 'utf8')))
    } catch {
      this.#value = fallback
    }
  }

  get value(): Value {
    return this.#value
  }

  /** Synchronous, since the app may end the moment that its window has closed. */
  update(changes: Partial<Value>): void {
    const before = JSON.stringify(this.#value)
    this.#value = { ...this.#value, ...changes }
    const text = JSON.stringify(this.#value)
    if (text === before) return
    try {
      mkdirSync(dirname(this.#file), { recursive: true })
      writeFileSync(`${this.#file}.draft`, text)
      renameSync(`${this.#file}.draft`, this.#file)
    } catch {
      // It still holds for this run.
    }
  }
}
