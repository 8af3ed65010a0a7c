import { lerp, type Vec3 } from '../../../space/index.ts'
import type { Detour } from '../detour.ts'
import type { Tile } from '../tile.ts'
import { terrainOf, type ServerName, type Terrain } from './rules.ts'

/** A way out of a polygon, as Detour's search sees it. */
interface Portal {
  readonly to: number
  readonly middle: Vec3
  /** Detour keeps a search node for each side of a tile that a polygon is entered by. */
  readonly node: number
}

const NODES_OF_POLYGON = 4
const WITHIN_TILE = 0xff

export const firstNodeOf = (polygon: number): number => polygon * NODES_OF_POLYGON

/** The ways between polygons, by Detour's references. Only what a search has touched is read. */
export class Portals {
  readonly #detour: Detour
  readonly #server: ServerName
  readonly #tiles = new Map<number, Tile>()
  readonly #known = new Map<number, readonly Portal[]>()

  constructor(detour: Detour, server: ServerName) {
    this.#detour = detour
    this.#server = server
  }

  outOf(polygon: number): readonly Portal[] {
    let portals = this.#known.get(polygon)
    if (!portals) this.#known.set(polygon, (portals = this.#read(polygon)))
    return portals
  }

  terrainOf(polygon: number): Terrain {
    const [tile, index] = this.#locate(polygon)
    return terrainOf(this.#server, tile.flags(index))
  }

  #read(polygon: number): Portal[] {
    const [tile, index] = this.#locate(polygon)
    const corners = tile.corners(index)
    return tile.links(index).flatMap(({ reference: to, edge, span, side }) => {
      const [next, nextIndex] = this.#locate(to)
      if (!next.isEnabled(nextIndex)) return []
      const node = firstNodeOf(to) + (side === WITHIN_TILE ? 0 : side >> 1)
      if (index >= tile.groundPolygonCount) return { to, node, middle: corners[edge]! }
      if (nextIndex >= next.groundPolygonCount) {
        const end = next.links(nextIndex).find(({ reference }) => reference === polygon)?.edge ?? 0
        return { to, node, middle: next.corners(nextIndex)[end]! }
      }
      const middle = lerp(corners[edge]!, corners[(edge + 1) % corners.length]!, (span[0] + span[1]) / 2)
      return { to, node, middle }
    })
  }

  #locate(reference: number): [tile: Tile, polygon: number] {
    const { bits } = this.#detour
    const index = (reference >>> bits.polygon) & ((1 << bits.tile) - 1)
    let tile = this.#tiles.get(index)
    if (!tile) this.#tiles.set(index, (tile = this.#detour.linkedTile(index)))
    return [tile, reference & ((1 << bits.polygon) - 1)]
  }
}
