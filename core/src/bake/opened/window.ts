// The tiles of an opened navmesh that are worked on.
import { DroverError, figure } from '../../problems/index.ts'
import { PROJECT_FILE, type TileWindow } from '../../project/index.ts'
import {
  cellOf,
  fitsReferences,
  inLocalFrame,
  placeOfTile,
  refusalOf,
  requireOneGrid,
  type Grid,
  type LocalNavMesh,
  type ServerName,
  type Tile,
} from '../../runtime/navigation/index.ts'
import { boundsOf, mapBounds, toDetour, type Bounds, type Vec3, type World } from '../../space/index.ts'
import { isMmap } from './mmap-files.ts'
import { entriesIn, extentOf, loadAll, polygonCounts, windowText, type TileCatalogue } from './opened.ts'
import { serverOfTiles } from './server.ts'

/** Farther than this from the file's origin, tiles are counted from a nearer one, to keep 32-bit positions fine. */
const NEAR_ORIGIN_YARDS = 1000

export interface LoadedWindow extends LocalNavMesh {
  readonly grid: Grid
  /** Each of `data.tiles` as its file has it: in Detour's frame and the file's units. */
  readonly stored: readonly Tile[]
  /** The tile that is (0, 0) in the local frame. */
  readonly first: { readonly x: number; readonly z: number }
  /** The name of each tile's file. A .bin has none. */
  readonly tileFiles: readonly string[]
  /** The server that baked a .mmap. */
  readonly baker: ServerName | undefined
}

/** In world coordinates. */
export interface Surroundings {
  readonly region: Bounds
  /** The region, and all the ground that may be asked about from inside it. */
  readonly reach: Bounds
}

/** With `near`, only the tiles under or over its reach are loaded, in the whole window's frame. */
export async function loadWindow(
  catalogue: TileCatalogue,
  window: TileWindow | undefined,
  world: World,
  near?: Surroundings,
): Promise<LoadedWindow> {
  const { file, grid } = catalogue
  const refuseWindow = (message: string): DroverError =>
    new DroverError({
      code: 'bad-window',
      file,
      message,
      remedy: `Choose a window within ${windowText(extentOf(catalogue))}, by --window or by navmesh.window in ${PROJECT_FILE}.`,
    })
  const all = entriesIn(catalogue, window)
  if (all.length === 0) throw refuseWindow('No tile lies in this window.')

  const places: (readonly [number, number])[] = []
  for (const entry of all)
    places.push(near ? await entry.place() : await entry.load().then(({ x, z }) => [x, z]))
  const reach = near && inTiles(grid, near.reach, world)
  const entries = reach ? all.filter((_, index) => touches(reach, places[index]!)) : all
  if (entries.length === 0) throw badRegion(file, 'None of the tiles that are opened lies near this region.')
  // The navmesh goes on past a window, so silence about the rest would pass for a verdict on it.
  if (near && window && reachesPast(inTiles(grid, near.region, world), places))
    throw badRegion(
      file,
      `This region reaches past the tiles that are opened, the window ${windowText(window)}.`,
    )

  const stored = await loadAll(entries)
  if (!fitsReferences(polygonCounts(stored)))
    throw refuseWindow(`${figure(stored.length)} tiles of this size are more than Detour can number at once.`)
  requireOneGrid({ grid, tiles: stored }, refusalOf(file, 'Bake it again where it came from.'))

  const low = places.reduce((least, [x, z]) => ({ x: Math.min(least.x, x), z: Math.min(least.z, z) }), {
    x: Infinity,
    z: Infinity,
  })
  const gapYards = (Math.max(Math.abs(low.x), Math.abs(low.z)) * grid.tileWidth) / world.worldUnitsPerYard
  const first = gapYards > NEAR_ORIGIN_YARDS ? low : { x: 0, z: 0 }
  const tileFiles = entries.flatMap(({ fileName }) => fileName ?? [])
  const baker = isMmap(file) ? serverOfTiles(stored, tileFiles) : undefined
  return { ...inLocalFrame({ grid, tiles: stored }, world, first), grid, stored, first, tileFiles, baker }
}

/** A box of the game's, in tiles of the grid: the tile at (x, z) runs from there to (x + 1, z + 1). */
function inTiles({ origin, tileWidth, tileDepth }: Grid, box: Bounds, { axes }: World): Bounds {
  return mapBounds(box, (corner) => {
    const [x, y, z] = toDetour(axes, corner)
    return [(x - origin[0]) / tileWidth, y, (z - origin[2]) / tileDepth]
  })
}

const touches = ({ min, max }: Bounds, [x, z]: readonly [number, number]): boolean =>
  max[0] >= x && min[0] <= x + 1 && max[2] >= z && min[2] <= z + 1

function reachesPast({ min, max }: Bounds, places: readonly (readonly [number, number])[]): boolean {
  const opened = boundsOf(places.flatMap(([x, z]) => [x, 0, z]))
  return (
    min[0] < opened.min[0] ||
    min[2] < opened.min[2] ||
    max[0] > opened.max[0] + 1 ||
    max[2] > opened.max[2] + 1
  )
}

const badRegion = (file: string, message: string): DroverError =>
  new DroverError({
    code: 'bad-region',
    file,
    message,
    remedy:
      "Check its coordinates, or open its tiles with drover import --window. A server's gx is 32 − X / 533.33, rounded down, and gy the same of Y.",
  })

/** The name of the server's file that holds a point of the local frame. */
export function tileFileAt(
  { data, tileFiles }: Pick<LocalNavMesh, 'data'> & { readonly tileFiles?: readonly string[] | undefined },
  point: Vec3,
): string | undefined {
  const { x, z } = cellOf(point, data.tileYards)
  return tileFiles?.[data.tiles.findIndex((bytes) => placeOfTile(bytes).join() === `${x},${z}`)]
}
