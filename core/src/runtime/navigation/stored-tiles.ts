// What every navmesh file has in common: a grid, and Detour tiles with links of either size.
import { DroverError } from '../../problems/index.ts'
import { fromDetour, type Frame, type Vec3, type World } from '../../space/index.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { Tile, TILE_HEADER_BYTES } from './tile.ts'

export const GRID_BYTES = 28

/** In Detour's frame and the file's units. */
export interface Grid {
  readonly origin: Vec3
  readonly tileWidth: number
  readonly tileDepth: number
}

/** A navmesh as its file has it, with every tile checked and given 32-bit links. */
export interface StoredNavMesh {
  readonly grid: Grid
  readonly tiles: readonly Tile[]
}

export interface LocalNavMesh {
  readonly data: Omit<NavMeshData, 'areaCosts'>
  readonly frame: Frame
}

export type Refuse = (message: string) => DroverError

export const refusalOf =
  (file: string | undefined, remedy: string): Refuse =>
  (message) =>
    new DroverError({ code: 'bad-navmesh', file, message, remedy })

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** Detour's `dtNavMeshParams`. Its limits on tiles and polygons are left behind: a server's do not fit 32 bits. */
export function readGrid(bytes: Uint8Array, offset: number, refuse: Refuse): Grid {
  const float = (word: number): number => viewOf(bytes).getFloat32(offset + word * 4, true)
  const grid: Grid = { origin: [float(0), float(1), float(2)], tileWidth: float(3), tileDepth: float(4) }
  const sides = [grid.tileWidth, grid.tileDepth]
  if (![...grid.origin, ...sides].every(Number.isFinite) || sides.some((side) => side <= 0))
    throw refuse("This navmesh's header is damaged.")
  return grid
}

/** `refuse` is given what is wrong as the end of a sentence about the tile. */
export function readTile(bytes: Uint8Array, grid: Grid, refuse: Refuse): Tile {
  if (bytes.length < TILE_HEADER_BYTES) throw refuse('is cut short.')
  const tile = Tile.withEitherLinks(bytes)
  const fault = tile.fault()
  if (fault) throw refuse(`${fault}.`)

  const [minX, , minZ, maxX, , maxZ] = tile.bounds
  const x = Math.floor(((minX! + maxX!) / 2 - grid.origin[0]) / grid.tileWidth)
  const z = Math.floor(((minZ! + maxZ!) / 2 - grid.origin[2]) / grid.tileDepth)
  if (x === tile.x && z === tile.z) return tile
  throw refuse(
    `is numbered (${tile.x}, ${tile.z}) but lies at (${x}, ${z}) of this grid, so it belongs to another.`,
  )
}

/** Faults that no single tile shows. */
export function requireOneGrid({ grid, tiles }: StoredNavMesh, refuse: Refuse): void {
  if (!tiles.some((tile) => tile.groundPolygonCount > 0)) throw refuse('This navmesh has no polygons.')
  if (tiles.length > 1 && Math.abs(grid.tileWidth / grid.tileDepth - 1) > 1e-6)
    throw refuse('Its tiles are not square.')
  const places = new Set<string>()
  for (const { x, z, layer } of tiles) {
    if (places.has(`${x},${z},${layer}`)) throw refuse(`It has tile (${x}, ${z}) twice.`)
    places.add(`${x},${z},${layer}`)
  }
}

/** In yards about the corner of tile `first`, which becomes tile (0, 0). */
export function inLocalFrame(
  { grid, tiles }: StoredNavMesh,
  { worldUnitsPerYard, axes }: World,
  first = { x: 0, z: 0 },
): LocalNavMesh {
  // An untiled navmesh is one tile of any shape.
  const side = Math.max(grid.tileWidth, grid.tileDepth)
  const [x, y, z] = grid.origin
  const origin: Vec3 = [x + first.x * side, y, z + first.z * side]
  const local = tiles.map((tile) => {
    const moved = tile.moved(origin, 1 / worldUnitsPerYard, [0, 0, 0])
    moved.renumber(tile.x - first.x, tile.z - first.z)
    return moved.bytes
  })
  return {
    data: { tiles: local, tileYards: side / worldUnitsPerYard },
    frame: { worldUnitsPerYard, axes, origin: fromDetour(axes, origin) },
  }
}
