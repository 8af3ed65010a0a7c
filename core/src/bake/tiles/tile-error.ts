import { coordinates, DroverError, figure } from '../../problems/index.ts'
import { PROJECT_FILE } from '../../project/index.ts'
import { toWorld } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { strayVertex, strayVertexError } from './refusal.ts'
import type { TileResult } from './tile-job.ts'

/** A tile that could not be baked fails the whole bake: a navmesh with a piece missing must not pass for whole. */
export function tileError(
  geometry: Geometry,
  result: Exclude<TileResult, { outcome: 'baked' }>,
): DroverError {
  if (result.outcome === 'failed') {
    const message = `Recast could not build a tile's ${result.stage}: it holds too much.`
    return new DroverError({
      code: 'tile-failed',
      file: PROJECT_FILE,
      path: ['bake', 'tileCells'],
      message,
      remedy: 'Lower bake.tileCells.',
    })
  }

  const span = `Heights in one tile span ${figure(result.highest[1] - result.lowest[1], 0)} yd, and its voxels reach ${figure(result.limitYards, 0)}.`
  const stray = strayVertex(geometry)
  if (stray) return strayVertexError(geometry, stray, span)
  const [lowest, highest] = [toWorld(geometry.frame, result.lowest), toWorld(geometry.frame, result.highest)]
  return new DroverError({
    code: 'tile-too-tall',
    position: highest,
    message: `${span} They run from ${coordinates(lowest)} to ${coordinates(highest)}.`,
    remedy:
      'Check world.worldUnitsPerYard, raise bake.cellHeightYards, or leave the outlier outside bake.bounds.',
  })
}
