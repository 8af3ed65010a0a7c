// Stock Detour looks for a link's end only in the tiles that touch its start's. So a file for it has one more tile, in
// a layer of its own, in each cell that a longer link passes: a relay, with a speck of ground for the link to end on
// and a hop from there to the next cell's. Every speck lies beside the link's true end, and not in its tile's cell.
// So the path is as long as the link, no query finds ground on the way, and the baked tiles stay as they are.
import { add, type Vec3 } from '../../../space/index.ts'
import { cellOf, cellsBetween, isFar, linksIn, type Cell, type OffMeshLink } from '../links.ts'
import type { NavMeshData } from '../navmesh-data.ts'
import { viewOf } from '../stored-tiles.ts'
import { Tile } from '../tile.ts'
import { sideToward, writeParts } from './tile-parts.ts'

/** "DRRL", as a relay's `userId`. */
const RELAY_ID = 0x4452524c
const HEADER = { layer: 16, userId: 20 }
/** Specks take turns between two places this far apart, since Detour's crowd cannot take a hop of no length. */
const HOP_YARDS = 0.02
const SPECK: readonly Vec3[] = [
  [-0.008, 0, -0.008],
  [0, 0, 0.008],
  [0.008, 0, -0.008],
]
/** One triangle, all of whose edges are outline. */
const SPECK_DETAIL = [0, 1, 2, 0b010101]
const JOINS_PER_HOP = 8

type Hop = OffMeshLink & { readonly side: number }

export const isRelay = ({ bytes }: Tile): boolean => viewOf(bytes).getUint32(HEADER.userId, true) === RELAY_ID

/** The tiles to add, for stock Detour to join each far link. */
export function relaysOf({ tiles: stored, tileYards }: NavMeshData): Uint8Array[] {
  const tiles = stored.map((bytes) => new Tile(bytes))
  const relays = new Map<string, { cell: Cell; source: Tile; hops: Hop[] }>()
  const cells = new Set(tiles.map(({ x, z }) => `${x},${z}`))
  for (const source of tiles) {
    for (const link of linksIn(source).filter((each) => isFar(each, source, tileYards))) {
      const end = cellOf(link.to, tileYards)
      // A mistyped end could be any number of cells away.
      if (!cells.has(`${end.x},${end.z}`)) continue
      for (const { cell, hop } of hopsOf(link, source, end)) {
        const key = `${cell.x},${cell.z}`
        if (!relays.get(key)?.hops.push(hop)) relays.set(key, { cell, source, hops: [hop] })
      }
    }
  }
  const layer = 1 + tiles.reduce((highest, tile) => Math.max(highest, tile.layer), 0)
  return [...relays.values()].map(({ cell, source, hops }) => {
    const relay = relayOf(source, hops)
    const heights = hops.map(({ from }) => from[1])
    relay.renumber(cell.x, cell.z)
    relay.bounds.set([cell.x * tileYards, Math.min(...heights), cell.z * tileYards])
    relay.bounds.set([(cell.x + 1) * tileYards, Math.max(...heights), (cell.z + 1) * tileYards], 3)
    viewOf(relay.bytes).setInt32(HEADER.layer, layer, true)
    viewOf(relay.bytes).setUint32(HEADER.userId, RELAY_ID, true)
    return relay.bytes
  })
}

/** The first cell is the one in which Detour looks for the link's own end. */
function* hopsOf(link: OffMeshLink, start: Cell, end: Cell): Generator<{ cell: Cell; hop: Hop }> {
  const after = ({ x, z }: Cell): Cell => ({ x: x + Math.sign(end.x - x), z: z + Math.sign(end.z - z) })
  // By the cells still to go, so that links to one place agree on their specks.
  const speck = (left: number): Vec3 => add(link.to, [HOP_YARDS * (2 - (left % 2)), 0, 0])
  for (let cell = after(start), left; (left = cellsBetween(cell, end)) > 0; cell = after(cell)) {
    const ends = left > 1 ? { to: speck(left - 1), radiusYards: HOP_YARDS } : {}
    yield {
      cell,
      hop: { ...link, from: speck(left), ...ends, side: sideToward(end.x - cell.x, end.z - cell.z) },
    }
  }
}

/** It has no search tree, because Detour would clamp a search of one to the tile's bounds. */
function relayOf(source: Tile, hops: readonly Hop[]): Tile {
  return writeParts({
    source,
    vertices: hops.flatMap(({ from }) => SPECK.map((corner) => add(from, corner))),
    polygons: hops.map(({ flags, area }, index) => ({
      corners: [3 * index, 3 * index + 1, 3 * index + 2],
      neighbours: [0, 0, 0],
      flags,
      area,
      detailVertices: [],
      detailTriangles: SPECK_DETAIL,
    })),
    links: hops,
    nodes: new Uint8Array(0),
    joinRoom: JOINS_PER_HOP * hops.length,
  })
}
