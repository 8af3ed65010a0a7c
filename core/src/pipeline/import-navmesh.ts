import {
  catalogueOf,
  entriesIn,
  extentOf,
  fittingWindow,
  gridCellOf,
  isMmap,
  loadWindow,
  windowText,
} from '../bake/opened/index.ts'
import { measureNavMesh } from '../bake/tiles/index.ts'
import { counted, DroverError, figure, type Problem } from '../problems/index.ts'
import {
  NAVMESH_FOLDER,
  PROJECT_FILE,
  projectFormat,
  type Project,
  type ReadFile,
  type TileWindow,
} from '../project/index.ts'
import { Tile, type ServerName } from '../runtime/navigation/index.ts'
import { applyEdits, parseDocument, valueOrThrow, type Edit } from '../settings/index.ts'
import { UNITS_PER_YARD, type World } from '../space/index.ts'
import { starterFiles, type Imported } from './import-map.ts'

const SERVER_WORLD: World = { worldUnitsPerYard: 1, axes: 'wow' }
/** Tiles do not record their slope. These are the generators' defaults. */
const SERVER_SLOPE_DEGREES = { azerothcore: 60, trinitycore: 55 }

export const UNIT_REMEDY = `Give --unit ${Object.keys(UNITS_PER_YARD).join('|')}, or --units-per-yard N.`

export const NAVMESH_EXTENSIONS = ['bin', 'mmap']

export const isNavMeshFile = (file: string): boolean =>
  NAVMESH_EXTENSIONS.some((extension) => file.toLowerCase().endsWith(`.${extension}`))

export interface NavMeshSource {
  /** A .bin or a .mmap. */
  readonly fileName: string
  /** The names of the files in its folder. */
  readonly siblings: readonly string[]
  /** Reads those. */
  readonly read: ReadFile
}

export interface NavMeshChoice {
  /** Left out, a .mmap is in a server's world, and a .bin in the project's. A .bin without a project needs one. */
  readonly world?: World
  /** Left out, all of the navmesh is opened, or as much of its middle as fits. */
  readonly window?: TileWindow
}

export interface ImportedNavMesh extends Imported {
  readonly tiles: number
  readonly polygons: number
  readonly window: TileWindow | undefined
  /** The window that would hold every tile. */
  readonly extent: TileWindow
  /** The one that baked a .mmap. */
  readonly server: ServerName | undefined
  readonly warnings: readonly Problem[]
}

/** Makes the navmesh the project's own, in place of a bake. Its tiles set the agent and the grid. */
export async function importNavMesh(
  projectText: string | undefined,
  { fileName, siblings, read }: NavMeshSource,
  choice: NavMeshChoice = {},
): Promise<ImportedNavMesh> {
  if (projectText === undefined && !choice.world && !isMmap(fileName)) {
    throw new DroverError({
      code: 'usage',
      file: fileName,
      message: 'A .bin does not say what its unit is, and a unit is never guessed.',
      remedy: UNIT_REMEDY,
    })
  }
  const text = projectText ?? starterFiles()[PROJECT_FILE]!
  const project = valueOrThrow(parseDocument(text, PROJECT_FILE, projectFormat))
  const world = choice.world ?? worldFor(fileName, project)
  const tileNames = siblings.filter((name) => gridCellOf(fileName, name)).sort()
  const catalogue = await catalogueOf({ file: fileName, tiles: tileNames }, read)
  const window = choice.window ?? (await fittingWindow(catalogue))
  const { data, frame, baker } = await loadWindow(catalogue, window, world)

  const taken = entriesIn(catalogue, window).flatMap((entry) => entry.fileName ?? [])
  const files: Imported['files'] = {}
  for (const name of [fileName, ...taken]) files[`${NAVMESH_FOLDER}/${name}`] = (await read(name))!
  const navmesh = {
    file: `${NAVMESH_FOLDER}/${fileName}`,
    tiles: isMmap(fileName) ? taken : undefined,
    window,
  }
  const edited = applyEdits(text, [
    { path: ['world', 'worldUnitsPerYard'], value: world.worldUnitsPerYard },
    { path: ['world', 'axes'], value: world.axes },
    { path: ['navmesh'], value: navmesh },
    { path: ['bake', 'gridOrigin'], value: frame.origin },
    ...(baker && !hasLevel(project)
      ? [{ path: ['agents', 0, 'slopeDegrees'], value: SERVER_SLOPE_DEGREES[baker] }]
      : []),
    ...sizeEdits(new Tile(data.tiles[0]!)),
  ])
  const checked = parseDocument(edited, PROJECT_FILE, projectFormat)
  if (!checked.ok) throw misfit(checked.problems, fileName)

  const { tiles, polygons } = measureNavMesh(data)
  const extent = extentOf(catalogue)
  const partial: Problem = {
    code: 'navmesh-window',
    severity: 'warning',
    message: `Only ${figure(tiles)} of its ${counted(catalogue.entries.length, 'tile')} are opened: the window ${windowText(window ?? extent)}.`,
    remedy: `For another part, choose a window within ${windowText(extent)}.`,
  }
  const warnings = tiles < catalogue.entries.length ? [partial] : []
  return { projectText: edited, files, tiles, polygons, window, extent, server: baker, warnings }
}

const hasLevel = ({ maps, pieces, navmesh }: Project): boolean =>
  maps.length + pieces.length > 0 || navmesh !== undefined

/** A level that is there already keeps its world, or all its markup would move. */
function worldFor(file: string, project: Project): World {
  const { world } = project
  if (!isMmap(file)) return world
  if (!hasLevel(project)) return SERVER_WORLD
  if (world.worldUnitsPerYard === 1) return world
  const message = "A server's navmesh is in yards, and this project is not."
  throw new DroverError({
    code: 'other-unit',
    file,
    message,
    remedy: 'Open it in a new project, and add the map to that.',
  })
}

/** Validation measures by the body and the cells that the navmesh was really baked for. */
function sizeEdits({ agentSizes, cellSize }: Tile): Edit[] {
  const rounded = (yards: number): number => Number(yards.toPrecision(5))
  return [
    ...['heightYards', 'radiusYards', 'climbYards'].map((key, at) => ({
      path: ['agents', 0, key],
      value: rounded(agentSizes[at]!),
    })),
    { path: ['bake', 'cellSizeYards'], value: rounded(cellSize) },
  ]
}

/** Sizes out of all range mean that the unit is wrong. */
function misfit(problems: readonly Problem[], file: string): DroverError {
  const { code, message, remedy } = problems[0]!
  return new DroverError({
    code,
    file,
    message: `With this navmesh, ${message}`,
    remedy: code === 'bad-value' ? "Check the navmesh's unit." : remedy,
  })
}
