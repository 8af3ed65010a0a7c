import type { Vec3 } from '../../space/index.ts'

export interface Triangles {
  /** Three numbers each. */
  readonly vertices: Float32Array
  /** Three for each triangle. */
  readonly indices: Uint32Array
}

const LEAF_TRIANGLES = 6
/** Lets a ray along an edge hit one of the triangles that share it. */
const EDGE_SLACK = 1e-9
/** Keeps a ray that runs along a face of a box inside it, after rounding to 32 bits. */
const BOX_MARGIN_YARDS = 0.002
/** Stands in for 1/0, which would make a NaN of a ray that starts in the plane of a box's face. */
const HUGE = 1e30

/**
 * A bounding volume hierarchy for casting rays. Sight must not depend on a physics engine, which a game may not load,
 * and must give the same bits everywhere, so this uses plain arithmetic alone.
 */
export class TriangleTree {
  readonly #vertices: Float32Array
  readonly #indices: Uint32Array
  /** The triangles, with those of each node together. */
  readonly #order: Uint32Array
  /** Six for each node: its lowest corner, then its highest. */
  #boxes = new Float32Array(6 * 64)
  /** Two for each node. A leaf has its first place in `#order` and its count; any other, its first child and 0. */
  #nodes = new Uint32Array(2 * 64)
  #nodeCount = 1
  readonly #stack: number[] = []

