import type { Agent, Project } from '../../project/index.ts'
import type { Vec3 } from '../../space/index.ts'
import type { Geometry } from '../geometry/index.ts'
import { bakeTile } from './bake-tile.ts'
import { jobAt } from './plan.ts'
import { recipeOf } from './recipe.ts'
import { CompactHeightfield } from './spans.ts'
import { tileError } from './tile-error.ts'
import { floorOf, voxelBoxOf } from './voxelise.ts'

/** The middles of the walkable voxels in a point's column, and in the eight round it. */
export type FloorsAround = (point: Vec3) => Vec3[]

/** The floors that `inspectTile` would find not removed, for a small part of its time and memory. */
export function walkableFloors(
  project: Project,
  agent: Agent,
  geometry: Geometry,
  { x, z }: { x: number; z: number },
): FloorsAround {
  const job = jobAt(geometry, recipeOf(project, agent, geometry.frame), x, z)
  const box = voxelBoxOf(job)
  let compact: CompactHeightfield | undefined
  const result = bakeTile(job, {
    compactHeightfield(stage, field) {
      if (stage === 'region') compact = new CompactHeightfield(field, 'copy')
    },
  })
  if (result.outcome !== 'baked') throw tileError(geometry, result)

  const cellsAround = (point: Vec3, axis: 0 | 2): number[] => {
    const middle = Math.floor((point[axis] - box.min[axis]) / job.recipe.voxels.cellSizeYards)
    return [middle - 1, middle, middle + 1].filter((cell) => cell >= 0 && cell < box.sideCells)
  }
  return (point) =>
    cellsAround(point, 2)
      .flatMap((row) => cellsAround(point, 0).map((cell) => row * box.sideCells + cell))
      .flatMap((column) => compact?.topsIn(column).map((top) => floorOf({ job, box }, { column, top })) ?? [])
}
