import { DroverError, figure } from '../../problems/index.ts'
import type { ServerRules } from './server/rules.ts'
import { polygonCountOf } from './tile.ts'

/** The index of a tile, and of a polygon in it. */
export type PolygonPlace = readonly [tile: number, polygon: number]

/** A navmesh in the local frame, as plain data. Tile (0, 0) has its corner at the origin. */
export interface NavMeshData {
  readonly tileYards: number
  /** Detour tiles. Their order fixes every polygon reference, so a bake lists them in grid order. */
  readonly tiles: readonly Uint8Array[]
  /** By area id. An area that is left out costs 1. */
  readonly areaCosts: readonly number[]
  /** Set once doors have been cut into the tiles. */
  readonly doors?: readonly { readonly id: string; readonly polygons: readonly PolygonPlace[] }[] | undefined
  /** Set for a server's tiles, whose paths are then found as that server finds them. */
  readonly server?: ServerRules | undefined
  /** Set for a navmesh that was baked elsewhere: what a player walks up, which may be less than the navmesh allows. */
  readonly player?: { readonly slopeDegrees: number; readonly climbYards: number } | undefined
}

/** A 32-bit reference has this many bits for its tile and its polygon together. */
const REFERENCE_BITS = 22

export interface ReferenceBits {
  readonly tile: number
  readonly polygon: number
}

const tileBitsFor = (tiles: number): number => (tiles > 1 ? 32 - Math.clz32(tiles - 1) : 0)

/** Whether tiles with these numbers of polygons can all be loaded at once. */
export const fitsReferences = (polygonCounts: readonly number[]): boolean =>
  polygonCounts.every((count) => count <= 2 ** (REFERENCE_BITS - tileBitsFor(polygonCounts.length)))

/** Splits the bits so that every tile and polygon has a reference. Detour would drop the excess without a word. */
export function referenceBits({ tiles }: Pick<NavMeshData, 'tiles'>): ReferenceBits {
  const tile = tileBitsFor(tiles.length)
  const polygon = REFERENCE_BITS - tile
  const most = tiles.reduce((largest, bytes) => Math.max(largest, polygonCountOf(bytes)), 0)
  if (most <= 2 ** polygon) return { tile, polygon }
  throw new DroverError({
    code: 'tile-budget',
    message: `With ${figure(tiles.length)} tiles Detour can number ${figure(2 ** polygon)} polygons in each, and one has ${figure(most)}.`,
    remedy: 'Raise bake.tileCells or bake.cellSizeYards, or bake part of the map with bake.bounds.',
  })
}
