// The thin layer over Detour's raw calls. It reuses its buffers, which makes a query twice as fast as the
// library's wrapper, and it turns each way in which Detour reports a miss as a success into a plain miss.
import { Raw, type RawModule } from 'recast-navigation'
import { DroverError } from '../../problems/index.ts'
import type { Vec3 } from '../../space/index.ts'
import { referenceBits, type NavMeshData, type ReferenceBits } from './navmesh-data.ts'
import { addressOf, HeapScope } from './recast.ts'
import { Tile } from './tile.ts'

/** A point on the navmesh. */
export interface Spot {
  readonly position: Vec3
  readonly polygon: number
}

/** A point of a path, with the polygon that the path enters there. */
export interface Waypoint extends Spot {
  readonly startsLink: boolean
}

/** A wide search is Detour's largest. A near one gives up early, so that an unreachable goal stays cheap. */
const SEARCH_NODES = { wide: 65_535, near: 512 }
const MOST_POLYGONS = 16_384
const MOST_WAYPOINTS = 2 * MOST_POLYGONS
const MOST_SLID = 16
const RAY_PATH_OFFSET = 20
const ALL_CROSSINGS = 2
const STARTS_LINK = 4

export type Search = keyof typeof SEARCH_NODES

export class Detour {
  readonly bits: ReferenceBits
  /** The reference of each tile's first polygon. */
  readonly tileReferences: number[] = []
  readonly #heap = new HeapScope()
  readonly #tileData: RawModule.UnsignedCharArray[]
  readonly #mesh: RawModule.NavMesh
  readonly #queries: Record<Search, RawModule.NavMeshQuery>
  readonly #filter = this.#heap.own(new Raw.Module.dtQueryFilter())
  readonly #corridor = this.#heap.own(new Raw.UnsignedIntArray())
  readonly #rayCorridor = this.#buffer(new Raw.UnsignedIntArray(), MOST_POLYGONS)
  readonly #points = this.#buffer(new Raw.FloatArray(), MOST_WAYPOINTS * 3)
  readonly #pointFlags = this.#buffer(new Raw.UnsignedCharArray(), MOST_WAYPOINTS)
  readonly #pointPolygons = this.#buffer(new Raw.UnsignedIntArray(), MOST_WAYPOINTS)
  readonly #hit = this.#heap.own(new Raw.Module.dtRaycastHit())
  readonly #point = this.#heap.own(new Raw.Vec3())
  readonly #reference = this.#heap.own(new Raw.UnsignedIntRef())
  readonly #count = this.#heap.own(new Raw.IntRef())
  readonly #flags = this.#heap.own(new Raw.UnsignedShortRef())
  readonly #isOver = this.#heap.own(new Raw.BoolRef())

  /** `loadRecast` must have finished. */
  constructor(data: NavMeshData) {
    try {
      this.bits = referenceBits(data)
      this.#tileData = data.tiles.map((tile) => {
        const array = this.#buffer(new Raw.UnsignedCharArray(), tile.length)
        Raw.Module.HEAPU8.set(tile, addressOf(array))
        return array
      })
      const mesh = (this.#mesh = this.#assemble(data))
      this.#queries = { wide: this.#query(mesh, 'wide'), near: this.#query(mesh, 'near') }
    } catch (error) {
      this.dispose()
      throw error
    }

