import type { Level } from '../../runtime/navigation/index.ts'
import { FootageRecorder, type Footage } from '../replay/index.ts'
import { Replay, type Entry } from '../review/index.ts'

/** It is copied to the page ten times a second, so a large crowd gets less than the minute. */
const KEPT = { keepMs: 60_000, mostBytes: 8_000_000 }
/** A replay remembers every actor that it has met. */
const MOST_NEWCOMERS = 10_000

/** The last minute of a running game, to play. It outlasts a change of tuning, which a judge does not. */
export class Film {
  readonly #replay: Replay
  readonly #firstActors: number
  #recorder!: FootageRecorder

  constructor(level: Level, present: readonly Entry[]) {
    this.#replay = new Replay(level, [
      (scene) => {
        this.#recorder = new FootageRecorder(scene, KEPT)
        return (event) => this.#recorder.hear(event)
      },
    ])
    for (const entry of present) this.take(entry)
    this.#firstActors = this.#replay.scene.actors.length
  }

  get isWornOut(): boolean {
    return this.#replay.scene.actors.length - this.#firstActors > MOST_NEWCOMERS
  }

  take(entry: Entry): void {
    this.#replay.take(entry)
  }

  /** Undefined until there is someone to see. */
  footage(): Footage | undefined {
    return this.#replay.scene.actors.length > 0 ? this.#recorder.footage() : undefined
  }
}
