// From a tile's regions to its polygons.
import { Raw, type RawModule } from 'recast-navigation'
import { regionsTooLongToTrace, regionsWithTooManyCorners, splitRegions } from './split-regions.ts'
import type { Workbench } from './voxelise.ts'

const SPLIT_WALL_EDGES = 1
const NO_CORNER = 0xffff
/** A region that gives a polygon with no area is cut into blocks of each side in turn, until it gives none. */
const MENDING_BLOCK_CELLS = [16, 8, 4]

interface Outlines {
  readonly contours: RawModule.rcContourSet
  readonly polygons: RawModule.rcPolyMesh
}

/**
 * Gives the stage that failed, if one does. Now and then Recast folds an outline over itself, as it simplifies it or
 * joins a hole to it, and the polygon that comes of that can hang a game's Detour.
 */
export function buildOutlines(
  bench: Workbench,
  compact: RawModule.rcCompactHeightfield,
): Outlines | 'contours' | 'polygons' {
  const { job, heap, context } = bench
  const { Recast } = Raw
  splitRegions(compact, regionsTooLongToTrace(compact))
  for (let attempt = 0; ; attempt++) {
    const contours = buildContours(bench, compact)
    if (!contours) return 'contours'
    const polygons = heap.own(Recast.allocPolyMesh(), (owned) => Recast.freePolyMesh(owned))
    const isDone =
      contours.nconts === 0 ||
      Recast.buildPolyMesh(context, contours, job.recipe.voxels.verticesPerPolygon, polygons)
    if (!isDone) return 'polygons'
    const folded = foldedRegions(polygons)
    if (folded.size === 0 || attempt === MENDING_BLOCK_CELLS.length) return { contours, polygons }
    splitRegions(compact, folded, MENDING_BLOCK_CELLS[attempt])
  }
}

function buildContours(
  { job, heap, context }: Workbench,
  compact: RawModule.rcCompactHeightfield,
): RawModule.rcContourSet | undefined {
  const { Recast } = Raw
  const { maxEdgeErrorCells, maxEdgeCells } = job.recipe.voxels
  function trace(): RawModule.rcContourSet | undefined {
    const set = heap.own(Recast.allocContourSet(), (owned) => Recast.freeContourSet(owned))
    return Recast.buildContours(context, compact, maxEdgeErrorCells, maxEdgeCells, set, SPLIT_WALL_EDGES)
      ? set
      : undefined
  }

  const contours = trace()
  const intricate = contours && regionsWithTooManyCorners(contours)
  if (!intricate?.size) return contours
  splitRegions(compact, intricate)
  return trace()
}

/** Those with a polygon that has no area, or is inside out. Corners are whole cells, so the sum is exact. */
function foldedRegions(polygons: RawModule.rcPolyMesh): Set<number> {
  const regions = new Set<number>()
  const { npolys, nvp } = polygons
  for (let polygon = 0; polygon < npolys; polygon++) {
    const corners = Array.from({ length: nvp }, (_, slot) => polygons.get_polys(2 * nvp * polygon + slot))
      .filter((vertex) => vertex !== NO_CORNER)
      .map((vertex) => ({ x: polygons.get_verts(3 * vertex), z: polygons.get_verts(3 * vertex + 2) }))
    const twice = corners.reduce(
      (sum, { x, z }, slot) => sum + x * corners.at(slot - 1)!.z - z * corners.at(slot - 1)!.x,
      0,
    )
    if (twice <= 0) regions.add(polygons.get_regs(polygon))
  }
  // That is no region, but what a polygon has that was made from several.
  regions.delete(0)
  return regions
}
