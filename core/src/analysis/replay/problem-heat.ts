import { figure } from '../../problems/index.ts'
import { boundsOf, groundDistance, toLocal, type Frame, type Vec3 } from '../../space/index.ts'
import { HEAT_COLOURS } from '../audit/index.ts'
import type { RecordedProblem } from './footage.ts'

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
const TILES_PER_RADIUS = 6
/** About a body's height: enough for a slope, and too little to reach another floor. */
const FLOOR_YARDS = 2.5
const MOST_PEAKS = 8

/** Takes a list of problems for each recording. */
export function problemHeat(
  frame: Frame,
  byRecording: readonly (readonly Pick<RecordedProblem, 'position'>[])[],
): ProblemHeat {
  const places = byRecording.map((problems) => problems.map(({ position }) => toLocal(frame, position)))
  const { min, max } = boundsOf(places.flat(2))
  const acrossYards = Math.max(max[0] - min[0], max[2] - min[2])
  const radiusYards = Math.max(LEAST_RADIUS_YARDS, Math.round(acrossYards / RADII_ACROSS))
  const tileYards = radiusYards / TILES_PER_RADIUS

  const struck = new Tiles()
  for (const [x, y, z] of places.flat())
    struck.add(Math.round(x / tileYards), Math.round(z / tileYards), y, 1)
  const heated = new Tiles()
  for (const { column, row, heightYards, count } of struck.all) {
    for (let across = -TILES_PER_RADIUS; across <= TILES_PER_RADIUS; across++) {
      const reach = Math.floor(Math.sqrt(TILES_PER_RADIUS * (TILES_PER_RADIUS + 1) - across * across))
      for (let down = -reach; down <= reach; down++)
        heated.add(column + across, row + down, heightYards, count)
    }
  }

  const hottest = struck.all.map((tile) => heated.add(tile.column, tile.row, tile.heightYards, 0))
  hottest.sort((a, b) => b.count - a.count)
  const centres = hottest.map(({ column, row, heightYards }): Vec3 => [
    column * tileYards,
    heightYards,
    row * tileYards,
  ])
  return {
    radiusYards,
    steps: stepsOf(heated.all, tileYards),
    peaks: peaksAmong(centres, places, radiusYards),
  }
}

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

function peaksAmong(
  centres: readonly Vec3[],
  places: readonly (readonly Vec3[])[],
  radiusYards: number,
): ProblemHeat['peaks'] {
  const isWithin = (a: Vec3, b: Vec3, yards: number): boolean =>
    groundDistance(a, b) <= yards && Math.abs(a[1] - b[1]) < FLOOR_YARDS
  const peaks: ProblemHeat['peaks'][number][] = []
  for (const at of centres) {
    if (peaks.length === MOST_PEAKS) break
    if (peaks.some((peak) => isWithin(peak.at, at, 2 * radiusYards))) continue
    const counts = places.map((each) => each.filter((place) => isWithin(place, at, radiusYards)).length)
    const problems = counts.reduce((sum, count) => sum + count, 0)
    peaks.push({ at, problems, recordings: counts.filter(Boolean).length })
  }
  return peaks.sort((a, b) => b.problems - a.problems)
}
