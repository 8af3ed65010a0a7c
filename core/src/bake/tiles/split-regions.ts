// Recast's time to trace a region grows with the square of its outline's length, and its time to make polygons of it
// with the cube. A hall of pillars or a maze can be a single region, and take minutes. Cut into blocks, it takes as
// long as any other ground.
import { Raw, type RawModule } from 'recast-navigation'

/** The sides of cells along a region's edge, and the corners that are left of them. Each includes its holes. */
const MOST_EDGE_CELLS = 6000
const MOST_CORNERS = 160
const BLOCK_CELLS = 32

const NOT_CONNECTED = 63
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const

type Visit = (x: number, z: number, floor: number) => void

/** The regions of a compact heightfield, by the layouts of rcCompactCell and rcCompactSpan in Recast.h. */
class Regions {
  readonly #width: number
  readonly #columns: Uint32Array
  readonly #ids: Uint16Array
  readonly #connections: Uint32Array

  constructor(compact: RawModule.rcCompactHeightfield) {
    const { HEAPU32, HEAPU16 } = Raw.Module
    const columns = Raw.Module.getPointer(compact.get_cells(0)) / 4
    const floors = Raw.Module.getPointer(compact.get_spans(0))
    this.#width = compact.width
    this.#columns = HEAPU32.subarray(columns, columns + compact.width * compact.height)
    this.#ids = HEAPU16.subarray(floors / 2 + 1)
    this.#connections = HEAPU32.subarray(floors / 4 + 1)
  }

  of(floor: number): number {
    return this.#ids[floor * 4]!
  }

  set(floor: number, region: number): void {
    this.#ids[floor * 4] = region
  }

  visitFloors(visit: Visit): void {
    this.#columns.forEach((word, column) => {
      for (let floor = word & 0xffffff, end = floor + (word >>> 24); floor < end; floor++)
        visit(column % this.#width, Math.floor(column / this.#width), floor)
    })
  }

  visitNeighbours(x: number, z: number, floor: number, visit: Visit): void {
    STEPS.forEach((step, side) => {
      const layer = (this.#connections[floor * 2]! >>> (6 * side)) & NOT_CONNECTED
      if (layer === NOT_CONNECTED) return
      const [nextX, nextZ] = [x + step[0], z + step[1]]
      visit(nextX, nextZ, (this.#columns[nextZ * this.#width + nextX]! & 0xffffff) + layer)
    })
  }
}

export function regionsTooLongToTrace(compact: RawModule.rcCompactHeightfield): Set<number> {
  // A tile of the default size is spared the search.
  if (compact.width * compact.height < MOST_EDGE_CELLS) return new Set()
  const regions = new Regions(compact)
  const edges = new Uint32Array(compact.maxRegions + 1)
  regions.visitFloors((x, z, floor) => {
    const region = regions.of(floor)
    // The tile's border has ids of its own, above all others.
    if (region === 0 || region >= edges.length) return
    edges[region]! += STEPS.length
    regions.visitNeighbours(
      x,
      z,
      floor,
      (_x, _z, next) => (edges[region]! -= Number(regions.of(next) === region)),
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
export function splitRegions(compact: RawModule.rcCompactHeightfield, chosen: ReadonlySet<number>): void {
  if (chosen.size === 0) return
  const regions = new Regions(compact)
  const { borderSize } = compact
  const blockOf = (cell: number): number => Math.floor((cell - borderSize) / BLOCK_CELLS)

  regions.visitFloors((startX, startZ, start) => {
    const whole = regions.of(start)
    if (!chosen.has(whole)) return
    const part = ++compact.maxRegions
    const reached: Parameters<Visit>[] = []
    const reach: Visit = (x, z, floor) => {
      if (regions.of(floor) !== whole || blockOf(x) !== blockOf(startX) || blockOf(z) !== blockOf(startZ))
        return
      regions.set(floor, part)
      reached.push([x, z, floor])
    }
    reach(startX, startZ, start)
    for (const floor of reached) regions.visitNeighbours(...floor, reach)
  })
}
