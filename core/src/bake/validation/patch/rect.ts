import type { Vec3 } from '../../../space/index.ts'

/** A piece of the ground plan, in the local frame. */
export interface Rect {
  readonly minX: number
  readonly minZ: number
  readonly maxX: number
  readonly maxZ: number
}

export const grown = ({ minX, minZ, maxX, maxZ }: Rect, yards: number): Rect => ({
  minX: minX - yards,
  minZ: minZ - yards,
  maxX: maxX + yards,
  maxZ: maxZ + yards,
})

/** Its far edges are left out, so a point is in only one of two that adjoin. */
export const rectHolds = (rect: Rect, x: number, z: number): boolean =>
  x >= rect.minX && x < rect.maxX && z >= rect.minZ && z < rect.maxZ

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ

export const shared = (a: Rect, b: Rect): Rect => ({
  minX: Math.max(a.minX, b.minX),
  minZ: Math.max(a.minZ, b.minZ),
  maxX: Math.min(a.maxX, b.maxX),
  maxZ: Math.min(a.maxZ, b.maxZ),
})

export function rectRound(points: readonly Vec3[]): Rect {
  const rect = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity }
  for (const point of points) {
    rect.minX = Math.min(rect.minX, point[0])
    rect.minZ = Math.min(rect.minZ, point[2])
    rect.maxX = Math.max(rect.maxX, point[0])
    rect.maxZ = Math.max(rect.maxZ, point[2])
  }
  return rect
}

/** Off the round numbers, where a map's edges lie and a point would be on two faces or on none. */
const LATTICE_SHIFT = { x: 0.513, z: 0.537 }

/** Points over the ground, a fixed distance apart, and the same ones whichever patch asks. */
export class Lattice {
  readonly spacingYards: number

  constructor(spacingYards: number) {
    this.spacingYards = spacingYards
  }

  x(column: number): number {
    return (column + LATTICE_SHIFT.x) * this.spacingYards
  }

  z(row: number): number {
    return (row + LATTICE_SHIFT.z) * this.spacingYards
  }

  /** The nearest. */
  column(x: number): number {
    return Math.round(x / this.spacingYards - LATTICE_SHIFT.x)
  }

  row(z: number): number {
    return Math.round(z / this.spacingYards - LATTICE_SHIFT.z)
  }

  /** A small integer, which no other point of one patch shares. */
  key(column: number, row: number): number {
    return ((column & 0x7fff) << 15) | (row & 0x7fff)
  }

  forEachIn(rect: Rect, visit: (x: number, z: number, column: number, row: number) => void): void {
    for (let row = this.row(rect.minZ); this.z(row) < rect.maxZ; row++) {
      for (let column = this.column(rect.minX); this.x(column) < rect.maxX; column++)
        if (rectHolds(rect, this.x(column), this.z(row))) visit(this.x(column), this.z(row), column, row)
    }
  }
}