    data.areaCosts.forEach((cost, area) => this.#filter.setAreaCost(area, cost))
    // The bindings offer no way to give a ray the buffer in which it lists the polygons that it crosses.
    Raw.Module.HEAPU32[(Raw.Module.getPointer(this.#hit) + RAY_PATH_OFFSET) / 4] = addressOf(
      this.#rayCorridor,
    )
    this.#hit.maxPath = MOST_POLYGONS
  }

  /** Copies of the tiles as they now are, with the links that Detour made between their polygons. */
  linkedTiles(): Tile[] {
    return this.#tileData.map((_, index) => this.linkedTile(index))
  }

  linkedTile(index: number): Tile {
    return new Tile(this.liveTile(index).bytes.slice())
  }

  /** The very tile that Detour reads. It is good only until the heap next grows. */
  liveTile(index: number): Tile {
    const array = this.#tileData[index]!
    return new Tile(Raw.Module.HEAPU8.subarray(addressOf(array), addressOf(array) + array.size))
  }

  /** The index of a polygon's tile, and its own within that. */
  placeOf(reference: number): [tile: number, polygon: number] {
    const { tile, polygon } = this.bits
    return [(reference >>> polygon) & (2 ** tile - 1), reference & (2 ** polygon - 1)]
  }

  /** Gives a polygon other flags, and returns those that it had. */
  swapFlags(reference: number, flags: number): number {
    this.#mesh.getPolyFlags(reference, this.#flags)
    this.#mesh.setPolyFlags(reference, flags)
    return this.#flags.value
  }

  nearest(point: Vec3, halfExtents: Vec3): Spot | undefined {
    this.#reference.value = 0
    this.#queries.near.findNearestPoly(
      point,
      halfExtents,
      this.#filter,
      this.#reference,
      this.#point,
      this.#isOver,
    )
    const polygon = this.#reference.value
    return polygon === 0 ? undefined : { position: [this.#point.x, this.#point.y, this.#point.z], polygon }
  }

  /** The point of the polygon's true surface that is over, under or else nearest to `point`. */
  onPolygon(polygon: number, point: Vec3): Vec3 {
    this.#queries.near.closestPointOnPoly(polygon, point, this.#point, this.#isOver)
    return [this.#point.x, this.#point.y, this.#point.z]
  }

  /** Finds the corridor of polygons toward `to`, and gives its last. That is `to`'s own only if the way is whole. */
  search(from: Spot, to: Spot, search: Search): number {
    const corridor = this.#corridor
    this.#queries[search].findPath(
      from.polygon,
      to.polygon,
      from.position,
      to.position,
      this.#filter,
      corridor,
      MOST_POLYGONS,
    )
    return corridor.size > 0 ? corridor.get(corridor.size - 1) : from.polygon
  }

  /** Slides straight over the surface, whatever the height of `to`. `share` is above 1 if no edge was met. */
  ray(from: Spot, to: Vec3): { share: number; lastPolygon: number } {
    this.#queries.near.raycast(from.polygon, from.position, to, this.#filter, 0, this.#hit, 0)
    const { t: share, pathCount } = this.#hit
    return { share, lastPolygon: pathCount > 0 ? this.#rayCorridor.get(pathCount - 1) : from.polygon }
  }

  /** Makes the polygons that the last ray crossed the corridor. */
  followRay(): void {
    const { pathCount } = this.#hit
    this.#corridor.resize(pathCount)
    const start = addressOf(this.#rayCorridor) / 4
    Raw.Module.HEAPU32.copyWithin(addressOf(this.#corridor) / 4, start, start + pathCount)
  }

  get corridor(): number[] {
    return Array.from({ length: this.#corridor.size }, (_, index) => this.#corridor.get(index))
  }

  /** Makes these polygons the corridor. */
  follow(polygons: readonly number[]): void {
    this.#corridor.resize(polygons.length)
    Raw.Module.HEAPU32.set(polygons, addressOf(this.#corridor) / 4)
  }

  /** A short move toward `to` that slides along any wall, and the polygons that it passes. It spoils the corridor. */
  slide(from: Spot, to: Vec3): { position: Vec3; visited: number[] } {
    const [point, list] = [this.#point, this.#corridor]
    this.#queries.near.moveAlongSurface(from.polygon, from.position, to, this.#filter, point, list, MOST_SLID)
    const visited = Array.from({ length: list.size }, (_, index) => list.get(index))
    return { position: this.onPolygon(visited.at(-1)!, [point.x, point.y, point.z]), visited }
  }

  /** The shortest line through the corridor: its corners, and if asked, each place where it changes polygon. */
  findStraightPath(from: Vec3, to: Vec3, detail: 'corners' | 'crossings'): Waypoint[] {
    const [points, flags, polygons] = [this.#points, this.#pointFlags, this.#pointPolygons]
    const options = detail === 'crossings' ? ALL_CROSSINGS : 0
    this.#count.value = 0
    this.#queries.near.findStraightPath(
      from,
      to,
      this.#corridor,
      points,
      flags,
      polygons,
      this.#count,
      MOST_WAYPOINTS,
      options,
    )

    const { HEAPF32, HEAPU32, HEAPU8 } = Raw.Module
    const [firstPoint, firstFlag, firstPolygon] = [
      addressOf(points) / 4,
      addressOf(flags),
      addressOf(polygons) / 4,
    ]
    const waypoints: Waypoint[] = []
    for (let index = 0, count = this.#count.value; index < count; index++) {
      const startsLink = (HEAPU8[firstFlag + index]! & STARTS_LINK) !== 0
      const at = firstPoint + 3 * index
      waypoints.push({
        position: [HEAPF32[at]!, HEAPF32[at + 1]!, HEAPF32[at + 2]!],
        polygon: HEAPU32[firstPolygon + index]!,
        startsLink,
      })
    }
    return waypoints
  }

  dispose(): void {
    this.#heap.dispose()
  }

  #assemble({ tileYards, tiles }: NavMeshData): RawModule.NavMesh {
    const params = this.#heap.own(new Raw.dtNavMeshParams())
    for (let axis = 0; axis < 3; axis++) params.set_orig(axis, 0)
    params.tileWidth = params.tileHeight = tileYards
    params.maxTiles = 2 ** this.bits.tile
    params.maxPolys = 2 ** this.bits.polygon

    const mesh = this.#heap.own(new Raw.Module.NavMesh(), destroyWrapper)
    const isReady = mesh.initTiled(params)
    this.#tileData.forEach((array, index) => {
      if (isReady && Raw.Detour.statusSucceed(mesh.addTile(array, 0, 0, this.#reference))) {
        this.tileReferences.push(this.#reference.value)
        return
      }
      const { x, z } = new Tile(tiles[index]!)
      throw new DroverError({
        code: 'bad-navmesh',
        message: `Detour refused tile (${x}, ${z}).`,
        remedy: 'Bake the navmesh again.',
      })
    })
    return mesh
  }

  #query(mesh: RawModule.NavMesh, search: Search): RawModule.NavMeshQuery {
    const query = this.#heap.own(new Raw.Module.NavMeshQuery(), destroyWrapper)
    query.init(mesh, SEARCH_NODES[search])
    return query
  }

  #buffer<List extends { resize(size: number): void }>(list: List, size: number): List {
    this.#heap.own(list).resize(size)
    return list
  }
}

/** These wrappers free what they wrap in `destroy`, and must then be freed themselves. */
function destroyWrapper(wrapper: { destroy(): void }): void {
  wrapper.destroy()
  Raw.destroy(wrapper)
}
