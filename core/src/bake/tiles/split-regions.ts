// Recast's time to trace a region grows with the square of its outline's length, and its time to make polygons of it
// with the cube. A hall of pillars or a maze can be a single region, and take minutes. Cut into blocks, it takes as
// long as any other ground.
import type { RawModule } from 'recast-navigation'
import { CompactHeightfield, STEPS, type Visit } from './spans.ts'

/** The sides of cells along a region's edge, and the corners that are left of them. Each includes its holes. */
const MOST_EDGE_CELLS = 6000
const MOST_CORNERS = 160
const BLOCK_CELLS = 32

export function regionsTooLongToTrace(compact: RawModule.rcCompactHeightfield): Set<number> {
  // A tile of the default size is spared the search.
  if (compact.width * compact.height < MOST_EDGE_CELLS) return new Set()
  const regions = new CompactHeightfield(compact, 'view')
  const edges = new Uint32Array(compact.maxRegions + 1)
  regions.visitFloors((x, z, floor) => {
    const region = regions.regionOf(floor)
    // The tile's border has ids of its own, above all others.
    if (region === 0 || region >= edges.length) return
    edges[region]! += STEPS.length
    regions.visitNeighbours(
      x,
      z,
      floor,
      (_x, _z, next) => (edges[region]! -= Number(regions.regionOf(next) === region)),
    )
  })
  return new Set([...edges.keys()].filter((region) => edges[region]! > MOST_EDGE_CELLS))
}

export function regionsWithTooManyCorners(contours: RawModule.rcContourSet): Set<number> {
  const regions = new Set<number>()
  for (let index = 0; index < contours.nconts; index++) {
    const { nverts, reg } = contours.get_conts(index)
    if (nverts > MOST_CORNERS) regions.add(reg)
  }
  return regions
}

/** Makes a new region of each connected part that one of `chosen` has in a block. */
export function splitRegions(
  compact: RawModule.rcCompactHeightfield,
  chosen: ReadonlySet<number>,
  blockCells = BLOCK_CELLS,
): void {
  if (chosen.size === 0) return
  const regions = new CompactHeightfield(compact, 'view')
  const { borderSize } = compact
  const blockOf = (cell: number): number => Math.floor((cell - borderSize) / blockCells)

  regions.visitFloors((startX, startZ, start) => {
    const whole = regions.regionOf(start)
    if (!chosen.has(whole)) return
    const part = ++compact.maxRegions
    const reached: Parameters<Visit>[] = []
    const reach: Visit = (x, z, floor) => {
      if (
        regions.regionOf(floor) !== whole ||
        blockOf(x) !== blockOf(startX) ||
        blockOf(z) !== blockOf(startZ)
      )
        return
      regions.setRegion(floor, part)
      reached.push([x, z, floor])
    }
    reach(startX, startZ, start)
    for (const floor of reached) regions.visitNeighbours(...floor, reach)
  })
}
