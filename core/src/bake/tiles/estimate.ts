import type { Agent, Project } from '../../project/index.ts'
import type { Geometry } from '../geometry/index.ts'
import type { BakePlan } from './plan.ts'
import { bakedAgent } from './recipe.ts'

/** What a bake will take, over all agents. Time and memory are rough, and leave out starting the workers. */
export interface BakeEstimate {
  /** Those that the map touches. */
  readonly tiles: number
  /** Those of them that the cache lacks. */
  readonly tilesToBake: number
  readonly timeMs: number
  readonly memoryMegabytes: number
  /** Each agent with its sizes rounded to whole cells, as they will be baked. */
  readonly agents: readonly Agent[]
}

// Fitted to a dense terrain and a sparse town. `npm run bench -- scale` shows how far off they are.
const MS_PER_COLUMN = 0.00045
const MS_PER_TRIANGLE = 0.001
const WORKER_MEGABYTES = 40
const WORKER_BYTES_PER_COLUMN = 100
const WORKER_BYTES_PER_TRIANGLE = 150
const RESULT_BYTES_PER_COLUMN = 1

export function estimateBake(
  project: Project,
  geometry: Geometry,
  plans: readonly BakePlan[],
  isCached: (key: string) => boolean,
  workers: number,
): BakeEstimate {
  const totals = {
    tiles: 0,
    tilesToBake: 0,
    workMs: 0,
    sharedBytes: geometry.vertices.byteLength * 3 + geometry.indices.byteLength * 2,
    workerBytes: 0,
  }
  for (const { recipe, tiles } of plans) {
    const side = recipe.voxels.tileCells + 2 * recipe.voxels.borderCells
    for (const { key, triangleCount } of tiles) {
      totals.tiles++
      totals.sharedBytes += side * side * RESULT_BYTES_PER_COLUMN
      if (isCached(key)) continue
      totals.tilesToBake++
      totals.workMs += side * side * MS_PER_COLUMN + triangleCount * MS_PER_TRIANGLE
      totals.workerBytes = Math.max(
        totals.workerBytes,
        side * side * WORKER_BYTES_PER_COLUMN + triangleCount * WORKER_BYTES_PER_TRIANGLE,
      )
    }
  }

  const busy = Math.min(workers, totals.tilesToBake)
  return {
    tiles: totals.tiles,
    tilesToBake: totals.tilesToBake,
    timeMs: Math.ceil(totals.workMs / Math.max(1, busy)),
    memoryMegabytes: Math.ceil(
      (totals.sharedBytes + busy * totals.workerBytes) / 2 ** 20 + busy * WORKER_MEGABYTES,
    ),
    agents: project.agents.map((agent) => bakedAgent(project.bake, agent)),
  }
}
