import { Hasher } from '../../random/index.ts'
import { traceLine, type CrowdEvent } from '../../runtime/events/index.ts'
import type { World } from '../../space/index.ts'

/** One line of a trace. */
export type TraceRecord = Exclude<CrowdEvent, { type: 'turn' }>

/** Turns a run's events into JSON Lines, and hashes them as they pass so that the text need not be kept. */
export class TraceWriter {
  readonly #hasher = new Hasher()
  readonly #world: World
  #lines: string[] = []

  constructor(world: World) {
    this.#world = world
  }

  /** Of all the text taken so far. */
  get hash(): string {
    return this.#hasher.hex()
  }

  hear(event: CrowdEvent): void {
    const line = traceLine(event, this.#world)
    if (line) this.#lines.push(line)
  }

  /** The whole lines written since the last call. */
  takeText(): string {
    const text = this.#lines.join('')
    this.#lines = []
    this.#hasher.add(text)
    return text
  }
}
