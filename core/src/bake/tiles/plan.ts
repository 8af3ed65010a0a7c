import { digestOf, hexOf } from '../../random/index.ts'
import { encodeText } from '../../text/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { Bins, trianglesOf, type Bin } from './bins.ts'
import { recipeForTile, type Recipe } from './recipe.ts'
import { requireSaneSize } from './refusal.ts'
import { TileGrid, tileRangeOf } from './tile-grid.ts'
import type { TileJob } from './tile-job.ts'

/** Raise this whenever the same inputs would give other bytes, a new Recast included, so that old caches miss. */
const BAKER_VERSION = 3

export interface PlannedTile {
  /** A hash of all that goes into the tile. Equal keys mean equal bytes. */
  readonly key: string
  readonly triangleCount: number
  readonly bin: Bin
}

/** Which tiles a bake has, and what each is made from. */
export interface BakePlan {
  readonly recipe: Recipe
  readonly bins: Bins
  /** Those that any triangle touches, in grid order. */
  readonly tiles: readonly PlannedTile[]
}

/** It refuses an absurd bake. `earlier` plans only save time. */
export function planBake(geometry: Geometry, recipe: Recipe, earlier: readonly BakePlan[]): BakePlan {
  const range = tileRangeOf(geometry, recipe)
  requireSaneSize(geometry, recipe, range)
  const grid = new TileGrid(recipe, range)
  const bins = new Bins(
    geometry,
    grid,
    earlier.find((plan) => plan.bins.grid.signature === grid.signature)?.bins,
  )

  const plain = digestOf(encodeText(JSON.stringify([BAKER_VERSION, recipe.voxels, recipe.bounds])))
  const tiles = bins.list().map((bin): PlannedTile => {
    const { x, z } = grid.tileAt(bin.cell)
    const own = recipeForTile(recipe, x, z)
    const markup = [own.areaVolumes, own.overrides, own.links]
    const settings = markup.some((list) => list.length > 0)
      ? digestOf(encodeText(JSON.stringify(markup)), plain)
      : plain
    const key = hexOf(digestOf([x, z, bin.triangleCount, ...bin.digest], settings))
    return { key, triangleCount: bin.triangleCount, bin }
  })
  return { recipe, bins, tiles }
}

/** A job is made only when a worker is ready for it, since it is large. */
export function jobOf({ bins, recipe }: BakePlan, { bin }: PlannedTile): TileJob {
  const { x, z } = bins.grid.tileAt(bin.cell)
  return { x, z, recipe: recipeForTile(recipe, x, z), ...copyOut(bins.geometry, trianglesOf(bin)) }
}

/** The job of one tile alone, for looking into it. */
export function jobAt(geometry: Geometry, recipe: Recipe, x: number, z: number): TileJob {
  const grid = new TileGrid(recipe, tileRangeOf(geometry, recipe))
  const [bins, cell] = [Bins.known(geometry, grid), grid.cellAt(x, z)]
  const triangles = bins && cell !== undefined ? bins.trianglesIn(cell) : searchFor(geometry, recipe, x, z)
  return { x, z, recipe: recipeForTile(recipe, x, z), ...copyOut(geometry, triangles) }
}

/** Goes through every triangle, which for one tile is still quicker than sorting them all. */
function searchFor(geometry: Geometry, recipe: Recipe, x: number, z: number): number[] {
  const grid = new TileGrid(recipe, { minX: x, minZ: z, columns: 1, rows: 1 })
  const triangles: number[] = []
  let triangle = 0
  const keep = (): number => triangles.push(triangle)
  for (; triangle < geometry.floorSides.length; triangle++) grid.visitCells(geometry, triangle, keep)
  return triangles
}

export function copyOut(
  { vertices, indices, floorSides }: Geometry,
  triangles: ArrayLike<number>,
): Pick<TileJob, 'corners' | 'floorSides'> {
  const copy = {
    corners: new Float32Array(triangles.length * 9),
    floorSides: new Uint8Array(triangles.length),
  }
  for (let slot = 0, to = 0; slot < triangles.length; slot++) {
    const triangle = triangles[slot]!
    copy.floorSides[slot] = floorSides[triangle]!
    for (let corner = 0; corner < 3; corner++) {
      const from = indices[triangle * 3 + corner]! * 3
      copy.corners[to++] = vertices[from]!
      copy.corners[to++] = vertices[from + 1]!
      copy.corners[to++] = vertices[from + 2]!
    }
  }
  return copy
}
