// RecastDemo's navmesh file: a 40-byte header, then each tile's reference, length and bytes, all little-endian.
import { DroverError } from '../problems/index.ts'
import { fromDetour, toDetour, type Frame, type Vec3, type World } from '../space/index.ts'
import { referenceBits, type NavMeshData } from './navmesh-data.ts'
import { Tile, TILE_HEADER_BYTES } from './tile.ts'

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
const TILE_PREFIX_BYTES = 8
const ZERO: Vec3 = [0, 0, 0]

/** The navmesh as a game loads it: in Detour's frame and in world units. */
export function writeDetourFile(data: NavMeshData, frame: Frame): Uint8Array {
  const bits = referenceBits(data)
  const origin = toDetour(frame.axes, frame.origin)
  const bytes = new Uint8Array(
    data.tiles.reduce((sum, tile) => sum + TILE_PREFIX_BYTES + tile.length, AT.tiles),
  )
  const view = new DataView(bytes.buffer)

  view.setUint32(0, MAGIC, true)
  view.setUint32(AT.version, VERSION, true)
  view.setUint32(AT.tileCount, data.tiles.length, true)
  origin.forEach((value, axis) => view.setFloat32(AT.origin + axis * 4, value, true))
  for (const side of [AT.tileWidth, AT.tileDepth])
    view.setFloat32(side, data.tileYards * frame.worldUnitsPerYard, true)
  view.setUint32(AT.maxTiles, 2 ** bits.tile, true)
  view.setUint32(AT.maxPolygons, 2 ** bits.polygon, true)

  let offset = AT.tiles
  data.tiles.forEach((tile, index) => {
    const firstSalt = 1 << (bits.tile + bits.polygon)
    view.setUint32(offset, firstSalt | (index << bits.polygon), true)
    view.setUint32(offset + 4, tile.length, true)
    bytes.set(new Tile(tile).moved(ZERO, frame.worldUnitsPerYard, origin).bytes, offset + TILE_PREFIX_BYTES)
    offset += TILE_PREFIX_BYTES + tile.length
  })
  return bytes
}

/** Checks every size and index first, since Detour accepts garbage. The result is in yards about the file's origin. */
export function readDetourFile(
  bytes: Uint8Array,
  world: World,
): { data: Omit<NavMeshData, 'areaCosts'>; frame: Frame } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const magic = bytes.length < AT.tiles ? undefined : view.getUint32(0, true)
  if (magic === TILE_CACHE_MAGIC) throw badFile('This is a Detour tile cache, not a navmesh.')
  if (magic !== MAGIC) throw badFile('This is not a Detour navmesh.')
  if (view.getUint32(AT.version, true) !== VERSION)
    throw badFile(`This navmesh is not of file version ${VERSION}.`)

  const float = (offset: number): number => view.getFloat32(offset, true)
  const origin: Vec3 = [float(AT.origin), float(AT.origin + 4), float(AT.origin + 8)]
  const tileCount = view.getUint32(AT.tileCount, true)
  if (!origin.every(Number.isFinite) || !(float(AT.tileWidth) > 0))
    throw badFile("This navmesh's header is damaged.")
  if (tileCount === 0) throw badFile('This navmesh has no tiles.')

  const tiles: Uint8Array[] = []
  for (let offset = AT.tiles; tiles.length < tileCount;) {
    const start = offset + TILE_PREFIX_BYTES
    offset = start + (start <= bytes.length ? view.getUint32(start - 4, true) : 0)
    const name = `Tile ${tiles.length + 1} of ${tileCount}`
    if (offset > bytes.length || offset - start < TILE_HEADER_BYTES) throw badFile(`${name} is cut short.`)
    const tile = new Tile(new Uint8Array(bytes.subarray(start, offset)))
    const fault = tile.fault()
    if (fault) throw badFile(`${name} ${fault}.`)
    tiles.push(tile.moved(origin, 1 / world.worldUnitsPerYard, ZERO).bytes)
  }

  const { worldUnitsPerYard, axes } = world
  const data = { tiles, tileYards: float(AT.tileWidth) / worldUnitsPerYard }
  return { data, frame: { worldUnitsPerYard, axes, origin: fromDetour(axes, origin) } }
}

function badFile(message: string): DroverError {
  return new DroverError({
    code: 'bad-navmesh',
    message,
    remedy: 'Export it again with drover export --format detour.',
  })
}
