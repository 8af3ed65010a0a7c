// Cuts the navmesh along a grid. Each cell has a spot for every island and floor in it, so no ground is too small or
// too thin to be sampled.
import { DroverError, figure } from '../../problems/index.ts'
import {
  footprintOf,
  middleOf,
  prismHolds,
  type NavMesh,
  type Polygon,
  type Prism,
} from '../../runtime/navigation/index.ts'
import { boundsOf, clipped, type Vec3 } from '../../space/index.ts'
import { meets } from './region.ts'

export interface AuditSpot {
  /** In the local frame. */
  readonly position: Vec3
  readonly island: number
  /** The ground that it stands for. */
  readonly squareYards: number
}

export interface Sampling {
  readonly spacingYards: number
  readonly spots: readonly AuditSpot[]
  /** The navmesh, nine numbers a triangle, cut so that each triangle belongs to one spot. */
  readonly triangles: Float32Array
  readonly spotOfTriangle: Uint32Array
}

interface Piece {
  readonly corners: readonly Vec3[]
  readonly lowYards: number
  readonly highYards: number
}

const DEFAULT_SPOTS = 800
const LEAST_DEFAULT_SPACING_YARDS = 2
const MOST_SPOTS = 200_000
/** Pieces of a cell with more height than this between them are different floors. */
const FLOOR_GAP_YARDS = 1
const SLIVER_SQUARE_YARDS = 1e-4

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** One navmesh is audited again and again, as its fear is tuned, and no worker can start before this is known. */
const latest = new WeakMap<NavMesh, { key: string; sampling: Sampling }>()

export function sampleNavMesh(
  navmesh: NavMesh,
  wantedSpacingYards: number | undefined,
  region?: Prism,
): Sampling {
  const key = JSON.stringify([wantedSpacingYards, region])
  if (latest.get(navmesh)?.key !== key)
    latest.set(navmesh, { key, sampling: sample(navmesh, wantedSpacingYards, region) })
  return latest.get(navmesh)!.sampling
}

function sample(
  navmesh: NavMesh,
  wantedSpacingYards: number | undefined,
  region: Prism | undefined,
): Sampling {
  const isNear = ({ corners }: Polygon): boolean => !region || meets(boundsOf(corners.flat()), region.bounds)
  const islands = navmesh.graph
    .islands()
    .map((polygons) => polygons.filter((polygon) => isNear(polygon) && !navmesh.isClosed(polygon)))
  const spacingYards = spacingFor(
    sum(islands.flat().map(({ corners }) => footprintOf(within(region, corners, [0, 2])))),
    wantedSpacingYards,
  )
  const spots: AuditSpot[] = []
  const triangles: number[] = []
  const spotOfTriangle: number[] = []

  islands.forEach((polygons, island) => {
    for (const floor of cellsOf(polygons, spacingYards, region).flatMap(floorsOf)) {
      for (const { corners } of floor) {
        for (let next = 2; next < corners.length; next++) {
          triangles.push(...corners[0]!, ...corners[next - 1]!, ...corners[next]!)
          spotOfTriangle.push(spots.length)
        }
      }
      const areas = floor.map(({ corners }) => footprintOf(corners))
      const largest = floor[areas.indexOf(areas.reduce((most, area) => Math.max(most, area)))]!
      spots.push({ position: middleOf(largest), island, squareYards: sum(areas) })
    }
  })
  if (region && spots.length === 0) throw emptyRegion()
  return {
    spacingYards,
    spots,
    triangles: Float32Array.from(triangles),
    spotOfTriangle: Uint32Array.from(spotOfTriangle),
  }
}

const emptyRegion = (): DroverError =>
  new DroverError({
    code: 'bad-region',
    message: 'There is no navmesh in this region, so there is nothing to audit.',
    remedy: 'Check its coordinates and its heights. Of an opened navmesh, only the window of tiles is there.',
  })

/** The part of a convex polygon that lies in the region's box, along these axes. */
function within(
  region: Prism | undefined,
  corners: readonly Vec3[],
  axes: readonly (0 | 1 | 2)[],
): readonly Vec3[] {
  if (!region) return corners
  const { min, max } = region.bounds
  return axes.reduce(
    (part, axis) =>
      clipped(
        clipped(part, (corner) => corner[axis] - min[axis]),
        (corner) => max[axis] - corner[axis],
      ),
    corners,
  )
}

function spacingFor(squareYards: number, wantedYards: number | undefined): number {
  const giving = (spots: number): number => Math.ceil(2 * Math.sqrt(squareYards / spots)) / 2
  if (wantedYards === undefined) return Math.max(LEAST_DEFAULT_SPACING_YARDS, giving(DEFAULT_SPOTS))
  if (wantedYards >= giving(MOST_SPOTS)) return wantedYards
  throw new DroverError({
    code: 'bad-value',
    message: `A spacing of ${figure(wantedYards)} yd gives over ${figure(MOST_SPOTS)} spots on ${figure(squareYards, 0)} yd² of navmesh.`,
    remedy: `Use at least ${figure(giving(MOST_SPOTS))} yd, or audit a region or a zone.`,
  })
}

/** The pieces of an island's true surface, cell by cell. */
function cellsOf(polygons: readonly Polygon[], spacingYards: number, region: Prism | undefined): Piece[][] {
  const cells = new Map<string, Piece[]>()
  for (const triangle of polygons.flatMap(({ tile, index }) => tile.triangles(index))) {
    const part = within(region, triangle, [0, 1, 2])
    if (part.length < 3) continue
    for (const [column, strip] of slices(part, 0, spacingYards)) {
      for (const [row, corners] of slices(strip, 2, spacingYards)) {
        if (footprintOf(corners) < SLIVER_SQUARE_YARDS) continue
        if (region && !prismHolds(region, middleOf({ corners }), 0)) continue
        const [key, heights] = [`${column} ${row}`, corners.map(([, y]) => y)]
        if (!cells.has(key)) cells.set(key, [])
        cells.get(key)!.push({ corners, lowYards: Math.min(...heights), highYards: Math.max(...heights) })
      }
    }
  }
  return [...cells.values()]
}

function slices(
  corners: readonly Vec3[],
  axis: 0 | 2,
  widthYards: number,
): [index: number, corners: Vec3[]][] {
  const indices = corners.map((corner) => Math.floor(corner[axis] / widthYards))
  const first = Math.min(...indices)
  return Array.from({ length: Math.max(...indices) - first + 1 }, (_, offset) => {
    const fromYards = (first + offset) * widthYards
    const beyond = clipped(corners, (corner) => corner[axis] - fromYards)
    return [first + offset, clipped(beyond, (corner) => fromYards + widthYards - corner[axis])]
  })
}

function floorsOf(pieces: readonly Piece[]): Piece[][] {
  const floors: Piece[][] = []
  let topYards = -Infinity
  for (const piece of pieces.toSorted((a, b) => a.lowYards - b.lowYards)) {
    if (piece.lowYards > topYards + FLOOR_GAP_YARDS) floors.push([])
    floors.at(-1)!.push(piece)
    topYards = Math.max(topYards, piece.highYards)
  }
  return floors
}