  constructor({ vertices, indices }: Triangles) {
    const count = indices.length / 3
    this.#vertices = vertices
    this.#indices = indices
    this.#order = new Uint32Array(count)
    const centres = new Float32Array(3 * count)
    for (let triangle = 0; triangle < count; triangle++) {
      this.#order[triangle] = triangle
      for (let at = 3 * triangle; at < 3 * triangle + 3; at++)
        for (let axis = 0; axis < 3; axis++)
          centres[3 * triangle + axis]! += vertices[3 * indices[at]! + axis]!
    }
    this.#nodes[1] = count
    for (let node = 0; node < this.#nodeCount; node++) this.#split(node, centres)
    for (let node = this.#nodeCount - 1; node >= 0 && count > 0; node--) this.#fit(node)
  }

  /** How far along the way the first triangle lies, from 0 to 1. Both sides of each one count. */
  firstHit(from: Vec3, to: Vec3): number | undefined {
    if (this.#order.length === 0) return undefined
    const boxes = this.#boxes
    const nodes = this.#nodes
    const stack = this.#stack
    const x = from[0]
    const y = from[1]
    const z = from[2]
    const perX = to[0] === x ? HUGE : 1 / (to[0] - x)
    const perY = to[1] === y ? HUGE : 1 / (to[1] - y)
    const perZ = to[2] === z ? HUGE : 1 / (to[2] - z)
    let first = Infinity
    stack[0] = 0
    for (let depth = 1; depth > 0;) {
      const node = stack[--depth]!
      const lowX = (boxes[6 * node]! - x) * perX
      const lowY = (boxes[6 * node + 1]! - y) * perY
      const lowZ = (boxes[6 * node + 2]! - z) * perZ
      const highX = (boxes[6 * node + 3]! - x) * perX
      const highY = (boxes[6 * node + 4]! - y) * perY
      const highZ = (boxes[6 * node + 5]! - z) * perZ
      const enters = Math.max(0, Math.min(lowX, highX), Math.min(lowY, highY), Math.min(lowZ, highZ))
      const leaves = Math.min(1, first, Math.max(lowX, highX), Math.max(lowY, highY), Math.max(lowZ, highZ))
      if (!(enters <= leaves)) continue
      const start = nodes[2 * node]!
      const count = nodes[2 * node + 1]!
      if (count === 0) {
        stack[depth++] = start
        stack[depth++] = start + 1
      }
      for (let at = start; at < start + count; at++)
        first = Math.min(first, this.#hit(this.#order[at]!, from, to))
    }
    return first <= 1 ? first : undefined
  }

  /** Möller and Trumbore's test. It gives Infinity for a miss. */
  #hit(triangle: number, from: Vec3, to: Vec3): number {
    const vertices = this.#vertices
    const a = 3 * this.#indices[3 * triangle]!
    const b = 3 * this.#indices[3 * triangle + 1]!
    const c = 3 * this.#indices[3 * triangle + 2]!
    const wayX = to[0] - from[0]
    const wayY = to[1] - from[1]
    const wayZ = to[2] - from[2]
    const abX = vertices[b]! - vertices[a]!
    const abY = vertices[b + 1]! - vertices[a + 1]!
    const abZ = vertices[b + 2]! - vertices[a + 2]!
    const acX = vertices[c]! - vertices[a]!
    const acY = vertices[c + 1]! - vertices[a + 1]!
    const acZ = vertices[c + 2]! - vertices[a + 2]!
    const pX = wayY * acZ - wayZ * acY
    const pY = wayZ * acX - wayX * acZ
    const pZ = wayX * acY - wayY * acX
    const determinant = abX * pX + abY * pY + abZ * pZ
    if (determinant === 0) return Infinity
    const offX = from[0] - vertices[a]!
    const offY = from[1] - vertices[a + 1]!
    const offZ = from[2] - vertices[a + 2]!
    const u = (offX * pX + offY * pY + offZ * pZ) / determinant
    if (u < -EDGE_SLACK) return Infinity
    const qX = offY * abZ - offZ * abY
    const qY = offZ * abX - offX * abZ
    const qZ = offX * abY - offY * abX
    const v = (wayX * qX + wayY * qY + wayZ * qZ) / determinant
    const share = (acX * qX + acY * qY + acZ * qZ) / determinant
    return v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK && share >= 0 ? share + 0 : Infinity
  }

  /** Parts a large leaf at the middle of the axis along which its triangles' centres spread most. */
  #split(node: number, centres: Float32Array): void {
    const order = this.#order
    const start = this.#nodes[2 * node]!
    const end = start + this.#nodes[2 * node + 1]!
    if (end - start <= LEAF_TRIANGLES) return
    let axis = 0
    let widest = 0
    let middle = 0
    for (let each = 0; each < 3; each++) {
      let low = Infinity
      let high = -Infinity
      // Some dozens of them say well enough.
      for (let at = start, stride = 1 + ((end - start) >>> 5); at < end; at += stride) {
        low = Math.min(low, centres[3 * at + each]!)
        high = Math.max(high, centres[3 * at + each]!)
      }
      if (high - low <= widest) continue
      axis = each
      widest = high - low
      middle = (low + high) / 2
    }
    let border = start
    for (let at = start; at < end; at++) {
      if (centres[3 * at + axis]! >= middle) continue
      swap(order, at, border)
      for (let each = 0; each < 3; each++) swap(centres, 3 * at + each, 3 * border + each)
      border++
    }
    if (border === start || border === end) border = (start + end) >>> 1

    const child = this.#addChildren()
    const nodes = this.#nodes
    nodes[2 * node] = child
    nodes[2 * node + 1] = 0
    nodes[2 * child] = start
    nodes[2 * child + 1] = border - start
    nodes[2 * child + 2] = border
    nodes[2 * child + 3] = end - border
  }

  #addChildren(): number {
    if (2 * (this.#nodeCount + 2) > this.#nodes.length) {
      const nodes = new Uint32Array(2 * this.#nodes.length)
      nodes.set(this.#nodes)
      this.#nodes = nodes
      this.#boxes = new Float32Array(3 * nodes.length)
    }
    return (this.#nodeCount += 2) - 2
  }

  /** Its children, which come after it, must have their boxes. */
  #fit(node: number): void {
    const boxes = this.#boxes
    const start = this.#nodes[2 * node]!
    const count = this.#nodes[2 * node + 1]!
    for (let axis = 0; axis < 3; axis++) {
      let low = count ? Infinity : Math.min(boxes[6 * start + axis]!, boxes[6 * start + 6 + axis]!)
      let high = count ? -Infinity : Math.max(boxes[6 * start + 3 + axis]!, boxes[6 * start + 9 + axis]!)
      for (let at = start; at < start + count; at++) {
        for (let corner = 3 * this.#order[at]!, last = corner + 2; corner <= last; corner++) {
          const coordinate = this.#vertices[3 * this.#indices[corner]! + axis]!
          low = Math.min(low, coordinate - BOX_MARGIN_YARDS)
          high = Math.max(high, coordinate + BOX_MARGIN_YARDS)
        }
      }
      boxes[6 * node + axis] = low
      boxes[6 * node + 3 + axis] = high
    }
  }
}

function swap(list: Uint32Array | Float32Array, one: number, other: number): void {
  const kept = list[one]!
  list[one] = list[other]!
  list[other] = kept
}
