import { groundPolygons, Tile, type NavMeshData } from '../../runtime/navigation/index.ts'
import { sameBytes } from '../../settings/index.ts'
import { boundsOf } from '../../space/index.ts'
import { heightOn } from '../geometry/index.ts'

interface ChangedGround {
  readonly squareYards: number
  /** Nine numbers a triangle, in the local frame, ready to draw. */
  readonly triangles: Float32Array
}

export interface NavMeshChange {
  readonly gained: ChangedGround
  readonly lost: ChangedGround
}

/** The heights of the navmesh over the middle of each cell of a square lattice, by `row * ROW + column`. */
type Samples = Map<number, number[]>

const ROW = 2 ** 22
const MOST_SAMPLES = 400_000
/** Ground that has moved up or down by less than this is the same ground. */
const SAME_FLOOR_YARDS = 1

/** What a rebake gained and lost. Both navmeshes must be in one frame. Large changes are sampled more coarsely. */
export function compareNavMeshes(before: NavMeshData, after: NavMeshData, cellYards: number): NavMeshChange {
  const [old, fresh] = [tilesNotIn(before, after), tilesNotIn(after, before)]
  const squareYards = Math.max(
    old.length * before.tileYards * before.tileYards,
    fresh.length * after.tileYards * after.tileYards,
  )
  const step = cellYards * Math.max(1, Math.ceil(Math.sqrt(squareYards / MOST_SAMPLES) / cellYards))
  const [was, is] = [sample(old, step), sample(fresh, step)]
  return { gained: groundOnlyIn(is, was, step), lost: groundOnlyIn(was, is, step) }
}

function tilesNotIn({ tiles }: NavMeshData, other: NavMeshData): Tile[] {
  const placeOf = ({ x, z }: Tile): string => `${x},${z}`
  const others = new Map(other.tiles.map((bytes) => [placeOf(new Tile(bytes)), bytes]))
  const isSame = (a: Uint8Array, b: Uint8Array | undefined): boolean => b !== undefined && sameBytes(a, b)
  return tiles
    .map((bytes) => new Tile(bytes))
    .filter((tile) => !isSame(tile.bytes, others.get(placeOf(tile))))
}

function sample(tiles: readonly Tile[], step: number): Samples {
  const samples: Samples = new Map()
  for (const triangle of tiles.flatMap((tile) =>
    groundPolygons(tile).flatMap((polygon) => tile.triangles(polygon)),
  )) {
    const { min, max } = boundsOf(triangle.flat())
    for (let row = Math.ceil(min[2] / step - 0.5); (row + 0.5) * step <= max[2]; row++) {
      for (let column = Math.ceil(min[0] / step - 0.5); (column + 0.5) * step <= max[0]; column++) {
        const height = heightOn(triangle, (column + 0.5) * step, (row + 0.5) * step)
        if (height === undefined) continue
        const key = row * ROW + column
        const heights = samples.get(key)
        if (!heights) samples.set(key, [height])
        else if (!hasFloor(heights, height)) heights.push(height)
      }
    }
  }
  return samples
}

function groundOnlyIn(samples: Samples, others: Samples, step: number): ChangedGround {
  const triangles: number[] = []
  for (const [key, heights] of samples) {
    const row = Math.round(key / ROW)
    const [x0, z0] = [(key - row * ROW) * step, row * step]
    const [x1, z1] = [x0 + step, z0 + step]
    for (const y of heights) {
      if (!hasFloor(others.get(key), y))
        triangles.push(x0, y, z0, x0, y, z1, x1, y, z1, x0, y, z0, x1, y, z1, x1, y, z0)
    }
  }
  return { squareYards: (triangles.length / 18) * step * step, triangles: Float32Array.from(triangles) }
}

const hasFloor = (heights: readonly number[] | undefined, height: number): boolean =>
  heights?.some((other) => Math.abs(other - height) < SAME_FLOOR_YARDS) ?? false
