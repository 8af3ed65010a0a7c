// RecastDemo's navmesh file: a 40-byte header, then each tile's reference, length and bytes, all little-endian.
import { toDetour, type Frame, type World } from '../../space/index.ts'
import { isRelay, relaysOf } from './editing/relays.ts'
import { referenceBits, type NavMeshData, type PolygonPlace } from './navmesh-data.ts'
import {
  inLocalFrame,
  readGrid,
  readTile,
  refusalOf,
  requireOneGrid,
  viewOf,
  type LocalNavMesh,
  type StoredNavMesh,
} from './stored-tiles.ts'
import { Tile, TILE_MAGIC } from './tile.ts'

const MAGIC = 0x4d534554
const TILE_CACHE_MAGIC = 0x54534554
const VERSION = 1
const AT = {
  version: 4,
  tileCount: 8,
  origin: 12,
  tileWidth: 24,
  tileDepth: 28,
  maxTiles: 32,
  maxPolygons: 36,
  tiles: 40,
}

/** What comes before each tile, by the bits in a reference: the reference, the tile's length, and any padding. */
const PREFIX = { 32: { lengthAt: 4, bytes: 8 }, 64: { lengthAt: 8, bytes: 16 } }
/**
 * A 64-bit build has its split compiled in, and refuses a tile whose reference is split another way. TrinityCore and
 * AzerothCore have changed Detour's own. The salt takes the bits that are left.
 */
const WIDE_BITS = { 64: { tile: 21, polygon: 31 }, '64-stock': { tile: 28, polygon: 20 } }

export type References = 32 | keyof typeof WIDE_BITS

/** Gives the reference that a polygon has in the file, and so in a game that loads each tile under its own. */
export function referenceOf(data: NavMeshData, references: References = 32): (place: PolygonPlace) => number {
  const split =
    references === 32 ? referenceBits({ tiles: [...data.tiles, ...relaysOf(data)] }) : WIDE_BITS[references]
  const firstSalt = 2 ** (split.tile + split.polygon)
  return ([tile, polygon]) => firstSalt + tile * 2 ** split.polygon + polygon
}

/** The navmesh as a game loads it: in Detour's frame and in world units. */
export function writeDetourFile(data: NavMeshData, frame: Frame, references: References = 32): Uint8Array {
  const local = [...data.tiles, ...relaysOf(data)]
  const bits = referenceBits({ tiles: local })
  const size = references === 32 ? 32 : 64
  const numbering = referenceOf(data, references)
  const origin = toDetour(frame.axes, frame.origin)
  const prefix = PREFIX[size]
  const tiles = local
    .map((tile) => new Tile(tile).moved([0, 0, 0], frame.worldUnitsPerYard, origin))
    .map((tile) => (size === 64 ? tile.withWideLinks() : tile.bytes))
  const bytes = new Uint8Array(tiles.reduce((sum, tile) => sum + prefix.bytes + tile.length, AT.tiles))
  const view = viewOf(bytes)

  view.setUint32(0, MAGIC, true)
  view.setUint32(AT.version, VERSION, true)
  view.setUint32(AT.tileCount, tiles.length, true)
  origin.forEach((value, axis) => view.setFloat32(AT.origin + axis * 4, value, true))
  for (const side of [AT.tileWidth, AT.tileDepth])
    view.setFloat32(side, data.tileYards * frame.worldUnitsPerYard, true)
  view.setUint32(AT.maxTiles, 2 ** bits.tile, true)
  view.setUint32(AT.maxPolygons, 2 ** bits.polygon, true)

  let offset = AT.tiles
  tiles.forEach((tile, index) => {
    const reference = numbering([index, 0])
    if (size === 64) view.setBigUint64(offset, BigInt(reference), true)
    else view.setUint32(offset, reference, true)
    view.setUint32(offset + prefix.lengthAt, tile.length, true)
    bytes.set(tile, offset + prefix.bytes)
    offset += prefix.bytes + tile.length
  })
  return bytes
}

/** The result is in yards about the file's origin. */
export function readDetourFile(bytes: Uint8Array, world: World): LocalNavMesh {
  return inLocalFrame(readStoredTiles(bytes), world)
}

/** Takes any kind of reference, since tiles are numbered afresh. It checks every size and index, since Detour accepts garbage. */
export function readStoredTiles(bytes: Uint8Array, file?: string): StoredNavMesh {
  const refuse = refusalOf(
    file,
    'Use a whole navmesh from RecastDemo, or from drover export --format detour.',
  )
  const word = (offset: number): number | undefined =>
    offset + 4 <= bytes.length ? viewOf(bytes).getUint32(offset, true) : undefined
  if (word(0) === TILE_CACHE_MAGIC) throw refuse('This is a Detour tile cache, not a navmesh.')
  if (word(0) !== MAGIC) throw refuse('This is not a Detour navmesh.')
  if (bytes.length < AT.tiles) throw refuse("This navmesh's header is cut short.")
  if (word(AT.version) !== VERSION)
    throw refuse(`This navmesh has file version ${word(AT.version)!}, not ${VERSION}.`)

  const grid = readGrid(bytes, AT.origin, refuse)
  const tileCount = word(AT.tileCount)!
  if (tileCount === 0) throw refuse('This navmesh has no tiles.')

  // Nothing says which size a file has, but for where its first tile starts.
  const isWide =
    word(AT.tiles + PREFIX[32].bytes) !== TILE_MAGIC && word(AT.tiles + PREFIX[64].bytes) === TILE_MAGIC
  const prefix = PREFIX[isWide ? 64 : 32]
  const tiles: Tile[] = []
  for (let offset = AT.tiles; tiles.length < tileCount;) {
    const name = `Tile ${tiles.length + 1} of ${tileCount}`
    const start = offset + prefix.bytes
    offset = start + (word(offset + prefix.lengthAt) ?? 0)
    if (offset > bytes.length) throw refuse(`${name} is cut short.`)
    tiles.push(readTile(bytes.subarray(start, offset), grid, (fault) => refuse(`${name} ${fault}`)))
  }
  requireOneGrid({ grid, tiles }, refuse)
  return { grid, tiles: tiles.filter((tile) => !isRelay(tile)) }
}
