import type { Vec3 } from '../../space/index.ts'
import type { Recipe } from './recipe.ts'

/** All that a worker needs to bake one tile. */
export interface TileJob {
  readonly x: number
  readonly z: number
  readonly recipe: Recipe
  /** Nine numbers a triangle, in the local frame. */
  readonly corners: Float32Array
  readonly floorSides: Uint8Array
}

export type TileResult =
  /** No bytes where nothing in the tile is walkable. */
  | { readonly outcome: 'baked'; readonly bytes: Uint8Array }
  /** Recast's voxels cannot span the tile's heights, which run between these two vertices. */
  | {
      readonly outcome: 'too-tall'
      readonly lowest: Vec3
      readonly highest: Vec3
      readonly limitYards: number
    }
  | { readonly outcome: 'failed'; readonly stage: string }
