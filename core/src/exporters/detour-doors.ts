// What a game needs to switch doors in stock Detour, and to tell the bake's links from others.
import {
  kindOf,
  linksIn,
  referenceOf,
  Tile,
  type Markup,
  type NavMeshData,
  type References,
} from '../runtime/navigation/index.ts'

/** Added to a polygon's own flags. They are high, since RecastDemo and the servers give the low ones meanings. */
const FLAGS = { door: 0x1000, closed: 0x2000, placedLink: 0x4000 }

/** The navmesh with `FLAGS` set. A filter that excludes nothing still passes every door. */
export function flagged(data: NavMeshData, doors: Markup['doors']): NavMeshData {
  const tiles = data.tiles.map((bytes) => new Tile(bytes.slice()))
  const raise = (tile: Tile, polygon: number, flags: number): void => {
    if (tile.isEnabled(polygon)) tile.setFlags(polygon, tile.flags(polygon) | flags)
  }
  for (const { id, polygons } of data.doors ?? []) {
    const flags = FLAGS.door | (isOpen(doors, id) ? 0 : FLAGS.closed)
    for (const [tile, polygon] of polygons) raise(tiles[tile]!, polygon, flags)
  }
  for (const tile of tiles) {
    linksIn(tile).forEach((link, index) => {
      if (kindOf(link) !== 'hand') raise(tile, tile.groundPolygonCount + index, FLAGS.placedLink)
    })
  }
  return { ...data, tiles: tiles.map(({ bytes }) => bytes) }
}

/** Each door with the references that its polygons have once the file is loaded. */
export function doorList(data: NavMeshData, doors: Markup['doors'], references?: References): object {
  const numbering = referenceOf(data, references)
  return {
    flags: FLAGS,
    doors: data.doors?.map(({ id, polygons }) => ({
      id,
      open: isOpen(doors, id),
      polygons: polygons.map(numbering),
    })),
  }
}

const isOpen = (doors: Markup['doors'], id: string): boolean =>
  doors.some((door) => door.id === id && door.open)
