// Off-mesh links as a tile stores them.
import { vertexAt, type Vec3 } from '../../space/index.ts'
import type { NavMeshData } from './navmesh-data.ts'
import { viewOf } from './stored-tiles.ts'
import { Tile } from './tile.ts'

/** A drop and a jump are placed by the bake. */
export type LinkKind = 'hand' | 'drop' | 'jump'

export interface OffMeshLink {
  readonly from: Vec3
  readonly to: Vec3
  /** How far each end may lie from the navmesh. */
  readonly radiusYards: number
  readonly twoWay: boolean
  readonly area: number
  /** Those of its polygon. */
  readonly flags: number
  /** See `USER_IDS`. */
  readonly userId: number
}

/**
 * What Drover writes as a link's `userId`: "DR" and a number. Only such a link is joined to a tile that does not touch
 * its own, since a navmesh that was baked elsewhere must stay what its own game finds. A short link by hand has 0.
 */
export const USER_IDS: Readonly<Record<LinkKind, number>> = {
  hand: 0x44520001,
  drop: 0x44520002,
  jump: 0x44520003,
}

export const WALK_FLAG = 1

/** Offsets into Detour's `dtOffMeshConnection`. */
export const CONNECTION = { radius: 24, polygon: 28, twoWay: 30, side: 31, userId: 32, bytes: 36 }

export const kindOf = ({ userId }: Pick<OffMeshLink, 'userId'>): LinkKind =>
  userId === USER_IDS.drop ? 'drop' : userId === USER_IDS.jump ? 'jump' : 'hand'

/** The link that one of a tile's polygons stands for, with its ends as they were given. */
export function linkAt(tile: Tile, polygon: number): OffMeshLink {
  const at = (polygon - tile.groundPolygonCount) * CONNECTION.bytes
  const view = viewOf(tile.section('offMeshLinks'))
  const ends = Array.from({ length: 6 }, (_, word) => view.getFloat32(at + 4 * word, true))
  return {
    from: vertexAt(ends, 0),
    to: vertexAt(ends, 1),
    radiusYards: view.getFloat32(at + CONNECTION.radius, true),
    twoWay: view.getUint8(at + CONNECTION.twoWay) !== 0,
    area: tile.area(polygon),
    flags: tile.flags(polygon),
    userId: view.getUint32(at + CONNECTION.userId, true),
  }
}

/** Those that start in the tile, in the order of their polygons. */
export const linksIn = (tile: Tile): OffMeshLink[] =>
  Array.from({ length: tile.count('offMeshLinks') }, (_, link) =>
    linkAt(tile, tile.groundPolygonCount + link),
  )

/** Those that pruning has left. */
export const linksOf = ({ tiles }: Pick<NavMeshData, 'tiles'>): OffMeshLink[] =>
  tiles.flatMap((bytes) => linksIn(new Tile(bytes)).filter(({ flags }) => flags !== 0))

/** A place in the grid of tiles. */
export interface Cell {
  readonly x: number
  readonly z: number
}

export const cellOf = ([x, , z]: Vec3, tileYards: number): Cell => ({
  x: Math.floor(x / tileYards) + 0,
  z: Math.floor(z / tileYards) + 0,
})

export const cellsBetween = (a: Cell, b: Cell): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z))

/** Whether it is one of Drover's, and ends beyond the tiles in which Detour itself looks for an end. */
export const isFar = ({ to, flags, userId }: OffMeshLink, start: Cell, tileYards: number): boolean =>
  flags !== 0 && Object.values(USER_IDS).includes(userId) && cellsBetween(start, cellOf(to, tileYards)) > 1
