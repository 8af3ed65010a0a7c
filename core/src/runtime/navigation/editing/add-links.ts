import type { Vec3 } from '../../../space/index.ts'
import { cellOf, type OffMeshLink } from '../links.ts'
import type { NavMeshData } from '../navmesh-data.ts'
import { placeOfTile, Tile } from '../tile.ts'
import { LatestEdit } from './latest-edit.ts'
import { readParts, writeParts } from './tile-parts.ts'

/** The tile where a link starts holds its ways to both ends, and the way onto it. The other holds only a way onto it. */
const JOINS = { start: 3, end: 1 }

const edits = new LatestEdit<Uint8Array>()

/** A copy with more links, which must start in this tile, and with room for `arrivals` more to end in it. */
export function withLinks(tile: Tile, links: readonly OffMeshLink[], arrivals: number): Tile {
  const parts = readParts(tile)
  const joinRoom = parts.joinRoom + JOINS.start * links.length + JOINS.end * arrivals
  return writeParts({ ...parts, links: [...parts.links, ...links], joinRoom })
}

/** Puts each link into the tile where it starts. One that starts where there is no tile is left out. */
export function addLinks(data: NavMeshData, links: readonly OffMeshLink[]): NavMeshData {
  if (links.length === 0) return data
  const byCell = (endOf: (link: OffMeshLink) => Vec3): Map<string, OffMeshLink[]> => {
    const groups = new Map<string, OffMeshLink[]>()
    for (const link of links) {
      const { x, z } = cellOf(endOf(link), data.tileYards)
      if (!groups.get(`${x},${z}`)?.push(link)) groups.set(`${x},${z}`, [link])
    }
    return groups
  }
  const [starts, ends] = [byCell(({ from }) => from), byCell(({ to }) => to)]
  const tiles = data.tiles.map((bytes) => {
    const cell = placeOfTile(bytes).join()
    const [own, arrivals] = [starts.get(cell) ?? [], ends.get(cell)?.length ?? 0]
    if (own.length + arrivals === 0) return bytes
    return edits.of(bytes, [own, arrivals], () => withLinks(new Tile(bytes), own, arrivals).bytes)
  })
  return { ...data, tiles }
}
