// The navmesh of TrinityCore and AzerothCore: a .mmap with the grid, and beside it a .mmtile for each tile.
import {
  GRID_BYTES,
  readGrid,
  readTile,
  refusalOf,
  viewOf,
  DETOUR_VERSION,
  placeOfTile,
  Tile,
  TILE_HEADER_BYTES,
  type Grid,
} from '../../runtime/navigation/index.ts'

const MAGIC = 0x4d4d4150
/** TrinityCore's master branch puts a magic and a version before the grid, and a count of links after it. */
const LONG_MMAP = { gridAt: 8, leastBytes: 40 }
const TILE = { detourVersionAt: 4, lengthAt: 12, headerBytes: [20, 56] }
/** "DROV", as the Detour tile's `userId`, which the servers leave at 0 and never read. */
const MARK = { at: 20, value: 0x564f5244 }
const REMEDY = "Copy it again from the server's mmaps folder, or run the server's generator again."

export const isMmap = (file: string): boolean => /\.mmap$/i.test(file)

/** The gx and gy in the name of one of a .mmap's tiles. Undefined for any other file. */
export function gridCellOf(mmapName: string, tileName: string): [gx: number, gy: number] | undefined {
  const stem = mmapName.replace(/\.mmap$/i, '')
  if (!tileName.startsWith(stem)) return undefined
  const rest = tileName.slice(stem.length)
  const match = /^(\d\d)(\d\d)\.mmtile$/i.exec(rest) ?? /^_(\d+)_(\d+)\.mmtile$/i.exec(rest)
  return match ? [Number(match[1]), Number(match[2])] : undefined
}

export function readMmap(bytes: Uint8Array, file: string): Grid {
  const refuse = refusalOf(file, REMEDY)
  const isLong = bytes.length >= 4 && viewOf(bytes).getUint32(0, true) === MAGIC
  if (bytes.length < (isLong ? LONG_MMAP.leastBytes : GRID_BYTES)) throw refuse('This .mmap is cut short.')
  if (!isLong && bytes.length > GRID_BYTES) throw refuse("This is not a server's .mmap.")
  const { origin, ...sides } = readGrid(bytes, isLong ? LONG_MMAP.gridAt : 0, refuse)
  // The generators leave a placeholder for the origin's height, which Detour never reads.
  return { ...sides, origin: [origin[0], 0, origin[2]] }
}

const refusalOfTile = (file: string) => (fault: string) => refusalOf(file, REMEDY)(`This tile ${fault}`)

export const readMmtile = (bytes: Uint8Array, file: string, grid: Grid): Tile =>
  readTile(blobOf(bytes, file), grid, refusalOfTile(file))

/** Its x and z in the grid, without the cost of checking its polygons. */
export const placeOfMmtile = (bytes: Uint8Array, file: string): [x: number, z: number] =>
  placeOfTile(blobOf(bytes, file))

/** The file with another tile in it. Its header stays but for the length, and its links keep their size. */
export function rewrittenMmtile(original: Uint8Array, file: string, tile: Tile): Uint8Array {
  const old = blobOf(original, file)
  const blob = Tile.withEitherLinks(old).bytes.length < old.length ? tile.withWideLinks() : tile.bytes
  const headerBytes = original.length - old.length
  const bytes = new Uint8Array(headerBytes + blob.length)
  bytes.set(original.subarray(0, headerBytes))
  bytes.set(blob, headerBytes)
  viewOf(bytes).setUint32(TILE.lengthAt, blob.length, true)
  viewOf(bytes).setUint32(headerBytes + MARK.at, MARK.value, true)
  return bytes
}

/** Whether this is a file of `rewrittenMmtile`'s, which can be made again and so may be replaced. */
export function isRewritten(bytes: Uint8Array): boolean {
  if (bytes.length < TILE.lengthAt + 4) return false
  const at = bytes.length - viewOf(bytes).getUint32(TILE.lengthAt, true) + MARK.at
  return at >= 0 && at + 4 <= bytes.length && viewOf(bytes).getUint32(at, true) === MARK.value
}

/** The Detour tile that follows the server's header. */
function blobOf(bytes: Uint8Array, file: string): Uint8Array {
  const refuse = refusalOfTile(file)
  const view = viewOf(bytes)
  if (bytes.length < Math.min(...TILE.headerBytes)) throw refuse('is cut short.')
  if (view.getUint32(0, true) !== MAGIC) throw refuse("is not a server's .mmtile.")
  const version = view.getUint32(TILE.detourVersionAt, true)
  if (version !== DETOUR_VERSION) throw refuse(`has Detour version ${version}, not ${DETOUR_VERSION}.`)

  // The header has grown before, so its length is whatever the tile leaves.
  const start = bytes.length - view.getUint32(TILE.lengthAt, true)
  const startsTile = (offset: number): boolean =>
    String.fromCharCode(...bytes.subarray(offset, offset + 4)) === 'VAND'
  if (bytes.length - start < TILE_HEADER_BYTES) throw refuse('is cut short.')
  if (start >= Math.min(...TILE.headerBytes) && startsTile(start)) return bytes.subarray(start)
  const header = TILE.headerBytes.find(startsTile) ?? Math.min(...TILE.headerBytes)
  throw refuse(start < header ? 'is cut short.' : 'does not hold the Detour tile that its header promises.')
}
