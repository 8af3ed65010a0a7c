import { distance, type Vec3 } from '../space/index.ts'
import type { Actor } from './actor.ts'

const CELL_YARDS = 16

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL_YARDS)
const keyOf = (x: number, z: number): number => x * 2 ** 20 + z

/** Actors by where they stand at one moment, so that looking round does not mean looking at everyone. */
export class ActorGrid {
  readonly #cells = new Map<number, Actor[]>()

  constructor(actors: Iterable<Actor>) {
    for (const actor of actors) {
      const key = keyOf(cellOf(actor.position[0]), cellOf(actor.position[2]))
      const cell = this.#cells.get(key)
      if (cell) cell.push(actor)
      else this.#cells.set(key, [actor])
    }
  }

  /** The nearest first. */
  within(centre: Vec3, radiusYards: number, matches: (actor: Actor) => boolean): Actor[] {
    const yardsTo = (actor: Actor): number => distance(actor.position, centre)
    const found: Actor[] = []
    for (let x = cellOf(centre[0] - radiusYards); x <= cellOf(centre[0] + radiusYards); x++) {
      for (let z = cellOf(centre[2] - radiusYards); z <= cellOf(centre[2] + radiusYards); z++) {
        for (const actor of this.#cells.get(keyOf(x, z)) ?? []) {
          if (matches(actor) && yardsTo(actor) <= radiusYards) found.push(actor)
        }
      }
    }
    return found.sort((a, b) => yardsTo(a) - yardsTo(b) || a.index - b.index)
  }
}
