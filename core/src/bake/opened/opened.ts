// A navmesh that was baked elsewhere, and stands in for a project's own bake.
import { DroverError } from '../../problems/index.ts'
import { type OpenedNavMesh, type ReadFile, type TileWindow } from '../../project/index.ts'
import {
  readStoredTiles,
  fitsReferences,
  refusalOf,
  type Grid,
  type Tile,
} from '../../runtime/navigation/index.ts'
import { gridCellOf, isMmap, placeOfMmtile, readMmap, readMmtile } from './mmap-files.ts'

/** A window that is chosen for the user holds no more, so that it draws and validates in seconds. */
const MOST_POLYGONS = 250_000

export interface TileEntry {
  /** The two numbers that a window goes by. */
  readonly cell: readonly [number, number]
  /** Of its own file, if it has one. */
  readonly fileName?: string
  load(): Promise<Tile>
  /** Its x and z in the grid. Asking keeps nothing in memory. */
  place(): Promise<readonly [number, number]>
}

/** The tiles that a navmesh offers. Those in files of their own are read only when asked for. */
export interface TileCatalogue {
  readonly file: string
  readonly grid: Grid
  readonly entries: readonly TileEntry[]
}

export async function catalogueOf(
  { file, tiles = [] }: OpenedNavMesh,
  read: ReadFile,
): Promise<TileCatalogue> {
  const bytes = await readWhole(file, read)
  if (!isMmap(file)) {
    const stored = readStoredTiles(bytes, file)
    const entries = stored.tiles.map((tile): TileEntry => ({
      cell: [tile.x, tile.z],
      load: () => Promise.resolve(tile),
      place: () => Promise.resolve([tile.x, tile.z]),
    }))
    return { file, grid: stored.grid, entries }
  }

  const grid = readMmap(bytes, file)
  const folder = folderOf(file)
  const entries = tiles.map((fileName): TileEntry => {
    const path = folder + fileName
    const cell = gridCellOf(file.slice(folder.length), fileName)
    if (!cell)
      throw refusalOf(path, 'Remove it from navmesh.tiles.')(`This is not the name of a tile of ${file}.`)
    let tile: Promise<Tile> | undefined
    return {
      cell,
      fileName,
      load: () => (tile ??= readWhole(path, read).then((own) => readMmtile(own, path, grid))),
      place: async () => placeOfMmtile(await readWhole(path, read), path),
    }
  })
  if (entries.length > 0) return { file, grid, entries }
  throw refusalOf(
    file,
    "Keep the map's .mmtile files in the same folder.",
  )('There is no tile beside this .mmap.')
}

export function entriesIn({ entries }: TileCatalogue, window: TileWindow | undefined): readonly TileEntry[] {
  if (!window) return entries
  return entries.filter(({ cell }) =>
    cell.every((at, axis) => at >= window.min[axis]! && at <= window.max[axis]!),
  )
}

/** The window that holds every tile. */
export function extentOf({ entries }: TileCatalogue): TileWindow {
  const corner = (pick: (a: number, b: number) => number): [number, number] => [
    entries.map(({ cell }) => cell[0]).reduce((a, b) => pick(a, b)),
    entries.map(({ cell }) => cell[1]).reduce((a, b) => pick(a, b)),
  ]
  return { min: corner(Math.min), max: corner(Math.max) }
}

/** As `--window` takes it. */
export const windowText = ({ min, max }: TileWindow): string => [...min, ...max].join()

/** Any two opposite corners, as `windowText` writes them. */
export function parseWindow(text: string): TileWindow {
  if (!/^\s*-?\d{1,9}(\s*,\s*-?\d{1,9}){3}\s*$/.test(text)) {
    const remedy = 'Give two corner tiles as four whole numbers: 30,29,32,31.'
    throw new DroverError({ code: 'bad-window', message: `"${text}" is not a window.`, remedy })
  }
  const [x0, z0, x1, z1] = text.split(',').map(Number) as [number, number, number, number]
  return { min: [Math.min(x0, x1), Math.min(z0, z1)], max: [Math.max(x0, x1), Math.max(z0, z1)] }
}

/** The paths of all its files in the project. */
export function filesOfNavMesh({ file, tiles = [] }: OpenedNavMesh): string[] {
  return [file, ...tiles.map((name) => folderOf(file) + name)]
}

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf('/') + 1)

/** None if the whole navmesh fits, and otherwise the largest square about its middle that does. */
export async function fittingWindow(catalogue: TileCatalogue): Promise<TileWindow | undefined> {
  const { min, max } = extentOf(catalogue)
  const offCentre = ({ cell }: TileEntry): number =>
    Math.abs(2 * cell[0] - min[0] - max[0]) + Math.abs(2 * cell[1] - min[1] - max[1])
  const [x, z] = catalogue.entries.reduce((best, entry) =>
    offCentre(entry) < offCentre(best) ? entry : best,
  ).cell
  const square = (reach: number): TileWindow => ({ min: [x - reach, z - reach], max: [x + reach, z + reach] })
  const reaches = new Set(
    catalogue.entries.map(({ cell }) => Math.max(Math.abs(cell[0] - x), Math.abs(cell[1] - z))),
  )

  let fitting = 0
  for (const reach of [...reaches].sort((a, b) => a - b)) {
    const counts = polygonCounts(await loadAll(entriesIn(catalogue, square(reach))))
    if (!fitsReferences(counts) || counts.reduce((sum, count) => sum + count) > MOST_POLYGONS)
      return reaches.size > 1 ? square(fitting) : undefined
    fitting = reach
  }
  return undefined
}

export const polygonCounts = (tiles: readonly Tile[]): number[] => tiles.map((tile) => tile.count('polygons'))

/** In turn, so that a continent does not open hundreds of files at once. */
export async function loadAll(entries: readonly TileEntry[]): Promise<Tile[]> {
  const tiles: Tile[] = []
  for (const entry of entries) tiles.push(await entry.load())
  return tiles
}

async function readWhole(file: string, read: ReadFile): Promise<Uint8Array> {
  const bytes = await read(file)
  if (bytes) return bytes
  throw new DroverError({
    code: 'missing-file',
    file,
    message: 'There is no such file.',
    remedy: 'Check the path, or put the file back.',
  })
}
