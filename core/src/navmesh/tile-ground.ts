// Calling into WebAssembly costs more than the commonest queries themselves: which polygon is underfoot, and how high
// it is. These are answered here for a point that is clearly inside one polygon, and left to Detour near an edge.
// Heights are rounded to 32 bits at every step, as Detour's are, so that no result shows which of the two gave it.
import { subtract, type Vec3 } from '../space/index.ts'
import type { Spot } from './detour.ts'
import type { Tile } from './tile.ts'

export type Point = [x: number, y: number, z: number]

const f32 = Math.fround

/** Far more than Detour's rounding on the largest map. */
const MARGIN_YARDS = 0.01
/** Detour passes over a triangle whose area, doubled, is less. */
const LEAST_AREA = f32(1e-6)

// Where each figure lies in its record.
const OUTLINE = { corners: 0, firstTriangle: 1, endOfTriangles: 2, firstCorner: 3, size: 15 } as const
const BOX = { left: 0, right: 1, back: 2, front: 3, size: 4 } as const
/** Its first corner, and the ways from there to the other two. */
const TRIANGLE = { first: 0, toSecond: 3, toThird: 6, size: 9 } as const

type Box = [left: number, right: number, back: number, front: number]

/** The ground polygons of one tile, packed so that a query reads little memory. They are named by Detour's references. */
export class TileGround {
  /** One for each polygon, with x and z of its corners. */
  readonly #outlines: Float32Array
  /** One of each for each triangle of the polygons' true surface. */
  readonly #boxes: Float32Array
  readonly #triangles: Float32Array
  /** Where each cell's list starts, and one more for the end; then the lists, of polygons that may reach the cell. */
  readonly #cells: Uint32Array
  readonly #cellsAcross: number
  readonly #firstReference: number
  readonly #x: number
  readonly #z: number
  readonly #tileYards: number
  readonly #climbYards: number

