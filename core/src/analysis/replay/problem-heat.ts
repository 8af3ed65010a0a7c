import { figure } from '../../problems/index.ts'
import { add, boundsOf, scale, toLocal, type Frame, type Vec3 } from '../../space/index.ts'
import { HEAT_COLOURS } from '../audit/index.ts'

/** Where the problems of some recordings gather, in the local frame. */
export interface ProblemHeat {
  /** The heat of a spot is the number of problems within this distance of it, on its own floor. */
  readonly radiusYards: number
  /** From the mildest, each with the triangles that it colours. */
  readonly steps: readonly {
    readonly colour: string
    readonly label: string
    readonly triangles: Float32Array
  }[]
  /** The hottest first, no two of them overlapping. */
  readonly peaks: readonly { readonly at: Vec3; readonly problems: number; readonly recordings: number }[]
}

interface Tile {
  readonly column: number
  readonly row: number
  readonly heightYards: number
  count: number
}

const LEAST_RADIUS_YARDS = 3
/** Over a wide area the radius grows, so that the heat can be seen with all of it in view. */
const RADII_ACROSS = 50
const TILES_PER_RADIUS = 8
/** About a body's height: enough for a slope, and too little to reach another floor. */
const FLOOR_YARDS = 2.5
const MOST_PEAKS = 3

/** Takes the places of each recording's problems, in world coordinates. */
export function problemHeat(frame: Frame, byRecording: readonly (readonly Vec3[])[]): ProblemHeat {
  const places = byRecording.map((problems) => problems.map((position) => toLocal(frame, position)))
  const { min, max } = boundsOf(places.flat(2))
  const acrossYards = Math.max(max[0] - min[0], max[2] - min[2])
  const radiusYards = Math.max(LEAST_RADIUS_YARDS, Math.round(acrossYards / RADII_ACROSS))
  const tileYards = radiusYards / TILES_PER_RADIUS

  const columnOf = (yards: number): number => Math.round(yards / tileYards)
  const struck = new Tiles()
  for (const [x, y, z] of places.flat()) struck.add(columnOf(x), columnOf(z), y, 1)
  const heated = new Tiles()
  for (const { column, row, heightYards, count } of struck.all) {
    for (let across = -TILES_PER_RADIUS; across <= TILES_PER_RADIUS; across++) {
      for (let down = -TILES_PER_RADIUS; down <= TILES_PER_RADIUS; down++)
        if (isInRadius(across, down)) heated.add(column + across, row + down, heightYards, count)
    }
  }

  const peaks = hottestOf(heated.all).map((tile) => {
    // The tile has the height of the first problem that heated it, so there is always one.
    const isNear = ([x, y, z]: Vec3): boolean =>
      isInRadius(columnOf(x) - tile.column, columnOf(z) - tile.row) &&
      Math.abs(y - tile.heightYards) < FLOOR_YARDS
    const counted = places.map((each) => each.filter(isNear))
    const at = scale(counted.flat().reduce(add), 1 / counted.flat().length)
    return { at, problems: tile.count, recordings: counted.filter(({ length }) => length > 0).length }
  })
  return { radiusYards, steps: stepsOf(heated.all, tileYards), peaks }
}

/** Half a tile more than the radius, which rounds off the ends of the axes. */
const isInRadius = (across: number, down: number): boolean =>
  across * across + down * down <= TILES_PER_RADIUS * (TILES_PER_RADIUS + 1)

/** Counts on a grid over the ground, with a tile for each floor. */
class Tiles {
  readonly all: Tile[] = []
  readonly #floors = new Map<number, Tile[]>()

  add(column: number, row: number, heightYards: number, count: number): Tile {
    const key = column * 2 ** 26 + row
    let floors = this.#floors.get(key)
    if (!floors) this.#floors.set(key, (floors = []))
    let tile = floors.find((each) => Math.abs(each.heightYards - heightYards) < FLOOR_YARDS)
    if (!tile) {
      tile = { column, row, heightYards, count: 0 }
      floors.push(tile)
      this.all.push(tile)
    }
    tile.count += count
    return tile
  }
}

function stepsOf(tiles: readonly Tile[], tileYards: number): ProblemHeat['steps'] {
  const most = tiles.reduce((top, { count }) => Math.max(top, count), 0)
  const width = Math.max(1, Math.ceil(most / HEAT_COLOURS.length))
  const corners = Array.from({ length: Math.ceil(most / width) }, (): number[] => [])
  for (const { column, row, heightYards: y, count } of tiles) {
    const [left, near] = [(column - 0.5) * tileYards, (row - 0.5) * tileYards]
    const [right, far] = [left + tileYards, near + tileYards]
    corners[Math.ceil(count / width) - 1]!.push(
      ...[left, y, near, left, y, far, right, y, far],
      ...[left, y, near, right, y, far, right, y, near],
    )
  }
  // A short scale keeps to the middle colours, since the darkest is hard to see alone.
  const firstColour = Math.ceil((HEAT_COLOURS.length - corners.length) / 2)
  return corners.map((each, step) => ({
    colour: HEAT_COLOURS[firstColour + step]!,
    label: width === 1 ? figure(step + 1) : `${figure(step * width + 1)}–${figure((step + 1) * width)}`,
    triangles: Float32Array.from(each),
  }))
}

/** No two of them share a problem. */
function hottestOf(tiles: readonly Tile[]): Tile[] {
  const peaks: Tile[] = []
  for (const tile of tiles.toSorted((a, b) => b.count - a.count)) {
    const overlaps = ({ column, row, heightYards }: Tile): boolean =>
      isInRadius((column - tile.column) / 2, (row - tile.row) / 2) &&
      Math.abs(heightYards - tile.heightYards) < FLOOR_YARDS
    if (!peaks.some(overlaps) && peaks.push(tile) === MOST_PEAKS) break
  }
  return peaks
}
