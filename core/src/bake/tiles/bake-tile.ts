// Our own loop over Recast's stages, for one tile.
import { Raw, type RawModule } from 'recast-navigation'
import { addressOf, HeapScope, loadRecast, Tile } from '../../runtime/navigation/index.ts'
import { vertexAt, type Vec3 } from '../../space/index.ts'
import { buildOutlines } from './outlines.ts'
import type { Recipe } from './recipe.ts'
import { MOST_HEIGHT_CELLS } from './spans.ts'
import type { TileJob, TileResult } from './tile-job.ts'
import { voxelBoxOf, voxelise, WALKABLE, type VoxelStage, type Workbench } from './voxelise.ts'

const EMPTY: TileResult = { outcome: 'baked', bytes: new Uint8Array(0) }
const WALK_FLAG = 1

/** Lets a caller watch a tile being baked. What it is shown is freed when the bake returns. */
export interface StageObserver {
  voxels?(stage: VoxelStage, field: RawModule.rcHeightfield): void
  compactHeightfield(
    stage: 'radius' | 'area' | 'bounds' | 'region',
    compact: RawModule.rcCompactHeightfield,
  ): void
  /** Without this, the bake stops once it has regions, and gives an empty tile. */
  contours?(contours: RawModule.rcContourSet): void
}

/** The whole job of a bake worker. */
export async function bakeTiles(jobs: readonly TileJob[]): Promise<TileResult[]> {
  await loadRecast()
  return jobs.map((job) => bakeTile(job))
}

/** `loadRecast` must have finished. */
export function bakeTile(job: TileJob, observer?: StageObserver): TileResult {
  if (job.floorSides.length === 0) return EMPTY
  const box = voxelBoxOf(job)
  if (box.heightCells <= 0) return EMPTY
  if (box.heightCells > MOST_HEIGHT_CELLS) return tooTall(job)

  const heap = new HeapScope()
  try {
    return runStages({ job, box, heap, context: heap.own(new Raw.rcContext()) }, observer)
  } finally {
    heap.dispose()
  }
}

function runStages(bench: Workbench, observer: StageObserver | undefined): TileResult {
  const { job, heap, context } = bench
  const { voxels } = job.recipe
  const { Recast } = Raw
  const failed = (stage: string): TileResult => ({ outcome: 'failed', stage })

  const field = voxelise(bench, observer?.voxels?.bind(observer))
  if (!field) return failed('voxels')

  const compact = heap.own(Recast.allocCompactHeightfield(), (owned) => Recast.freeCompactHeightfield(owned))
  if (!Recast.buildCompactHeightfield(context, voxels.heightCells, highestClimb(job.recipe), field, compact))
    return failed('compact heightfield')
  if (compact.spanCount === 0) return EMPTY
  if (!Recast.erodeWalkableArea(context, voxels.radiusCells, compact)) return failed('erosion')
  observer?.compactHeightfield('radius', compact)
  markAreas(bench, compact)
  observer?.compactHeightfield('area', compact)
  cutToBounds(bench, compact)
  observer?.compactHeightfield('bounds', compact)
  if (!buildRegions(bench, compact)) return failed('regions')
  observer?.compactHeightfield('region', compact)
  if (observer && !observer.contours) return EMPTY

  const outlines = buildOutlines(bench, compact)
  if (typeof outlines === 'string') return failed(outlines)
  const { contours, polygons } = outlines
  observer?.contours?.(contours)
  if (polygons.npolys === 0) return EMPTY

  const detail = heap.own(Recast.allocPolyMeshDetail(), (owned) => Recast.freePolyMeshDetail(owned))
  // Recast overruns its buffers on a spacing of 0. One wider than the tile takes no samples either.
  const spacing = (voxels.detailSampleCells || 2 * voxels.tileCells) * voxels.cellSizeYards
  const error = voxels.detailErrorCells * voxels.cellHeightYards
  if (!Recast.buildPolyMeshDetail(context, polygons, compact, spacing, error, detail)) return failed('detail')

  const bytes = encodeTile(bench, polygons, detail)
  return bytes ? { outcome: 'baked', bytes } : failed('Detour tile')
}

/** The ledge filter has already removed each step that is too high where it stands, so floors may join freely. */
function highestClimb({ voxels, overrides }: Recipe): number {
  return Math.max(voxels.climbCells, ...overrides.map(({ climbCells = 0 }) => climbCells))
}

function markAreas({ job, heap, context }: Workbench, compact: RawModule.rcCompactHeightfield): void {
  for (const { outline, bounds, area = 0 } of job.recipe.areaVolumes) {
    const corners = heap.own(new Raw.FloatArray())
    corners.copy(outline.flat(), outline.length * 3)
    const bottom = bounds.min[1] - job.recipe.voxels.cellHeightYards
    Raw.Recast.markConvexPolyArea(context, corners, outline.length, bottom, bounds.max[1], area, compact)
  }
}

