import { cellOf, overlap } from '../../runtime/navigation/index.ts'
import { vertexAt, type Bounds } from '../../space/index.ts'
import type { Triangle } from '../geometry/index.ts'
import { floorsOf, type Floor } from './floors.ts'

/** One tile of a bake, walkable or not. */
export interface BakedTile {
  readonly x: number
  readonly z: number
  /** A hash of all that it was baked from. */
  readonly key: string
  readonly bytes: Uint8Array
  /** The map's triangles that touch it, nine numbers each. */
  corners(): Float32Array
}

/** Finds the tiles, floors and triangles in a box. It reads each tile once, and only when it is asked about. */
export class Surroundings {
  readonly #tiles: ReadonlyMap<string, BakedTile>
  readonly #tileYards: number
  readonly #floors = new Map<BakedTile, Floor[]>()
  readonly #triangles = new Map<BakedTile, { corners: Float32Array; boxes: Float32Array }>()

  constructor(tiles: readonly BakedTile[], tileYards: number) {
    this.#tiles = new Map(tiles.map((tile) => [`${tile.x},${tile.z}`, tile]))
    this.#tileYards = tileYards
  }

  /** In grid order. */
  tilesIn({ min, max }: Bounds): BakedTile[] {
    const [first, last] = [cellOf(min, this.#tileYards), cellOf(max, this.#tileYards)]
    const found: BakedTile[] = []
    for (let z = first.z; z <= last.z; z++) {
      for (let x = first.x; x <= last.x; x++) {
        const tile = this.#tiles.get(`${x},${z}`)
        if (tile) found.push(tile)
      }
    }
    return found
  }

  floorsOf(tile: BakedTile): Floor[] {
    if (!this.#floors.has(tile)) this.#floors.set(tile, floorsOf(tile.bytes))
    return this.#floors.get(tile)!
  }

  floorsIn(bounds: Bounds): Floor[] {
    return this.tilesIn(bounds).flatMap((tile) =>
      this.floorsOf(tile).filter((floor) => overlap(floor.bounds, bounds)),
    )
  }

  trianglesIn(bounds: Bounds): Triangle[] {
    const [[left, bottom, back], [right, top, front]] = [bounds.min, bounds.max]
    const triangles: Triangle[] = []
    for (const tile of this.tilesIn(bounds)) {
      if (!this.#triangles.has(tile)) this.#triangles.set(tile, withBoxes(tile.corners()))
      const { corners, boxes } = this.#triangles.get(tile)!
      for (let at = 0; at < boxes.length; at += 6) {
        if (boxes[at]! > right || boxes[at + 3]! < left || boxes[at + 2]! > front || boxes[at + 5]! < back)
          continue
        if (boxes[at + 1]! > top || boxes[at + 4]! < bottom) continue
        triangles.push([
          vertexAt(corners, at / 2),
          vertexAt(corners, at / 2 + 1),
          vertexAt(corners, at / 2 + 2),
        ])
      }
    }
    return triangles
  }

  /** Tiles are searched in grid order, so a large map need never be held whole. */
  forgetRowsBefore(z: number): void {
    for (const read of [this.#floors, this.#triangles])
      for (const tile of read.keys()) if (tile.z < z) read.delete(tile)
  }
}

/** Six numbers for each triangle: its lowest corner, then its highest. */
function withBoxes(corners: Float32Array): { corners: Float32Array; boxes: Float32Array } {
  const boxes = new Float32Array((corners.length / 9) * 6)
  for (let triangle = 0; 9 * triangle < corners.length; triangle++) {
    for (let axis = 0, at = 9 * triangle; axis < 3; axis++, at++) {
      boxes[6 * triangle + axis] = Math.min(corners[at]!, corners[at + 3]!, corners[at + 6]!)
      boxes[6 * triangle + 3 + axis] = Math.max(corners[at]!, corners[at + 3]!, corners[at + 6]!)
    }
  }
  return { corners, boxes }
}