  constructor(tile: Tile, tileYards: number, firstReference: number) {
    const count = tile.groundPolygonCount
    this.#cellsAcross = 2 * Math.ceil(Math.sqrt(count)) || 1
    this.#firstReference = firstReference
    this.#x = tile.x
    this.#z = tile.z
    this.#tileYards = tileYards
    this.#climbYards = tile.agentSizes[2]!
    this.#outlines = new Float32Array(count * OUTLINE.size)

    const boxes: number[] = []
    const triangles: number[] = []
    const lists = Array.from({ length: this.#cellsAcross * this.#cellsAcross }, (): number[] => [])
    for (let polygon = 0; polygon < count; polygon++) {
      const corners = tile.corners(polygon)
      const first = boxes.length / BOX.size
      for (const triangle of tile.triangles(polygon)) {
        const [a, b, c] = triangle
        boxes.push(...boxRound(triangle))
        triangles.push(...a, ...subtract(b, a), ...subtract(c, a))
      }
      const outline = [corners.length, first, boxes.length / BOX.size]
      for (const [x, , z] of corners) outline.push(x, z)
      this.#outlines.set(outline, polygon * OUTLINE.size)
      if (tile.isEnabled(polygon))
        for (const cell of this.#cellsUnder(boxRound(corners))) lists[cell]!.push(polygon)
    }
    this.#boxes = new Float32Array(boxes)
    this.#triangles = new Float32Array(triangles)
    this.#cells = packed(lists)
  }

  /** The spot that Detour takes as nearest because the point is within a climb of it, if only one can be. */
  spotUnder(point: Vec3): Spot | undefined {
    const cells = this.#cells
    const cell = this.#cellAlong(point[2], this.#z) * this.#cellsAcross + this.#cellAlong(point[0], this.#x)
    let found: Spot | undefined
    for (let at = cells[cell]!; at < cells[cell + 1]!; at++) {
      const polygon = cells[at]!
      const side = this.#sideOf(polygon, point)
      if (side === 'outside') continue
      const position = rounded(point)
      if (side === 'edge' || !this.#lift(polygon, position)) return undefined
      const excessYards = Math.abs(position[1] - point[1]) - this.#climbYards
      if (excessYards > MARGIN_YARDS) continue
      if (found || excessYards > -MARGIN_YARDS) return undefined
      found = { position, polygon: this.#firstReference + polygon }
    }
    return found
  }

  /** Whether the point, seen from above, is clearly inside the polygon. */
  holds(reference: number, point: Vec3): boolean {
    return this.#sideOf(reference - this.#firstReference, point) === 'inside'
  }

  /** Gives a point the height of the polygon's true surface, if the polygon `holds` it, and says whether it did. */
  lift(reference: number, point: Point): boolean {
    return this.holds(reference, point) && this.#lift(reference - this.#firstReference, point)
  }

  #sideOf(polygon: number, point: Vec3): 'inside' | 'edge' | 'outside' {
    const outlines = this.#outlines
    const start = polygon * OUTLINE.size + OUTLINE.firstCorner
    // An off-mesh link has no ground.
    if (start > outlines.length) return 'outside'
    const end = start + 2 * outlines[polygon * OUTLINE.size + OUTLINE.corners]!
    let isClear = true
    for (let at = start, before = end - 2; at < end; before = at, at += 2) {
      const edgeX = outlines[at]! - outlines[before]!
      const edgeZ = outlines[at + 1]! - outlines[before + 1]!
      const area = edgeZ * (point[0] - outlines[at]!) - edgeX * (point[2] - outlines[at + 1]!)
      const margin = MARGIN_YARDS * (Math.abs(edgeX) + Math.abs(edgeZ))
      if (area < -margin) return 'outside'
      if (!(area > margin)) isClear = false
    }
    return isClear ? 'inside' : 'edge'
  }

  /** False if rounding leaves the point in none of the polygon's triangles. */
  #lift(polygon: number, point: Point): boolean {
    const boxes = this.#boxes
    const x = f32(point[0])
    const z = f32(point[2])
    const outline = polygon * OUTLINE.size
    const end = this.#outlines[outline + OUTLINE.endOfTriangles]! | 0
    for (let triangle = this.#outlines[outline + OUTLINE.firstTriangle]! | 0; triangle < end; triangle++) {
      const box = triangle * BOX.size
      // One branch for the four sides, since the processor cannot foresee which of them fails.
      const isNear =
        +(x >= boxes[box + BOX.left]!) &
        +(x <= boxes[box + BOX.right]!) &
        +(z >= boxes[box + BOX.back]!) &
        +(z <= boxes[box + BOX.front]!)
      if (isNear && liftOnto(this.#triangles, triangle, point)) return true
    }
    return false
  }

  #cellsUnder([left, right, back, front]: Box): number[] {
    const cells: number[] = []
    for (let row = this.#cellAlong(back, this.#z); row <= this.#cellAlong(front, this.#z); row++) {
      for (let column = this.#cellAlong(left, this.#x); column <= this.#cellAlong(right, this.#x); column++)
        cells.push(row * this.#cellsAcross + column)
    }
    return cells
  }

  #cellAlong(coordinate: number, tile: number): number {
    const cell = Math.floor((coordinate / this.#tileYards - tile) * this.#cellsAcross)
    return Math.max(0, Math.min(this.#cellsAcross - 1, cell)) | 0
  }
}

/** As Detour is given it, over the ground. */
export const rounded = (point: Vec3): Point => [f32(point[0]), point[1], f32(point[2])]

/** Gives the point the triangle's height, if it lies over or under it. */
function liftOnto(triangles: Float32Array, triangle: number, point: Point): boolean {
  const first = triangle * TRIANGLE.size + TRIANGLE.first
  const second = triangle * TRIANGLE.size + TRIANGLE.toSecond
  const third = triangle * TRIANGLE.size + TRIANGLE.toThird
  const x = f32(f32(point[0]) - triangles[first]!)
  const z = f32(f32(point[2]) - triangles[first + 2]!)
  const area = cross(triangles[third]!, triangles[third + 2]!, triangles[second]!, triangles[second + 2]!)
  const sign = area < 0 ? -1 : 1
  const ofSecond = sign * cross(triangles[third]!, triangles[third + 2]!, x, z)
  const ofThird = sign * cross(x, z, triangles[second]!, triangles[second + 2]!)
  const whole = sign * area
  if (ofSecond < 0 || ofThird < 0 || f32(ofSecond + ofThird) > whole || whole < LEAST_AREA) return false
  const rise = f32(f32(triangles[second + 1]! * ofSecond) + f32(triangles[third + 1]! * ofThird))
  point[1] = f32(triangles[first + 1]! + f32(rise / whole))
  return true
}

const cross = (ax: number, az: number, bx: number, bz: number): number => f32(f32(ax * bz) - f32(az * bx))

function boxRound(corners: readonly Vec3[]): Box {
  const box: Box = [Infinity, -Infinity, Infinity, -Infinity]
  for (const [x, , z] of corners) {
    box[BOX.left] = Math.min(box[BOX.left], x - MARGIN_YARDS)
    box[BOX.right] = Math.max(box[BOX.right], x + MARGIN_YARDS)
    box[BOX.back] = Math.min(box[BOX.back], z - MARGIN_YARDS)
    box[BOX.front] = Math.max(box[BOX.front], z + MARGIN_YARDS)
  }
  return box
}

function packed(lists: readonly (readonly number[])[]): Uint32Array {
  const numbers = [lists.length + 1]
  for (const list of lists) numbers.push(numbers.at(-1)! + list.length)
  for (const list of lists) for (const entry of list) numbers.push(entry)
  return new Uint32Array(numbers)
}
