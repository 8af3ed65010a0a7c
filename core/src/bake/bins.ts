// Sorts triangles into tiles and hashes each tile's share. The library's own chunky mesh would take longer than
// the whole bake does. The work is done in segments of triangles, so that an edit repeats only those it changed.
import type { Geometry } from '../geometry/index.ts'
import { stirHigh, stirLow, type Digest } from './digest.ts'
import type { TileGrid } from './tile-grid.ts'

const SEGMENT_TRIANGLES = 4096

/** A tile's hash is a polynomial in these, so that it is the same wherever the segments happen to divide it. */
const BASE = { low: 0x01000193, high: 0x5bd1e995 }

/** One segment's triangles in one tile: their hash, and the power of the base that their count makes. */
interface Share {
  readonly triangles: number[]
  low: number
  high: number
  lowPower: number
  highPower: number
}

interface Segment {
  readonly firstVertex: number
  readonly lastVertex: number
  readonly shares: ReadonlyMap<number, Share>
}

/** The triangles that touch one tile, in the geometry's order. */
export interface Bin {
  readonly cell: number
  readonly digest: Digest
  readonly triangleCount: number
  triangles(): number[]
}

export class Bins {
  readonly geometry: Geometry
  readonly grid: TileGrid
  readonly #segments: Segment[] = []

  /** `earlier` only saves time, and must have been made on an equal grid. */
  constructor(geometry: Geometry, grid: TileGrid, earlier?: Bins) {
    this.geometry = geometry
    this.grid = grid
    const isKept = earlier && keepTest(earlier.geometry, geometry)
    for (let start = 0; start < geometry.floorSides.length; start += SEGMENT_TRIANGLES) {
      const known = earlier && earlier.#segments[this.#segments.length]
      this.#segments.push(known && isKept?.(known, start) ? known : sortSegment(geometry, grid, start))
    }
  }

  /** Those that hold anything, in grid order. */
  list(): Bin[] {
    const cells = new Map<number, Share[]>()
    for (const { shares } of this.#segments) {
      for (const [cell, share] of shares) if (!cells.get(cell)?.push(share)) cells.set(cell, [share])
    }
    return [...cells]
      .sort(([a], [b]) => a - b)
      .map(([cell, shares]) => {
        let [low, high, triangleCount] = [0, 0, 0]
        for (const share of shares) {
          low = (Math.imul(low, share.lowPower) + share.low) | 0
          high = (Math.imul(high, share.highPower) + share.high) | 0
          triangleCount += share.triangles.length
        }
        return {
          cell,
          digest: [low, high],
          triangleCount,
          triangles: () => ([] as number[]).concat(...shares.map(({ triangles }) => triangles)),
        }
      })
  }
}

function sortSegment(geometry: Geometry, grid: TileGrid, start: number): Segment {
  const { indices, floorSides } = geometry
  const words = wordsOf(geometry.vertices)
  const shares = new Map<number, Share>()
  let [firstVertex, lastVertex] = [Infinity, -1]
  let [triangle, low, high] = [start, 0, 0]

  function addTo(cell: number): void {
    let share = shares.get(cell)
    if (!share) shares.set(cell, (share = { triangles: [], low: 0, high: 0, lowPower: 1, highPower: 1 }))
    share.triangles.push(triangle)
    share.low = (Math.imul(share.low, BASE.low) + low) | 0
    share.high = (Math.imul(share.high, BASE.high) + high) | 0
    share.lowPower = Math.imul(share.lowPower, BASE.low)
    share.highPower = Math.imul(share.highPower, BASE.high)
  }

  for (const end = Math.min(floorSides.length, start + SEGMENT_TRIANGLES); triangle < end; triangle++) {
    low = high = floorSides[triangle]! + 1
    for (let corner = 0; corner < 3; corner++) {
      const vertex = indices[triangle * 3 + corner]!
      if (vertex < firstVertex) firstVertex = vertex
      if (vertex > lastVertex) lastVertex = vertex
      for (let at = vertex * 3; at < vertex * 3 + 3; at++) {
        low = stirLow(low, words[at]!) | 0
        high = stirHigh(high, words[at]!)
      }
    }
    grid.visitCells(geometry, triangle, addTo)
  }
  return { firstVertex, lastVertex, shares }
}

/** Gives a test of whether the segment that starts at a triangle is the same in both geometries. */
function keepTest(old: Geometry, fresh: Geometry): (segment: Segment, start: number) => boolean {
  if (old === fresh) return () => true
  const [before, after] = [wordsOf(old.vertices), wordsOf(fresh.vertices)]
  const longest = Math.max(before.length, after.length)
  const firstMoved = firstDifference(before, after, 0, longest)
  let lastMoved = longest - 1
  while (lastMoved > firstMoved && before[lastMoved] === after[lastMoved]) lastMoved--

  return ({ firstVertex, lastVertex }, start) => {
    const end = Math.min(start + SEGMENT_TRIANGLES, Math.max(old.floorSides.length, fresh.floorSides.length))
    return (
      (lastVertex * 3 + 2 < firstMoved || firstVertex * 3 > lastMoved) &&
      firstDifference(old.floorSides, fresh.floorSides, start, end) === end &&
      firstDifference(old.indices, fresh.indices, start * 3, end * 3) === end * 3
    )
  }
}

/** Gives `end` if there is none. A list that stops short differs where it stops. */
function firstDifference(a: ArrayLike<number>, b: ArrayLike<number>, start: number, end: number): number {
  const last = Math.min(end, a.length, b.length)
  let at = start
  while (at < last && a[at] === b[at]) at++
  return at
}

const wordsOf = (floats: Float32Array): Int32Array =>
  new Int32Array(floats.buffer, floats.byteOffset, floats.length)
