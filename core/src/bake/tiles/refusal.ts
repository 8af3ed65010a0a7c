// Recast hangs or runs out of memory on an absurd bake, so one is refused beforehand, with its likely cause.
import { coordinates, DroverError, figure } from '../../problems/index.ts'
import { PROJECT_FILE } from '../../project/index.ts'
import { distance, subtract, toWorld, UNITS_PER_YARD, vertexAt, type Vec3 } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import type { Recipe } from './recipe.ts'
import { tileRangeOf, type TileRange } from './tile-grid.ts'

/**
 * Columns of voxels in the box to be baked. At the default cell size these are squares of 2,700 and 9,800 yd.
 * A box beyond the first is far more often a slip than a world, so the designer must vouch for it with bake bounds.
 */
const MOST_COLUMNS = { unbounded: 20_000 * 64 * 64, bounded: 2 ** 30 }
const MOST_TILES = 2 ** 18
/** A vertex is stray when it lies this many times the size of the rest of the map away from it. */
const STRAY_FACTOR = 10
const MOST_SAMPLES = 20_000

function mostTilesOf({ voxels, bounds }: Recipe): number {
  const mostColumns = MOST_COLUMNS[bounds ? 'bounded' : 'unbounded']
  return Math.min(MOST_TILES, Math.floor(mostColumns / (voxels.tileCells * voxels.tileCells)))
}

export function isSaneSize(geometry: Geometry, recipe: Recipe): boolean {
  const { columns, rows } = tileRangeOf(geometry, recipe)
  return columns * rows <= mostTilesOf(recipe)
}

export function requireSaneSize(geometry: Geometry, recipe: Recipe, { columns, rows }: TileRange): void {
  const limit = mostTilesOf(recipe)
  if (columns * rows > limit) throw refusal(geometry, columns * rows, limit, recipe.bounds !== undefined)
}

function refusal(geometry: Geometry, tiles: number, limit: number, hasBounds: boolean): DroverError {
  const { frame, bounds } = geometry
  const [width, , depth] = subtract(bounds.max, bounds.min)
  const size = `The map is ${figure(width, 0)} by ${figure(depth, 0)} yd: ${figure(tiles)} tiles, and the limit is ${figure(limit)}.`

  const stray = strayVertex(geometry)
  if (stray) return strayVertexError(geometry, stray, size)

  const [widthIfCm, depthIfCm] = [width, depth].map((yards) =>
    figure((yards * frame.worldUnitsPerYard) / UNITS_PER_YARD.cm, 0),
  )
  const checkUnit =
    frame.worldUnitsPerYard < UNITS_PER_YARD.cm / 2
      ? `The unit is probably wrong: in centimetres it would be ${widthIfCm!} by ${depthIfCm!} yd, with world.worldUnitsPerYard ${UNITS_PER_YARD.cm}.`
      : 'Check world.worldUnitsPerYard.'
  return new DroverError({
    code: 'bake-too-large',
    file: PROJECT_FILE,
    path: ['world', 'worldUnitsPerYard'],
    message: size,
    remedy: `${checkUnit} If the size is right, raise bake.cellSizeYards, or ${hasBounds ? 'make bake.bounds smaller' : 'set bake.bounds round what is to be baked, which lifts the limit'}.`,
  })
}

export function strayVertexError({ frame }: Geometry, vertex: Vec3, consequence: string): DroverError {
  const position = toWorld(frame, vertex)
  return new DroverError({
    code: 'stray-vertex',
    position,
    message: `A vertex at ${coordinates(position)} lies far from the rest of the map. ${consequence}`,
    remedy: 'Remove it from the map and import that again, or leave it outside bake.bounds.',
  })
}

/** The farthest vertex, if it lies far outside the box that holds nearly all the others. */
export function strayVertex({ vertices }: Geometry): Vec3 | undefined {
  const count = vertices.length / 3
  const stride = Math.ceil(count / MOST_SAMPLES)
  const samples = Math.ceil(count / stride)
  const trimmed = Math.ceil(samples / 1000)
  const ends = [0, 1, 2].map((axis) => {
    const sorted = Float32Array.from(
      { length: samples },
      (_, sample) => vertices[sample * stride * 3 + axis]!,
    ).sort()
    return [sorted[trimmed]!, sorted[samples - 1 - trimmed]!] as const
  })
  const corner = (end: 0 | 1): Vec3 => [ends[0]![end], ends[1]![end], ends[2]![end]]

  let [farthest, gap] = [-1, STRAY_FACTOR * distance(corner(0), corner(1))]
  if (gap === 0) return undefined
  ends.forEach(([low, high], axis) => {
    for (let vertex = 0; vertex < count; vertex++) {
      const outside = Math.max(low - vertices[vertex * 3 + axis]!, vertices[vertex * 3 + axis]! - high)
      if (outside > gap) [farthest, gap] = [vertex, outside]
    }
  })
  return farthest < 0 ? undefined : vertexAt(vertices, farthest)
}
