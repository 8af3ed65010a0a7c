// Apart from recipe.ts, which a bake worker would take long to load.
import type { BakeSettings } from '../../project/index.ts'
import type { Vec3 } from '../../space/index.ts'

type TileSize = Pick<BakeSettings, 'tileCells' | 'cellSizeYards'>

export const tileYardsOf = (size: TileSize): number => size.tileCells * size.cellSizeYards

/** The tile that holds a point of the local frame. */
export function tileAt(size: TileSize, [x, , z]: Vec3): { x: number; z: number } {
  return { x: Math.floor(x / tileYardsOf(size)), z: Math.floor(z / tileYardsOf(size)) }
}
