import { cellOf, groundPolygons, overlap, Tile, type NavMesh } from '../../runtime/navigation/index.ts'
import { vertexAt, type Bounds } from '../../space/index.ts'
import type { Triangle } from '../geometry/index.ts'
import { floorOf, type Floor, type Surroundings } from './find-leaps.ts'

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

/** Reads the tiles round those that are being searched, each once. */
export class TileSurroundings implements Surroundings {
  readonly navmesh: NavMesh
  readonly #tiles: ReadonlyMap<string, BakedTile>
  readonly #read = new Map<BakedTile, { floors?: Floor[]; corners?: Float32Array }>()

  /** `tiles` is by `"x,z"`. */
  constructor(navmesh: NavMesh, tiles: ReadonlyMap<string, BakedTile>) {
    this.navmesh = navmesh
    this.#tiles = tiles
  }

  floorsIn(bounds: Bounds): Floor[] {
    return this.#touching(bounds)
      .flatMap(([tile, read]) => (read.floors ??= floorsOf(tile)))
      .filter((floor) => overlap(floor.bounds, bounds))
  }

  trianglesIn(bounds: Bounds): Triangle[] {
    const triangles: Triangle[] = []
    for (const [tile, read] of this.#touching(bounds)) {
      const corners = (read.corners ??= tile.corners())
      const reaches = (at: number, axis: 0 | 1 | 2): boolean =>
        Math.max(corners[at + axis]!, corners[at + 3 + axis]!, corners[at + 6 + axis]!) >= bounds.min[axis] &&
        Math.min(corners[at + axis]!, corners[at + 3 + axis]!, corners[at + 6 + axis]!) <= bounds.max[axis]
      for (let first = 0; 3 * first < corners.length; first += 3) {
        if (reaches(3 * first, 0) && reaches(3 * first, 2) && reaches(3 * first, 1))
          triangles.push([
            vertexAt(corners, first),
            vertexAt(corners, first + 1),
            vertexAt(corners, first + 2),
          ])
      }
    }
    return triangles
  }

  /** Tiles are searched in grid order, so a large map need never be held whole. */
  forgetRowsBefore(z: number): void {
    for (const tile of this.#read.keys()) if (tile.z < z) this.#read.delete(tile)
  }

  #touching(bounds: Bounds) {
    return tilesIn(this.#tiles, bounds, this.navmesh.data.tileYards).map((tile) => {
      if (!this.#read.has(tile)) this.#read.set(tile, {})
      return [tile, this.#read.get(tile)!] as const
    })
  }
}

/** In grid order. */
export function tilesIn(
  tiles: ReadonlyMap<string, BakedTile>,
  bounds: Bounds,
  tileYards: number,
): BakedTile[] {
  const [first, last] = [cellOf(bounds.min, tileYards), cellOf(bounds.max, tileYards)]
  const found: BakedTile[] = []
  for (let z = first.z; z <= last.z; z++) {
    for (let x = first.x; x <= last.x; x++) if (tiles.has(`${x},${z}`)) found.push(tiles.get(`${x},${z}`)!)
  }
  return found
}

function floorsOf({ bytes }: BakedTile): Floor[] {
  if (bytes.length === 0) return []
  const tile = new Tile(bytes)
  return groundPolygons(tile).map((polygon) => floorOf(tile, polygon))
}
