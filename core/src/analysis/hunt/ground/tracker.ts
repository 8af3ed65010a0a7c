import type { CrowdEvent } from '../../../runtime/events/index.ts'
import type { Vec3 } from '../../../space/index.ts'
import type { Scene } from '../../trace/index.ts'
import { keyOfPair, type Tracks } from './coverage.ts'

const FLOOR_YARDS = 2

/** Keeps the tracks of one run: a footprint each time that an actor enters a cell. */
export class Tracker {
  readonly #cellYards: number
  readonly #footprints = new Map<string, readonly [string, Vec3]>()
  readonly #pairs = new Set<string>()

  constructor(cellYards: number) {
    this.#cellYards = cellYards
  }

  get tracks(): Tracks {
    return { footprints: [...this.#footprints.values()], pairs: [...this.#pairs] }
  }

  readonly hear = (event: CrowdEvent, scene: Scene): void => {
    if (event.type === 'request') {
      const rival = event.blockedBy ?? event.displaced
      if (rival !== undefined && rival !== event.source) this.#pairs.add(keyOfPair(event.source, rival))
    } else if (event.type === 'spawn' || event.type === 'position') {
      const { agent, position, lastPosition } = scene.find(event.actor)!
      const [cell, lastCell] = [this.#cellOf(position), this.#cellOf(lastPosition)]
      if (event.type === 'spawn' || cell.some((index, axis) => index !== lastCell[axis]))
        this.#footprints.set([agent, ...cell].join(), [agent, position])
    }
  }

  #cellOf([x, y, z]: Vec3): Vec3 {
    return [Math.floor(x / this.#cellYards), Math.floor(y / FLOOR_YARDS), Math.floor(z / this.#cellYards)]
  }
}
