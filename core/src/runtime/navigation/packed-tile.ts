// The ground polygons of one tile as a single array, laid out so that a query reads few lines of memory:
// the head, where each polygon's record starts, where each cell's list starts, those lists, and then the records.
import { subtract, type Vec3 } from '../../space/index.ts'
import type { Tile } from './tile.ts'

export type PackedTile = Float32Array

/** Far more than Detour's rounding on the largest map. */
export const MARGIN_YARDS = 0.01

// Where each figure lies in its part.
export const HEAD = { climbYards: 0, cellsAcross: 1, polygons: 2, size: 3 } as const
/** Its box is cut into `STRIPS` along x, and along z. The x and z of its corners follow, and then its groups. */
export const POLYGON = {
  index: 0,
  corners: 1,
  groups: 2,
  left: 3,
  back: 4,
  xScale: 5,
  zScale: 6,
  size: 7,
} as const
/** Its first corner, and the ways from there to the other two. */
export const TRIANGLE = { first: 0, toSecond: 3, toThird: 6, size: 9 } as const

export const STRIPS = 8
/** As many as the bits that a 32-bit float holds exactly. */
const GROUP_TRIANGLES = 24
/** Some triangles of a polygon's true surface. For each strip, a number has a bit for each of them that may reach it. */
export const GROUP = {
  xStrips: 0,
  zStrips: STRIPS,
  triangles: 2 * STRIPS,
  size: 2 * STRIPS + GROUP_TRIANGLES * TRIANGLE.size,
} as const

/** Which of `count` equal parts, each of length 1, a place falls in or is nearest to. */
export const partOf = (place: number, count: number): number =>
  Math.max(0, Math.min(count - 1, Math.floor(place))) | 0

export function packTile(tile: Tile, tileYards: number): PackedTile {
  const count = tile.groundPolygonCount
  const across = 2 * Math.ceil(Math.sqrt(count)) || 1
  const cellOf = (yards: number, tileNumber: number): number =>
    partOf((yards / tileYards - tileNumber) * across, across)

  const lists = Array.from({ length: across * across }, (): number[] => [])
  const records = Array.from({ length: count }, (_, polygon) => recordOf(tile, polygon))
  for (let polygon = 0; polygon < count; polygon++) {
    if (!tile.isEnabled(polygon)) continue
    const { left, right, back, front } = boxRound(tile.corners(polygon))
    for (let row = cellOf(back, tile.z); row <= cellOf(front, tile.z); row++) {
      for (let column = cellOf(left, tile.x); column <= cellOf(right, tile.x); column++)
        lists[row * across + column]!.push(polygon)
    }
  }

  const listStarts = startsOf(lists, HEAD.size + count + lists.length + 1)
  const recordStarts = startsOf(records, listStarts.at(-1)!)
  const packed = new Float32Array(recordStarts.at(-1)!)
  packed.set([tile.agentSizes[2]!, across, count, ...recordStarts.slice(0, -1)])
  packed.set(listStarts, HEAD.size + count)
  packed.set(
    lists.flat().map((polygon) => recordStarts[polygon]!),
    listStarts[0],
  )
  records.forEach((record, polygon) => packed.set(record, recordStarts[polygon]))
  return packed
}

function recordOf(tile: Tile, polygon: number): number[] {
  const corners = tile.corners(polygon)
  const triangles = tile.triangles(polygon)
  const box = boxRound(corners)
  // As they will be read back.
  const left = Math.fround(box.left)
  const back = Math.fround(box.back)
  const xScale = Math.fround(STRIPS / (box.right - box.left))
  const zScale = Math.fround(STRIPS / (box.front - box.back))

  const groups = Math.ceil(triangles.length / GROUP_TRIANGLES)
  const record = [polygon, corners.length, groups, left, back, xScale, zScale]
  for (const [x, , z] of corners) record.push(x, z)
  let group = 0
  const mark = (strips: number, from: number, to: number, bit: number): void => {
    for (let strip = partOf(from, STRIPS); strip <= partOf(to, STRIPS); strip++)
      record[group + strips + strip]! |= bit
  }
  triangles.forEach(([a, b, c], index) => {
    const place = index % GROUP_TRIANGLES
    if (place === 0) group = record.push(...new Array<number>(GROUP.triangles).fill(0)) - GROUP.triangles
    const reach = boxRound([a, b, c])
    mark(GROUP.xStrips, (reach.left - left) * xScale, (reach.right - left) * xScale, 1 << place)
    mark(GROUP.zStrips, (reach.back - back) * zScale, (reach.front - back) * zScale, 1 << place)
    record.push(...a, ...subtract(b, a), ...subtract(c, a))
  })
  return record
}

function boxRound(corners: readonly Vec3[]) {
  const box = { left: Infinity, right: -Infinity, back: Infinity, front: -Infinity }
  for (const [x, , z] of corners) {
    box.left = Math.min(box.left, x - MARGIN_YARDS)
    box.right = Math.max(box.right, x + MARGIN_YARDS)
    box.back = Math.min(box.back, z - MARGIN_YARDS)
    box.front = Math.max(box.front, z + MARGIN_YARDS)
  }
  return box
}

/** Where each list starts when they lie end to end, and one more for the end. */
function startsOf(lists: readonly (readonly number[])[], first: number): number[] {
  const starts = [first]
  for (const { length } of lists) starts.push(starts.at(-1)! + length)
  return starts
}
