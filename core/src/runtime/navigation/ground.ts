import type { Vec3 } from '../../space/index.ts'
import { arcOf } from './arcs.ts'
import type { Detour, Spot } from './detour.ts'
import { kindOf, linkAt } from './links.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { packTile, type PackedTile } from './packed-tile.ts'
import { holds, lift, rounded, spotUnder, type Point } from './tile-ground.ts'
import { placeOfTile, Tile } from './tile.ts'

/** Marks a place that has several tiles, one above another. */
const LAYERED = -1

const placeOf = (x: number, z: number): number => (x << 15) ^ z

/** Detour's own answers about the ground, sooner: see tile-ground.ts. A tile is packed when it is first asked about. */
export class Ground {
  readonly #data: NavMeshData
  readonly #detour: Detour
  readonly #tileYards: number
  readonly #tileAt = new Map<number, number>()
  readonly #tiles: (PackedTile | undefined)[]
  readonly #polygonBits: number
  readonly #tileMask: number

  constructor(data: NavMeshData, detour: Detour) {
    this.#data = data
    this.#detour = detour
    this.#tileYards = data.tileYards
    this.#tiles = data.tiles.map(() => undefined)
    this.#polygonBits = detour.bits.polygon
    this.#tileMask = (1 << detour.bits.tile) - 1
    data.tiles.forEach((bytes, index) => {
      const place = placeOf(...placeOfTile(bytes))
      this.#tileAt.set(place, this.#tileAt.has(place) ? LAYERED : index)
    })
  }

  nearest(point: Vec3, sideYards: number, upDownYards: number): Spot | undefined {
    const spot = this.#spotUnder(point)
    if (spot && Math.abs(spot.position[1] - point[1]) <= upDownYards) return spot
    return this.#detour.nearest(point, [sideYards, upDownYards, sideYards])
  }

  /** The point of the polygon's true surface that is over, under or else nearest to `point`. */
  onPolygon(polygon: number, point: Vec3): Vec3 {
    const onIt = rounded(point)
    return lift(this.#tileOf(polygon), this.#indexOf(polygon), onIt)
      ? onIt
      : this.#detour.onPolygon(polygon, point)
  }

  /** Gives a point the height of `onPolygon`. */
  lift(polygon: number, point: Point): void {
    if (!lift(this.#tileOf(polygon), this.#indexOf(polygon), point))
      point[1] = this.#detour.onPolygon(polygon, point)[1]
  }

  /** Whether the straight way from a spot to a point clearly stays in that spot's polygon. */
  staysInPolygon({ polygon, position }: Spot, to: Vec3): boolean {
    const tile = this.#tileOf(polygon)
    const index = this.#indexOf(polygon)
    return holds(tile, index, to) && holds(tile, index, position)
  }

  /** The drop or jump that a link's polygon stands for, between the ends that Detour gave it. */
  arcOf(polygon: number, from: Vec3, to: Vec3): Vec3[] | undefined {
    const [tileIndex, index] = this.#detour.placeOf(polygon)
    const tile = new Tile(this.#data.tiles[tileIndex]!)
    const kind = kindOf(linkAt(tile, index))
    return kind === 'hand' ? undefined : arcOf({ kind, from, to }, tile.agentSizes[1]!)
  }

  #spotUnder(point: Vec3): Spot | undefined {
    const x = point[0] / this.#tileYards
    const z = point[2] / this.#tileYards
    const index = this.#tileAt.get(placeOf(Math.floor(x), Math.floor(z)))
    if (index === undefined || index === LAYERED) return undefined
    return spotUnder(
      this.#tile(index),
      this.#detour.tileReferences[index]!,
      point,
      x - Math.floor(x),
      z - Math.floor(z),
    )
  }

  #tileOf(polygon: number): PackedTile {
    return this.#tile((polygon >>> this.#polygonBits) & this.#tileMask)
  }

  /** Within its tile. */
  #indexOf(polygon: number): number {
    return polygon & ((1 << this.#polygonBits) - 1)
  }

  #tile(index: number): PackedTile {
    return (this.#tiles[index] ??= packTile(new Tile(this.#data.tiles[index]!), this.#tileYards))
  }
}
