import type { Bounds } from '../../space/index.ts'

/** What a triangle can be to the bake. Each is solid; they differ in which side of it can be floor. */
export const FLOOR_SIDE = { front: 0, both: 1, neither: 2 } as const

/** Consecutive triangles, from `start` up to but not including `end`. */
export interface TriangleRun {
  readonly start: number
  readonly end: number
}

/** One map or piece in the local frame, before it joins the others. */
export interface Block {
  readonly vertices: Float32Array
  readonly indices: Uint32Array
  readonly floorSides: Uint8Array
  readonly bounds: Bounds
  readonly runs: readonly (TriangleRun & { readonly name: string })[]
}

/** Vertices are rounded to this lattice, so that a level saved in another unit gives the same voxels. */
export const STEPS_PER_YARD = 4096
