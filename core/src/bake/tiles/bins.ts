// Sorts triangles into tiles and hashes each tile's share. The library's own chunky mesh would take longer than
// the whole bake does. The work is done in segments of triangles, so that an edit does not repeat it for the maps.
import { stirHigh, stirLow, type Digest } from '../../random/index.ts'
import type { Geometry } from '../geometry/index.ts'
import type { TileGrid } from './tile-grid.ts'

const SEGMENT_TRIANGLES = 8192

/** A tile's hash is a polynomial in these, so that it is the same wherever the segments happen to divide it. */
const BASE = { low: 0x01000193, high: 0x5bd1e995 }

/** One segment's triangles in one tile: their hash, and the power of the base that their count makes. */
interface Share {
  /** They are a stretch of this list, which the whole segment shares. */
  members: Uint32Array
  start: number
  length: number
  low: number
  high: number
  lowPower: number
  highPower: number
}

/** By cell of the grid. */
type Segment = ReadonlyMap<number, Share>

/** The triangles that touch one tile, in the geometry's order. */
export interface Bin {
  readonly cell: number
  readonly digest: Digest
  readonly triangleCount: number
  /** In runs, which are joined only for a tile that has to be baked. */
  readonly shares: readonly Share[]
}

/** By the grid's signature. They last only as long as a plan holds them. */
const sorted = new WeakMap<Geometry, Map<string, WeakRef<Bins>>>()

const NO_MEMBERS = new Uint32Array(0)

/** Between the two passes of a segment's sort: which triangle went to which share. */
interface Entered {
  readonly shares: Share[]
  readonly triangles: number[]
}

export class Bins {
  readonly geometry: Geometry
  readonly grid: TileGrid
  readonly #segments: Segment[] = []

  /** `earlier` only saves time, and must have been made on an equal grid. */
  constructor(geometry: Geometry, grid: TileGrid, earlier?: Bins) {
    this.geometry = geometry
    this.grid = grid
    const shared = earlier ? sharedTriangles(earlier.geometry, geometry) : 0
    const entered: Entered = { shares: [], triangles: [] }
    for (let start = 0; start < geometry.floorSides.length; start += SEGMENT_TRIANGLES) {
      const known =
        start + SEGMENT_TRIANGLES <= shared ? earlier!.#segments[this.#segments.length] : undefined
      this.#segments.push(known ?? sortSegment(geometry, grid, start, entered))
    }
    sorted.set(geometry, new Map(sorted.get(geometry)).set(grid.signature, new WeakRef(this)))
  }

  /** Those that a bake has made already, if any. */
  static known(geometry: Geometry, grid: TileGrid): Bins | undefined {
    return sorted.get(geometry)?.get(grid.signature)?.deref()
  }

  trianglesIn(cell: number): Uint32Array {
    return trianglesOf({ shares: this.#segments.flatMap((segment) => segment.get(cell) ?? []) })
  }

  /** Those that hold anything, in grid order. */
  list(): Bin[] {
    const cells = new Map<number, Share[]>()
    for (const shares of this.#segments) {
      for (const [cell, share] of shares) if (!cells.get(cell)?.push(share)) cells.set(cell, [share])
    }
    return [...cells]
      .sort(([a], [b]) => a - b)
      .map(([cell, shares]) => {
        let [low, high, triangleCount] = [0, 0, 0]
        for (const share of shares) {
          low = (Math.imul(low, share.lowPower) + share.low) | 0
          high = (Math.imul(high, share.highPower) + share.high) | 0
          triangleCount += share.length
        }
        return {
          cell,
          digest: [low, high],
          triangleCount,
          shares,
        }
      })
  }
}

/** The triangles of a bin, in the geometry's order. */
export function trianglesOf({ shares }: Pick<Bin, 'shares'>): Uint32Array {
  const triangles = new Uint32Array(shares.reduce((sum, { length }) => sum + length, 0))
  let count = 0
  for (const { members, start, length } of shares)
    for (let slot = start; slot < start + length; slot++) triangles[count++] = members[slot]!
  return triangles
}

/** A counting sort, so that a segment keeps one typed list and not one that grew for each tile. */
function sortSegment(geometry: Geometry, grid: TileGrid, start: number, entered: Entered): Segment {
  const { vertices, indices, floorSides } = geometry
  const words = new Int32Array(vertices.buffer, vertices.byteOffset, vertices.length)
  const shares = new Map<number, Share>()
  let [triangle, low, high, count] = [start, 0, 0, 0]

  function addTo(cell: number): void {
    let share = shares.get(cell)
    if (!share)
      shares.set(
        cell,
        (share = { members: NO_MEMBERS, start: 0, length: 0, low: 0, high: 0, lowPower: 1, highPower: 1 }),
      )
    entered.shares[count] = share
    entered.triangles[count++] = triangle
    share.length++
    share.low = (Math.imul(share.low, BASE.low) + low) | 0
    share.high = (Math.imul(share.high, BASE.high) + high) | 0
    share.lowPower = Math.imul(share.lowPower, BASE.low)
    share.highPower = Math.imul(share.highPower, BASE.high)
  }

  for (const end = Math.min(floorSides.length, start + SEGMENT_TRIANGLES); triangle < end; triangle++) {
    let one = floorSides[triangle]! + 1
    let other = one
    for (let corner = 0; corner < 3; corner++) {
      const vertex = indices[triangle * 3 + corner]!
      for (let at = vertex * 3; at < vertex * 3 + 3; at++) {
        one = stirLow(one, words[at]!) | 0
        other = stirHigh(other, words[at]!)
      }
    }
    low = one
    high = other
    grid.visitCells(geometry, triangle, addTo)
  }

  const members = new Uint32Array(count)
  let end = 0
  for (const share of shares.values()) {
    share.members = members
    share.start = end += share.length
  }
  while (count-- > 0) members[--entered.shares[count]!.start] = entered.triangles[count]!
  return shares
}

/** How many triangles, from the first, two geometries are known to share: those of the maps that neither has changed. */
function sharedTriangles(old: Geometry, fresh: Geometry): number {
  if (old === fresh) return Infinity
  const firstChanged = fresh.mapStamps.findIndex((stamp, map) => stamp !== old.mapStamps[map])
  return fresh.mapEnds[(firstChanged < 0 ? fresh.mapStamps.length : firstChanged) - 1] ?? 0
}
