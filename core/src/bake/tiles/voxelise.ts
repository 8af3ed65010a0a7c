// The first half of a tile's bake: from triangles to the voxel floors that an agent can stand on.
import { Raw, type RawModule } from 'recast-navigation'
import { prismHolds, addressOf, type HeapScope } from '../../runtime/navigation/index.ts'
import { boundsOf, type Vec3 } from '../../space/index.ts'
import { FLOOR_SIDE } from '../geometry/index.ts'
import type { Limits } from './recipe.ts'
import { spansOf, type Span } from './spans.ts'
import type { TileJob } from './tile-job.ts'
import { tileYardsOf } from './tile-size.ts'

export const WALKABLE = 63

/**
 * Triangles are lowered by this much, so that a floor at a whole number of cells is voxelised at its true
 * height in every tile, and not a cell higher in some.
 */
const SINK_YARDS = 0.001

/** A tile's box of voxels, its border included. */
export interface VoxelBox {
  readonly sideCells: number
  readonly heightCells: number
  readonly min: Vec3
  readonly max: Vec3
}

export interface Workbench {
  readonly job: TileJob
  readonly box: VoxelBox
  readonly heap: HeapScope
  readonly context: RawModule.rcContext
}

export type VoxelStage = 'slope' | 'low-obstacle' | 'ledge' | 'headroom'

/** Each tile has its own range of heights, on the same lattice as the others. */
export function voxelBoxOf({ x, z, corners, recipe: { voxels, bounds } }: TileJob): VoxelBox {
  const { cellSizeYards, cellHeightYards, tileCells, borderCells, heightCells, climbCells } = voxels
  const { min, max } = boundsOf(corners)
  const low = Math.max(min[1] / cellHeightYards, (bounds?.min[1] ?? -Infinity) / cellHeightYards - climbCells)
  const high = Math.min(
    max[1] / cellHeightYards,
    (bounds?.max[1] ?? Infinity) / cellHeightYards + heightCells,
  )
  const [bottom, top] = [Math.floor(low) - 2, Math.ceil(high) + 1]
  const [size, border] = [tileYardsOf(voxels), borderCells * cellSizeYards]
  return {
    sideCells: tileCells + 2 * borderCells,
    heightCells: top - bottom,
    min: [x * size - border, bottom * cellHeightYards, z * size - border],
    max: [(x + 1) * size + border, top * cellHeightYards, (z + 1) * size + border],
  }
}

/** The middle of a span's top, in the local frame. */
export function floorOf(
  { job, box }: Pick<Workbench, 'job' | 'box'>,
  { column, top }: Pick<Span, 'column' | 'top'>,
): Vec3 {
  const { cellSizeYards, cellHeightYards } = job.recipe.voxels
  return [
    box.min[0] + ((column % box.sideCells) + 0.5) * cellSizeYards,
    box.min[1] + top * cellHeightYards,
    box.min[2] + (Math.floor(column / box.sideCells) + 0.5) * cellSizeYards,
  ]
}

/** The slope and climb that apply to a floor: the agent's, or those of the last override that holds it. */
function limitsAt({ voxels, overrides }: TileJob['recipe'], floor: Vec3): Limits {
  let { minUpward, climbCells } = voxels
  for (const override of overrides) {
    if (!prismHolds(override, floor, voxels.cellHeightYards)) continue
    minUpward = override.minUpward ?? minUpward
    climbCells = override.climbCells ?? climbCells
  }
  return { minUpward, climbCells }
}