/** After erosion, so that the navmesh runs right up to the bounds. */
function cutToBounds({ job, box, context }: Workbench, compact: RawModule.rcCompactHeightfield): void {
  const { bounds, voxels } = job.recipe
  if (!bounds) return
  const cell: Vec3 = [voxels.cellSizeYards, voxels.cellHeightYards, voxels.cellSizeYards]
  for (const axis of [0, 1, 2] as const) {
    // Recast takes a box in whole cells, rounded toward the tile's corner; a floor stands at a cell's bottom.
    const slack = axis === 1 ? cell[axis] : cell[axis] / 2
    const below = Math.min(bounds.min[axis] - slack, box.max[axis])
    const above = Math.max(bounds.max[axis] + (axis === 1 ? 2 : 1) * slack, box.min[axis])
    const top = box.max.map((value) => value + cell[1])
    if (below >= box.min[axis]) Raw.Recast.markBoxArea(context, box.min, top.with(axis, below), 0, compact)
    if (above <= box.max[axis]) Raw.Recast.markBoxArea(context, box.min.with(axis, above), top, 0, compact)
  }
}

function buildRegions({ job, context }: Workbench, compact: RawModule.rcCompactHeightfield): boolean {
  const { partition, borderCells, minRegionCells, mergeRegionCells } = job.recipe.voxels
  const [smallest, merged] = [minRegionCells * minRegionCells, mergeRegionCells * mergeRegionCells]
  if (partition === 'layers') return Raw.Recast.buildLayerRegions(context, compact, borderCells, smallest)
  if (partition === 'monotone')
    return Raw.Recast.buildRegionsMonotone(context, compact, borderCells, smallest, merged)
  return (
    Raw.Recast.buildDistanceField(context, compact) &&
    Raw.Recast.buildRegions(context, compact, borderCells, smallest, merged)
  )
}

function encodeTile(
  { job, heap }: Workbench,
  polygons: RawModule.rcPolyMesh,
  detail: RawModule.rcPolyMeshDetail,
): Uint8Array | undefined {
  const { voxels, links } = job.recipe
  const builder = Raw.DetourNavMeshBuilder
  for (let polygon = 0; polygon < polygons.npolys; polygon++) {
    if (polygons.get_areas(polygon) === WALKABLE) polygons.set_areas(polygon, 0)
    polygons.set_flags(polygon, WALK_FLAG)
  }

  const params = heap.own(new Raw.dtNavMeshCreateParams())
  builder.setPolyMeshCreateParams(params, polygons)
  builder.setPolyMeshDetailCreateParams(params, detail)
  Object.assign(params, {
    tileX: job.x,
    tileY: job.z,
    cs: voxels.cellSizeYards,
    ch: voxels.cellHeightYards,
    // Detour wants these as lengths. Given cells, it would join floors across a seam that are storeys apart.
    walkableHeight: voxels.heightCells * voxels.cellHeightYards,
    walkableRadius: voxels.radiusCells * voxels.cellSizeYards,
    walkableClimb: highestClimb(job.recipe) * voxels.cellHeightYards,
    buildBvTree: true,
  })
  if (links.length > 0) {
    const ends = links.flatMap(({ from, to }) => [...from, ...to])
    const [radii, ways, areas] = [
      links.map((link) => link.radiusYards),
      links.map((link) => Number(link.twoWay)),
      links.map((link) => link.area),
    ]
    builder.setOffMeshConnections(
      params,
      links.length,
      ends,
      radii,
      ways,
      areas,
      links.map(() => WALK_FLAG),
      links.map(() => 0),
    )
    heap.own(params, (owned) => builder.freeOffMeshConnections(owned))
  }

  const result = heap.own(builder.createNavMeshData(params))
  if (!result.success) return undefined
  const data = heap.own(result.navMeshData)
  const tile = new Tile(Raw.Module.HEAPU8.slice(addressOf(data), addressOf(data) + data.size))
  snapToCells(tile.vertices.subarray(0, polygons.nverts * 3), voxels.cellSizeYards)
  return tile.bytes
}

/**
 * Two tiles reach a corner on their seam by different sums, and so differ in its last bits. Scaled to
 * centimetres that is more than Detour tolerates, and the seam would not join.
 */
function snapToCells(vertices: Float32Array, cellYards: number): void {
  vertices.forEach((value, at) => {
    if (at % 3 !== 1) vertices[at] = Math.round(value / cellYards) * cellYards + 0
  })
}

function tooTall({ corners, recipe }: TileJob): TileResult {
  let [lowest, highest] = [vertexAt(corners, 0), vertexAt(corners, 0)]
  for (let corner = 0; corner < corners.length / 3; corner++) {
    const vertex = vertexAt(corners, corner)
    if (vertex[1] < lowest[1]) lowest = vertex
    if (vertex[1] > highest[1]) highest = vertex
  }
  return {
    outcome: 'too-tall',
    lowest,
    highest,
    limitYards: MOST_HEIGHT_CELLS * recipe.voxels.cellHeightYards,
  }
}
