// A navmesh of our own, written as the servers' generators write theirs.
import {
  SERVERS,
  Tile,
  type NavMeshData,
  type ServerName,
  type Terrain,
} from '../runtime/navigation/index.ts'
import type { Vec3 } from '../space/index.ts'

export interface ServerLayout {
  /** Whose area ids and flags the polygons get. Left out, they keep ours. */
  readonly server?: ServerName
  /** What each of the project's areas stands for, in order. */
  readonly terrains?: readonly Terrain[]
  /** 20, or 56 from AzerothCore's version 17. */
  readonly headerBytes?: number
  /** TrinityCore's master branch has a longer .mmap, and other names. */
  readonly isMaster?: boolean
  /** Where the local origin lies, in Detour's frame. */
  readonly origin?: Vec3
  /** The grid's own origin lies this many tiles before that, along both axes. */
  readonly tilesBefore?: number
}

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer)

/** By name. Tile (x, z) is named gx = 40 − z, gy = 40 − x. */
export function serverFiles(data: NavMeshData, layout: ServerLayout = {}): Record<string, Buffer> {
  const { headerBytes = 20, isMaster = false, origin = [0, 0, 0], tilesBefore = 0 } = layout
  const side = data.tileYards
  const corner = [origin[0] - tilesBefore * side, 1.17549435e-38, origin[2] - tilesBefore * side]
  const grid = Buffer.concat([
    Buffer.from(Float32Array.from([...corner, side, side]).buffer),
    words(data.tiles.length, 2 ** 31),
  ])
  const magic = Buffer.from('PAMM')
  const files: Record<string, Buffer> = isMaster
    ? { '0529.mmap': Buffer.concat([magic, words(16), grid, words(0)]) }
    : { '529.mmap': grid }

  for (const bytes of data.tiles) {
    const tile = new Tile(bytes).moved([0, 0, 0], 1, origin)
    const [gx, gy] = [40 - tile.z, 40 - tile.x].map((value) => String(value).padStart(2, '0'))
    tile.renumber(tile.x + tilesBefore, tile.z + tilesBefore)
    if (layout.server) mark(tile, layout.server, layout.terrains ?? [])
    const blob = tile.withWideLinks()
    const header = Buffer.concat([magic, words(7, headerBytes === 20 ? 15 : 19, blob.length, 1)], headerBytes)
    files[isMaster ? `0529_${gx}_${gy}.mmtile` : `529${gx}${gy}.mmtile`] = Buffer.concat([header, blob])
  }
  return files
}

function mark(tile: Tile, server: ServerName, terrains: readonly Terrain[]): void {
  const polygons = tile.section('polygons')
  for (let polygon = 0; polygon < tile.groundPolygonCount; polygon++) {
    const wanted = ['ground', ...terrains][tile.area(polygon)]
    const { area, flag } = SERVERS[server].marks.find(({ terrain }) => terrain === wanted)!
    polygons[32 * polygon + 28] = flag
    polygons[32 * polygon + 31] = area
  }
}
