import { cross, dot, length, subtract, type Vec3 } from '../../../space/index.ts'
import { areaVector, FLOOR_SIDE } from '../../geometry/index.ts'
import { grown, rectRound, type Rect } from './rect.ts'
import { TriangleGrid } from './triangle-grid.ts'

/** Two faces this close are one surface. */
export const SKIN_YARDS = 0.02

/** Some of the map's triangles, as they are sent to a worker. */
export interface Soup {
  /** Nine numbers a triangle, in the local frame. */
  readonly corners: Float32Array
  readonly floorSides: Uint8Array
}

export interface Crossing {
  readonly triangle: number
  readonly height: number
}

/** Where something solid comes nearest to an upright line. */
export interface Contact {
  readonly at: Vec3
  /** Over the ground. */
  readonly yards: number
}

/** The map's own triangles in one patch. Recast's voxels would only agree with themselves. */
export class Solids extends TriangleGrid {
  readonly floorSides: Uint8Array
  /** The upward part of each unit normal: 1 for a floor, 0 for a wall, -1 for a ceiling. Two-sided faces look up. */
  readonly upwards: Float32Array

  constructor({ corners, floorSides }: Soup, rect: Rect) {
    super(corners, rect)
    this.floorSides = floorSides
    this.upwards = new Float32Array(this.count)
    for (let triangle = 0, at = 0; triangle < this.count; triangle++, at += 9) {
      const ux = corners[at + 3]! - corners[at]!
      const uy = corners[at + 4]! - corners[at + 1]!
      const uz = corners[at + 5]! - corners[at + 2]!
      const vx = corners[at + 6]! - corners[at]!
      const vy = corners[at + 7]! - corners[at + 1]!
      const vz = corners[at + 8]! - corners[at + 2]!
      const x = uy * vz - uz * vy
      const y = uz * vx - ux * vz
      const z = ux * vy - uy * vx
      const upward = y / Math.sqrt(x * x + y * y + z * z) || 0
      this.upwards[triangle] = floorSides[triangle] === FLOOR_SIDE.both ? Math.abs(upward) : upward
    }
  }

  /** The height of the highest surface between the two, or NaN. */
  floorAt(x: number, z: number, low: number, high: number): number {
    const triangle = this.highest(x, z, low, high)
    return triangle === undefined ? NaN : this.heightOn(triangle, x, z)
  }

  /** Every triangle over or under a point, from the bottom up. */
  plumb(x: number, z: number): Crossing[] {
    const crossings: Crossing[] = []
    for (const triangle of this.within({ minX: x, minZ: z, maxX: x, maxZ: z }, -Infinity, Infinity)) {
      const height = this.heightOn(triangle, x, z)
      if (!Number.isNaN(height)) crossings.push({ triangle, height })
    }
    return crossings.sort((a, b) => a.height - b.height || a.triangle - b.triangle)
  }

  /** What reaches farthest into an upright cylinder, if anything does. */
  contact(x: number, z: number, low: number, high: number, radiusYards: number): Contact | undefined {
    let nearest: Contact | undefined
    const count = this.search(x - radiusYards, low, z - radiusYards, x + radiusYards, high, z + radiusYards)
    for (let slot = 0; slot < count; slot++)
      nearest =
        this.#contactWith(this.found[slot]!, x, z, low, high, nearest?.yards ?? radiusYards) ?? nearest
    return nearest
  }

  /** The clear height over a floor, between `leastYards` and `mostYards`, for a body of this radius. */
  headroom([x, y, z]: Vec3, radiusYards: number, leastYards: number, mostYards: number): number {
    const isClear = (yards: number): boolean => !this.contact(x, z, y + leastYards, y + yards, radiusYards)
    if (isClear(mostYards)) return mostYards
    let [clear, blocked] = [leastYards, mostYards]
    while (blocked - clear > SKIN_YARDS / 4) {
      const middle = (clear + blocked) / 2
      if (isClear(middle)) clear = middle
      else blocked = middle
    }
    return blocked
  }

  /** The triangle that a point of the surface lies on. Of several, the one that is most like a floor. */
  triangleAt(point: Vec3): number | undefined {
    return this.within(grown(rectRound([point]), SKIN_YARDS), point[1] - SKIN_YARDS, point[1] + SKIN_YARDS)
      .filter((triangle) => this.#holds(triangle, point))
      .sort((a, b) => this.upwards[b]! - this.upwards[a]! || a - b)[0]
  }

  /** A box that stands on the ground has a face in the ground's own plane, and the ground is the floor. */
  protected override isAbove(triangle: number, other: number, rise: number): boolean {
    return Math.abs(rise) < SKIN_YARDS / 10 ? this.upwards[triangle]! > this.upwards[other]! : rise > 0
  }

  #holds(triangle: number, point: Vec3): boolean {
    const corners = this.triangle(triangle)
    const normal = areaVector(corners)
    if (Math.abs(dot(normal, subtract(point, corners[0]))) >= SKIN_YARDS * length(normal)) return false
    return corners.every((corner, slot) => {
      const inward = cross(normal, subtract(corners[(slot + 1) % 3]!, corner))
      return dot(inward, subtract(point, corner)) >= -SKIN_YARDS * length(inward)
    })
  }

  /** The part of a triangle between two heights is bounded by pieces of its edges, and by its cuts at those heights. */
  #contactWith(
    triangle: number,
    x: number,
    z: number,
    low: number,
    high: number,
    withinYards: number,
  ): Contact | undefined {
    const over = this.heightOn(triangle, x, z)
    if (over >= low && over <= high) return { at: [x, over, z], yards: 0 }

    const { corners } = this
    let count = 0
    for (let corner = 0; corner < 3; corner++) {
      const from = 9 * triangle + 3 * corner
      const to = 9 * triangle + 3 * ((corner + 1) % 3)
      const y = corners[from + 1]!
      const rise = corners[to + 1]! - y
      if (Math.max(y, y + rise) < low || Math.min(y, y + rise) > high) continue
      for (let end = 0; end < 2; end++) {
        const share = rise === 0 ? end : (Math.min(high, Math.max(low, y + end * rise)) - y) / rise
        for (let axis = 0; axis < 3; axis++)
          outline[count++] = corners[from + axis]! + share * (corners[to + axis]! - corners[from + axis]!)
      }
    }

    let nearest: Contact | undefined
    for (let from = 0, square = withinYards * withinYards; from < count; from += 3) {
      const to = (from + 3) % count
      const wayX = outline[to]! - outline[from]!
      const wayZ = outline[to + 2]! - outline[from + 2]!
      const offX = x - outline[from]!
      const offZ = z - outline[from + 2]!
      const share = Math.min(1, Math.max(0, (offX * wayX + offZ * wayZ) / (wayX * wayX + wayZ * wayZ) || 0))
      const gapX = share * wayX - offX
      const gapZ = share * wayZ - offZ
      if (gapX * gapX + gapZ * gapZ >= square) continue
      square = gapX * gapX + gapZ * gapZ
      const y = outline[from + 1]! + share * (outline[to + 1]! - outline[from + 1]!)
      nearest = { at: [x + gapX, y, z + gapZ], yards: Math.sqrt(square) }
    }
    return nearest
  }
}

/** Two points of each edge. It is filled by the million, so there is one. */
const outline = new Float64Array(18)
