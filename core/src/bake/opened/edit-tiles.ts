// Puts the project's links and blocked areas into finished tiles. It works in the file's own frame, so what a server
// is given is what Drover answers from, and every vertex that is not cut keeps its bits.
import { forAgent, type Project } from '../../project/index.ts'
import {
  cutTile,
  groundPolygons,
  inLocalFrame,
  linksOf,
  SERVERS,
  Tile,
  USER_IDS,
  WALK_FLAG,
  withLinks,
  type OffMeshLink,
} from '../../runtime/navigation/index.ts'
import { distance, toLocal, type Frame, type Vec3 } from '../../space/index.ts'
import { blocksOf, type Block } from './blocks.ts'
import type { LoadedWindow } from './window.ts'

interface EditedTiles {
  /** All of them, in the local frame. One that has not changed is the same object as before. */
  readonly tiles: readonly Uint8Array[]
  /** Those that have, as their files are to hold them, by their index. */
  readonly changed: ReadonlyMap<number, Uint8Array>
}

const ZERO: Vec3 = [0, 0, 0]
/** A tile stores a link's ends as 32-bit numbers. */
export const SAME_END_YARDS = 0.01

export function editTiles(opened: LoadedWindow, project: Project): EditedTiles {
  const { grid, stored, first, data } = opened
  const { worldUnitsPerYard } = project.world
  const frame: Frame = { ...project.world, origin: ZERO }
  const blocks = blocksOf(project, frame)
  const links = newLinksOf(opened, project, frame)
  const changed = new Map<number, Uint8Array>()

  const tiles = stored.map((tile, index) => {
    const [left, , back, right, , front] = tile.bounds.map((value) => value / worldUnitsPerYard)
    const isOver = (min: Vec3, max = min): boolean =>
      max[0] >= left! && min[0] < right! && max[2] >= back! && min[2] < front!
    const own = blocks.filter(({ bounds }) => isOver(bounds.min, bounds.max))
    const starting = links.filter(({ from }) => isOver(from))
    const arriving = links.filter(({ to, twoWay }) => twoWay && isOver(to)).length
    if (own.length + starting.length + arriving === 0) return data.tiles[index]!

    const inYards = tile.moved(ZERO, 1 / worldUnitsPerYard, ZERO)
    let edited = blocked(inYards, own)
    if (starting.length > 0 || arriving > spareJoinsOf(edited)) edited = withLinks(edited, starting, arriving)
    if (edited === inYards) return data.tiles[index]!

    const result = edited.moved(ZERO, worldUnitsPerYard, ZERO)
    changed.set(index, result.bytes)
    return inLocalFrame({ grid, tiles: [result] }, project.world, first).data.tiles[0]!
  })
  return { tiles, changed }
}

/** The same tile if it loses no ground. A polygon without flags passes no filter, on a server or here. */
function blocked(tile: Tile, blocks: readonly Block[]): Tile {
  if (blocks.every(({ isWalkable }) => isWalkable)) return tile
  const { tile: cut, inside } = cutTile(tile, blocks)
  const lost = new Set<number>()
  blocks.forEach((block, index) => {
    for (const polygon of inside[index]!) lost[block.isWalkable ? 'delete' : 'add'](polygon)
  })
  if (lost.size === 0) return tile
  const result = new Tile(cut.bytes.slice())
  for (const polygon of lost) result.disable(polygon)
  return result
}

/** Those that the tiles do not have already, as they do once an export has been opened again. */
function newLinksOf(
  { data, frame: local, baker }: LoadedWindow,
  project: Project,
  frame: Frame,
): OffMeshLink[] {
  const wanted = forAgent(project.links, project.agents[0]!.id)
  const present = wanted.length > 0 ? linksOf(data) : []
  const isAt = (end: Vec3, world: Vec3): boolean => distance(end, toLocal(local, world)) < SAME_END_YARDS
  // A generator gives a link every flag, which a fork that keeps bots off magma takes for magma.
  const { area, flag } = baker ? SERVERS[baker].marks[0] : { area: 0, flag: WALK_FLAG }
  return wanted
    .filter(
      ({ from, to, twoWay }) =>
        !present.some((link) => link.twoWay === twoWay && isAt(link.from, from) && isAt(link.to, to)),
    )
    .map(({ from, to, radiusYards, twoWay }) => ({
      from: toLocal(frame, from),
      to: toLocal(frame, to),
      radiusYards,
      twoWay,
      area,
      flags: flag,
      // A server could not join a far link.
      userId: baker ? 0 : USER_IDS.hand,
    }))
}

/**
 * The joins that a tile surely has room for, so that the tile where a link ends need not change. Detour keeps one for
 * each wall, which uses none, and three for each edge on the border, which uses four at most.
 */
function spareJoinsOf(tile: Tile): number {
  const edges = groundPolygons(tile).flatMap((polygon) =>
    tile.corners(polygon).map((_, edge) => tile.beyond(polygon, edge)),
  )
  return edges.reduce((spare, beyond) => spare + Number(beyond === 'nothing') - Number(beyond === 'tile'), 0)
}