/** Gives undefined if Recast ran out of memory. `observe` sees the field after each stage. */
export function voxelise(
  bench: Workbench,
  observe?: (stage: VoxelStage, field: RawModule.rcHeightfield) => void,
): RawModule.rcHeightfield | undefined {
  const { context, job } = bench
  const { voxels, overrides } = job.recipe
  // Slopes are sorted into one class for each limit in the tile. The flattest has the highest, which wins a merge.
  const slopeLimits = [...new Set([voxels, ...overrides].flatMap(({ minUpward }) => minUpward ?? []))].sort(
    (a, b) => a - b,
  )
  const field = rasterise(bench, slopeLimits)
  if (!field) return undefined

  const spans = overrides.length > 0 ? spansOf(field) : []
  const limits = spans.map((span) => limitsAt(job.recipe, floorOf(bench, span)))
  spans.forEach((span, index) => {
    const classesBelow = slopeLimits.length - 1 - slopeLimits.indexOf(limits[index]!.minUpward)
    span.area = span.area >= WALKABLE - classesBelow ? WALKABLE : 0
  })
  observe?.('slope', field)

  /** Recast's filters take one climb. Each is run once for each climb, and a span keeps the verdict for its own. */
  function filterByClimb(filter: (climbCells: number) => void): void {
    const before = spans.map((span) => span.area)
    const after = [...before]
    for (const climbCells of new Set([voxels, ...limits].map((limit) => limit.climbCells))) {
      filter(climbCells)
      spans.forEach((span, index) => {
        if (limits[index]!.climbCells === climbCells) after[index] = span.area
        span.area = before[index]!
      })
    }
    spans.forEach((span, index) => (span.area = after[index]!))
  }

  filterByClimb((climb) => Raw.Recast.filterLowHangingWalkableObstacles(context, climb, field))
  observe?.('low-obstacle', field)
  filterByClimb((climb) => Raw.Recast.filterLedgeSpans(context, voxels.heightCells, climb, field))
  observe?.('ledge', field)
  Raw.Recast.filterWalkableLowHeightSpans(context, voxels.heightCells, field)
  observe?.('headroom', field)
  return field
}

function rasterise(
  { job, box, heap, context }: Workbench,
  slopeLimits: readonly number[],
): RawModule.rcHeightfield | undefined {
  const { cellSizeYards, cellHeightYards, climbCells } = job.recipe.voxels
  const count = job.floorSides.length
  const [vertices, indices, areas] = [
    heap.own(new Raw.FloatArray()),
    heap.own(new Raw.IntArray()),
    heap.own(new Raw.UnsignedCharArray()),
  ]
  vertices.resize(count * 9)
  indices.resize(count * 3)
  areas.resize(count)

  const { HEAPF32, HEAP32, HEAPU8 } = Raw.Module
  const [firstVertex, firstIndex, firstArea] = [
    addressOf(vertices) / 4,
    addressOf(indices) / 4,
    addressOf(areas),
  ]
  HEAPF32.set(job.corners, firstVertex)
  for (let corner = 0; corner < count * 3; corner++) {
    HEAPF32[firstVertex + corner * 3 + 1]! -= SINK_YARDS
    HEAP32[firstIndex + corner] = corner
  }
  for (let triangle = 0; triangle < count; triangle++) {
    const upward = upwardOf(job, triangle)
    let passed = 0
    while (passed < slopeLimits.length && upward >= slopeLimits[passed]!) passed++
    HEAPU8[firstArea + triangle] = passed === 0 ? 0 : WALKABLE - slopeLimits.length + passed
  }

  const field = heap.own(Raw.Recast.allocHeightfield(), (owned) => Raw.Recast.freeHeightfield(owned))
  const isDone =
    Raw.Recast.createHeightfield(
      context,
      field,
      box.sideCells,
      box.sideCells,
      box.min,
      box.max,
      cellSizeYards,
      cellHeightYards,
    ) && Raw.Recast.rasterizeTriangles(context, vertices, count * 3, indices, areas, count, field, climbCells)
  return isDone ? field : undefined
}

/** The upward part of a triangle's unit normal: 1 for a floor, 0 for a wall, NaN if it has no area. */
function upwardOf({ corners, floorSides }: TileJob, triangle: number): number {
  if (floorSides[triangle] === FLOOR_SIDE.neither) return 0
  const at = triangle * 9
  const ux = corners[at + 3]! - corners[at]!
  const uy = corners[at + 4]! - corners[at + 1]!
  const uz = corners[at + 5]! - corners[at + 2]!
  const vx = corners[at + 6]! - corners[at]!
  const vy = corners[at + 7]! - corners[at + 1]!
  const vz = corners[at + 8]! - corners[at + 2]!
  const x = uy * vz - uz * vy
  const y = uz * vx - ux * vz
  const z = ux * vy - uy * vx
  return (floorSides[triangle] === FLOOR_SIDE.both ? Math.abs(y) : y) / Math.sqrt(x * x + y * y + z * z)
}
