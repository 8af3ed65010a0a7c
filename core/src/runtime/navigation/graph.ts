import { add, scale, type Vec3 } from '../../space/index.ts'
import type { NavMeshData, ReferenceBits } from './navmesh-data.ts'
import type { Tile, TileLink } from './tile.ts'

/** One polygon of a navmesh: a piece of ground, or an off-mesh link with its two ends as corners. */
export interface Polygon {
  /** Its place in `PolygonGraph.polygons`. */
  readonly id: number
  readonly tile: Tile
  readonly tileIndex: number
  /** Its index within the tile. */
  readonly index: number
  readonly isLink: boolean
  readonly corners: readonly Vec3[]
  /** The ids of the doors that close it. */
  readonly doors: readonly string[]
  readonly exits: readonly Exit[]
}

interface Exit extends Pick<TileLink, 'edge' | 'span'> {
  readonly to: Polygon
}

const NO_DOORS: readonly string[] = []

/** The enabled polygons of a navmesh, and the ways between them with every door open. */
export class PolygonGraph {
  readonly polygons: readonly Polygon[]
  readonly #byTile: ((Polygon & { doors: readonly string[] }) | undefined)[][]
  readonly #bits: ReferenceBits

  constructor(tiles: readonly Tile[], bits: ReferenceBits, doors: NavMeshData['doors'] = []) {
    const polygons: (Polygon & { exits: Exit[] })[] = []
    this.#bits = bits
    this.#byTile = tiles.map((tile, tileIndex) =>
      Array.from({ length: tile.count('polygons') }, (_, index) => {
        if (!tile.isEnabled(index)) return undefined
        const isLink = index >= tile.groundPolygonCount
        polygons.push({
          id: polygons.length,
          tile,
          tileIndex,
          index,
          isLink,
          corners: tile.corners(index),
          doors: NO_DOORS,
          exits: [],
        })
        return polygons.at(-1)
      }),
    )
    for (const { tile, index, exits } of polygons) {
      for (const { reference, edge, span } of tile.links(index)) {
        const to = this.polygonOf(reference)
        if (to) exits.push({ to, edge, span })
      }
    }
    for (const { id, polygons: places } of doors) {
      for (const polygon of places.map(([tile, index]) => this.#byTile[tile]![index]))
        if (polygon) polygon.doors = [...polygon.doors, id]
    }
    this.polygons = polygons
  }

  /** The polygon that a Detour reference, such as a `Spot`'s, stands for. */
  polygonOf(reference: number): Polygon | undefined {
    const { tile, polygon } = this.#bits
    return this.#byTile[(reference >>> polygon) & ((1 << tile) - 1)]?.[reference & ((1 << polygon) - 1)]
  }

  /** Everything that can be walked to from `starts`, one-way links respected. */
  reachableFrom(starts: Iterable<Polygon>, passes: (polygon: Polygon) => boolean = () => true): Set<Polygon> {
    const reached = new Set(starts)
    for (const { exits } of reached) for (const { to } of exits) if (passes(to)) reached.add(to)
    return reached
  }

  /** The pieces of ground that hang together without off-mesh links. */
  islands(): Polygon[][] {
    const islands: Polygon[][] = []
    const placed = new Set<Polygon>()
    for (const polygon of this.polygons) {
      if (polygon.isLink || placed.has(polygon)) continue
      const island = [...this.reachableFrom([polygon], (next) => !next.isLink && !placed.has(next))]
      for (const member of island) placed.add(member)
      islands.push(island)
    }
    return islands
  }
}

/** The mean of a polygon's corners, which lies inside it. */
export const middleOf = ({ corners }: Pick<Polygon, 'corners'>): Vec3 =>
  scale(corners.reduce(add), 1 / corners.length)
