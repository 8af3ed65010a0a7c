import type { Geometry } from '../geometry/index.ts'
import { encodeText } from '../settings/index.ts'
import { digestOf, hexOf, stirHigh, stirLow } from './digest.ts'
import { recipeForTile, type Recipe } from './recipe.ts'
import { requireSaneSize } from './refusal.ts'
import { TileGrid, tileRangeOf } from './tile-grid.ts'
import type { TileJob } from './tile-job.ts'

/** Raise this whenever the same inputs would give other bytes, a new Recast included, so that old caches miss. */
const BAKER_VERSION = 1

export interface PlannedTile {
  readonly cell: number
  /** A hash of all that goes into the tile. Equal keys mean equal bytes. */
  readonly key: string
  readonly triangleCount: number
}

/** Which tiles a bake has, and what each is made from. Making a plan refuses an absurd bake. */
export class BakePlan {
  readonly recipe: Recipe
  /** Those that any triangle touches, in grid order. */
  readonly tiles: readonly PlannedTile[]
  readonly #geometry: Geometry
  readonly #grid: TileGrid
  readonly #counts: Uint32Array

  constructor(geometry: Geometry, recipe: Recipe) {
    const range = tileRangeOf(geometry, recipe)
    requireSaneSize(geometry, recipe, range)
    this.recipe = recipe
    this.#geometry = geometry
    this.#grid = new TileGrid(geometry, recipe, range)
    this.#counts = new Uint32Array(this.#grid.cellCount)

    const digests = this.#digestTriangles()
    const plain = digestOf(encodeText(JSON.stringify([BAKER_VERSION, recipe.voxels, recipe.bounds])))
    const tiles: PlannedTile[] = []
    this.#counts.forEach((triangleCount, cell) => {
      if (triangleCount === 0) return
      const { x, z } = this.#grid.tileAt(cell)
      const { areaVolumes, overrides, links } = recipeForTile(recipe, x, z)
      const markup = [areaVolumes, overrides, links]
      const settings = markup.some((list) => list.length > 0)
        ? digestOf(encodeText(JSON.stringify(markup)), plain)
        : plain
      tiles.push({
        cell,
        triangleCount,
        key: hexOf(digestOf([x, z, digests[cell * 2]!, digests[cell * 2 + 1]!], settings)),
      })
    })
    this.tiles = tiles
  }

  /** For each of `tiles`, a function that makes its job. Jobs are made as they are needed, since they are large. */
  jobsFor(tiles: readonly PlannedTile[]): (() => TileJob)[] {
    const cells = tiles.map(({ cell }) => cell)
    return this.#grid
      .gather(cells, this.#counts)
      .map(
        (triangles, slot) => () =>
          jobOf(this.#geometry, this.recipe, this.#grid.tileAt(cells[slot]!), triangles),
      )
  }

  /** Counts each tile's triangles and hashes them, in one pass. */
  #digestTriangles(): Int32Array {
    const { vertices, indices, floorSides } = this.#geometry
    const words = new Int32Array(vertices.buffer, vertices.byteOffset, vertices.length)
    const ofVertex = new Int32Array((vertices.length / 3) * 2)
    for (let at = 0, to = 0; at < words.length; at += 3, to += 2) {
      ofVertex[to] = stirLow(stirLow(stirLow(1, words[at]!), words[at + 1]!), words[at + 2]!)
      ofVertex[to + 1] = stirHigh(stirHigh(stirHigh(1, words[at]!), words[at + 1]!), words[at + 2]!)
    }

    const counts = this.#counts
    const digests = new Int32Array(counts.length * 2)
    this.#grid.scan((cell, triangle) => {
      const a = indices[triangle * 3]! * 2
      const b = indices[triangle * 3 + 1]! * 2
      const c = indices[triangle * 3 + 2]! * 2
      // Odd multipliers keep the corners' order in the sum, so that a flipped triangle hashes differently.
      const low =
        ofVertex[a]! +
        Math.imul(ofVertex[b]!, 0x01000193) +
        Math.imul(ofVertex[c]!, 0x2545f491) +
        floorSides[triangle]!
      const high =
        ofVertex[a + 1]! + Math.imul(ofVertex[b + 1]!, 0x5bd1e995) + Math.imul(ofVertex[c + 1]!, 0x1b873593)
      digests[cell * 2] = stirLow(digests[cell * 2]!, low | 0)
      digests[cell * 2 + 1] = stirHigh(digests[cell * 2 + 1]!, high | 0)
      counts[cell]!++
    })
    return digests
  }
}

/** The job of one tile alone, for looking into it. */
export function jobAt(geometry: Geometry, recipe: Recipe, x: number, z: number): TileJob {
  const triangles: number[] = []
  new TileGrid(geometry, recipe, { minX: x, minZ: z, columns: 1, rows: 1 }).scan((_, triangle) =>
    triangles.push(triangle),
  )
  return jobOf(geometry, recipe, { x, z }, triangles)
}

function jobOf(
  { vertices, indices, floorSides }: Geometry,
  recipe: Recipe,
  { x, z }: { x: number; z: number },
  triangles: ArrayLike<number>,
): TileJob {
  const job = {
    corners: new Float32Array(triangles.length * 9),
    floorSides: new Uint8Array(triangles.length),
  }
  for (let slot = 0, to = 0; slot < triangles.length; slot++) {
    const triangle = triangles[slot]!
    job.floorSides[slot] = floorSides[triangle]!
    for (let corner = 0; corner < 3; corner++) {
      const from = indices[triangle * 3 + corner]! * 3
      job.corners[to++] = vertices[from]!
      job.corners[to++] = vertices[from + 1]!
      job.corners[to++] = vertices[from + 2]!
    }
  }
  return { x, z, recipe: recipeForTile(recipe, x, z), ...job }
}
