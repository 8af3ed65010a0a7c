// The navmesh of TrinityCore and AzerothCore: a .mmap with the grid, and beside it a .mmtile for each tile.
import {
  GRID_BYTES,
  readGrid,
  readTile,
  refusalOf,
  viewOf,
  DETOUR_VERSION,
  type Grid,
  type Tile,
} from '../../runtime/navigation/index.ts'

const MAGIC = 0x4d4d4150
/** TrinityCore's master branch puts a magic and a version before the grid, and a count of links after it. */
const LONG_MMAP = { gridAt: 8, leastBytes: 40 }
const TILE = { detourVersionAt: 4, lengthAt: 12, headerBytes: [20, 56] }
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

export function readMmtile(bytes: Uint8Array, file: string, grid: Grid): Tile {
  const refuse = (fault: string) => refusalOf(file, REMEDY)(`This tile ${fault}`)
  const view = viewOf(bytes)
  if (bytes.length < Math.min(...TILE.headerBytes)) throw refuse('is cut short.')
  if (view.getUint32(0, true) !== MAGIC) throw refuse("is not a server's .mmtile.")
  const version = view.getUint32(TILE.detourVersionAt, true)
  if (version !== DETOUR_VERSION) throw refuse(`has Detour version ${version}, not ${DETOUR_VERSION}.`)

  // The header has grown before, so its length is whatever the tile leaves.
  const start = bytes.length - view.getUint32(TILE.lengthAt, true)
  const startsTile = (offset: number): boolean =>
    String.fromCharCode(...bytes.subarray(offset, offset + 4)) === 'VAND'
  if (start >= Math.min(...TILE.headerBytes) && startsTile(start))
    return readTile(bytes.subarray(start), grid, refuse)
  const header = TILE.headerBytes.find(startsTile) ?? Math.min(...TILE.headerBytes)
  throw refuse(start < header ? 'is cut short.' : 'does not hold the Detour tile that its header promises.')
}
