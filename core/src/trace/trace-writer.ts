import { Hasher } from '../random/index.ts'
import { toShownWorld, type Vec3 } from '../space/index.ts'
import type { StepKind, World, WorldEvent } from '../world/index.ts'
import { recordOf, type TraceRecord } from './records.ts'

/** Turns a run into JSON Lines, and hashes them as they pass so that the text need not be kept. */
export class TraceWriter {
  readonly #world: World
  readonly #hasher = new Hasher()
  readonly #lastPositions: Vec3[]
  #lines: string[] = []

  constructor(world: World) {
    this.#world = world
    this.#lastPositions = world.cast.map(({ position }) => position)
    for (const { id, position } of world.actors) this.#addPosition('spawn', id, position)
  }

  /** Of all the text taken so far. */
  get hash(): string {
    return this.#hasher.hex()
  }

  addEvent(event: WorldEvent): void {
    if (event.type === 'spawn') this.#lastPositions[event.actor.index] = event.actor.position
    this.#add(recordOf(event, this.#world.nowMs, this.#world.level.frame))
  }

  /** Notes where each actor is that moved in the last tick. */
  addPositions(): void {
    for (const { id, index, position, mover } of this.#world.actors) {
      const last = this.#lastPositions[index]!
      if (position[0] === last[0] && position[1] === last[1] && position[2] === last[2]) continue
      this.#lastPositions[index] = position
      this.#addPosition('position', id, position, mover.stepKind)
    }
  }

  /** The whole lines written since the last call. */
  takeText(): string {
    const text = this.#lines.join('')
    this.#lines = []
    this.#hasher.add(text)
    return text
  }

  #addPosition(type: 'spawn' | 'position', actor: string, position: Vec3, by?: StepKind): void {
    const { nowMs, level } = this.#world
    this.#add({ type, atMs: nowMs, actor, position: toShownWorld(level.frame, position), by })
  }

  #add(record: TraceRecord): void {
    this.#lines.push(`${JSON.stringify(record)}\n`)
  }
}
