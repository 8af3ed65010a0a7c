// Detour looks for a link's end only in the tiles that touch its start's. Once it has joined all that it can, the
// ends of longer links are joined here, just as it would have done it. A file for stock Detour has relays instead.
import { groundDistance } from '../../space/index.ts'
import type { Detour } from './detour.ts'
import { isFar, linksIn } from './links.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { viewOf } from './stored-tiles.ts'
import { POLYGON, Tile } from './tile.ts'

/** Offsets into Detour's `dtLink`. */
const JOIN = { next: 4, edge: 8, side: 9, bytes: 12 }
const FAR_END = 1
const NONE = 0xff

export function joinFarLinks({ tiles, tileYards }: NavMeshData, detour: Detour): void {
  tiles.forEach((bytes, tileIndex) => {
    const stored = new Tile(bytes)
    linksIn(stored).forEach((link, place) => {
      if (!isFar(link, stored, tileYards)) return
      const index = stored.groundPolygonCount + place
      const end = detour.nearest(link.to, [link.radiusYards, stored.agentSizes[2]!, link.radiusYards])
      const tile = detour.liveTile(tileIndex)
      const isBased = tile.links(index).length > 0
      if (!isBased || !end || groundDistance(end.position, link.to) > link.radiusYards) return

      tile.vertices.set(end.position, 3 * (tile.count('vertices') - 2 * (tile.count('polygons') - index) + 1))
      join(tile, index, end.polygon, FAR_END)
      if (!link.twoWay) return
      const [endTile, endIndex] = detour.placeOf(end.polygon)
      join(detour.liveTile(endTile), endIndex, detour.tileReferences[tileIndex]! + index, NONE)
    })
  })
}

/** Detour hands out a tile's joins in order, and no tile is added after this, so the first unused one is free. */
function join(tile: Tile, polygon: number, reference: number, edge: number): void {
  let slot = 0
  for (let each = 0; each < tile.count('polygons'); each++) slot += tile.links(each).length
  if (slot === tile.count('links')) return
  const [joins, polygons] = [viewOf(tile.section('links')), viewOf(tile.section('polygons'))]
  const at = slot * JOIN.bytes
  joins.setUint32(at, reference, true)
  joins.setUint32(at + JOIN.next, polygons.getUint32(polygon * POLYGON.bytes, true), true)
  joins.setUint8(at + JOIN.edge, edge)
  joins.setUint8(at + JOIN.side, NONE)
  polygons.setUint32(polygon * POLYGON.bytes, slot, true)
}
