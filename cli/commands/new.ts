import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { APPROXIMATE_SIGHT, isMmap } from '@drover/core/internal/bake/opened'
import { MAP_EXTENSIONS, otherScenesWarning } from '@drover/core/internal/map'
import { Folder, ProjectFolder, readIfPresent } from '@drover/core/internal/node'
import {
  addMap,
  importMap,
  importNavMesh,
  mapSizeYards,
  previewMap,
  starterFiles,
  UNIT_REMEDY,
  withServerFear,
  worldBoundsOf,
  type Imported,
  type ImportChoice,
  type ImportedNavMesh,
  type MapPreview,
} from '@drover/core/internal/pipeline'
import { counted, DroverError, figure, type Problem } from '@drover/core/internal/problems'
import {
  PROJECT_FILE,
  projectFormat,
  SCENARIO_FOLDER,
  TUNING_FILE,
  type FileSet,
  type TileWindow,
  type UpAxis,
} from '@drover/core/internal/project'
import { parseDocument, valueOrThrow } from '@drover/core/internal/settings'
import { AXES, scale, UNITS_PER_YARD, type Axes, type Unit } from '@drover/core/internal/space'
import { examples, parsePositive } from '../arguments.ts'
import { describeNavMesh, navMeshSourceOf, windowOption } from '../navmesh-source.ts'
import { printResult, printWarnings, type OutputOptions } from '../output.ts'

type Size = readonly [width: number, depth: number, height: number]

interface Options extends OutputOptions {
  readonly map?: string
  readonly scene?: string
  readonly navmesh?: string
  readonly window?: TileWindow
  readonly unit?: Unit
  readonly unitsPerYard?: number
  readonly up: UpAxis
  readonly axes?: Axes
  readonly mirror?: boolean
  readonly heightmapSize?: Size
}

/** What one file brings to the project. */
interface Part extends Imported {
  readonly server?: ImportedNavMesh['server']
  readonly warnings: readonly Problem[]
  readonly json: object
  readonly summary: string
}

export const newCommand = new Command('new')
  .description('make a project from a map, a navmesh that is already baked, or both')
  .argument('<dir>', 'the folder to make it in')
  .option('--map <file>', `the map to import: ${MAP_EXTENSIONS.join(', ')}`)
  .option('--scene <name>', "which of a glTF's scenes to read (default: the file's own default)")
  .option('--navmesh <file>', "RecastDemo's .bin, or a server's .mmap with its tiles beside it")
  .addOption(windowOption())
  .addOption(
    new Option('--unit <unit>', 'the unit of the map, and of a .bin')
      .choices(Object.keys(UNITS_PER_YARD))
      .conflicts('unitsPerYard'),
  )
  .option('--units-per-yard <number>', 'how many units make a yard, in place of --unit', parsePositive)
  .addOption(
    new Option('--up <axis>', 'the axis that points up in the file').choices(['y', 'z']).default('y'),
  )
  .addOption(new Option('--axes <axes>', "the game's axes (default: as --up)").choices(AXES))
  .option('--mirror', "reverse the file's X axis, for a map from a left-handed tool")
  .option(
    '--heightmap-size <width,depth,height>',
    "a PNG heightmap's size in the map's unit; height is that of white",
    parseSize,
  )
  .addHelpText(
    'after',
    examples(
      'new keep --map keep.glb --unit m',
      'new mine --map mine.obj --unit yd --up y --axes wow',
      'new hills --map hills.png --unit m --heightmap-size 500,500,40',
      'new arathi --navmesh mmaps/529.mmap',
    ),
  )
  .action(async (directory: string, options: Options) => {
    const parts = await partsOf(options)
    const projectText = parts.at(-1)!.projectText
    const files = Object.fromEntries(parts.flatMap((part) => Object.entries(part.files)))
    const folder = new ProjectFolder(directory)
    const fear = withServerFear(starterFiles()[TUNING_FILE]!, parts[0]!.server)
    const texts = { [PROJECT_FILE]: projectText, [TUNING_FILE]: fear.text }
    const fresh = await notYetIn(folder, { ...starterFiles(), ...files, ...texts })
    await folder.write(fresh)
    // The empty folder only shows where scenarios go: the project is whole without it.
    await mkdir(join(folder.path, SCENARIO_FOLDER)).catch(() => undefined)

    const warnings = [...parts.flatMap((part) => part.warnings), ...(TUNING_FILE in fresh ? fear.notes : [])]
    printWarnings(warnings)
    const json = { ...Object.fromEntries(parts.flatMap((part) => Object.entries(part.json))), warnings }
    const lines = [`Made ${directory} from ${parts.map(({ summary }) => summary).join('; and ')}.`]
    printResult({ json, lines }, options)
  })

/** A navmesh comes first, since it sets the world that a map beside it is placed in. */
async function partsOf(options: Options): Promise<Part[]> {
  const { map, scene, navmesh, window } = options
  if (scene !== undefined && map === undefined)
    throw new DroverError({ code: 'usage', message: '--scene is for a map.', remedy: 'Give --map FILE too.' })
  if (navmesh === undefined) {
    if (map !== undefined && !window) return [await mapPart(map, options)]
    const message = window ? '--window is for a navmesh.' : 'A project starts from a map or a navmesh.'
    throw new DroverError({ code: 'usage', message, remedy: 'Give --map FILE, --navmesh FILE, or both.' })
  }
  const first = await navMeshPart(navmesh, options)
  if (map === undefined) return [first]
  return [first, await mapPart(map, options, first.projectText)]
}

async function mapPart(file: string, options: Options, projectText?: string): Promise<Part> {
  const choice = choiceOf(options)
  const preview = await readPreview(file, options.scene)
  const imported =
    projectText === undefined
      ? importMap(undefined, preview, choice)
      : await addMap(projectText, preview, choice, () => Promise.resolve(undefined))
  const { world } = valueOrThrow(parseDocument(imported.projectText, PROJECT_FILE, projectFormat))
  const { min, max } = worldBoundsOf(preview, { ...choice, axes: world.axes })
  const factor = world.worldUnitsPerYard / choice.worldUnitsPerYard
  const bounds = { min: scale(min, factor), max: scale(max, factor) }
  const sizeYards = mapSizeYards(preview, choice)
  const size = `${figure(sizeYards.width, 1)} by ${figure(sizeYards.depth, 1)} yd, and ${figure(sizeYards.height, 1)} yd high`
  const warning = options.scene === undefined && otherScenesWarning(preview.fileName, preview.mesh)
  return {
    ...imported,
    warnings: warning ? [warning] : [],
    json: { triangles: preview.triangles, bounds, sizeYards, scene: preview.mesh.scenes?.chosen },
    summary: `${preview.fileName}: ${counted(preview.triangles, 'triangle')}, ${size}`,
  }
}

async function navMeshPart(file: string, options: Options): Promise<Part> {
  const worldUnitsPerYard = isMmap(file) ? 1 : scaleOf(options)
  const axes: Axes = options.axes ?? (isMmap(file) ? 'wow' : `${options.up}-up`)
  const world = worldUnitsPerYard === undefined ? undefined : { worldUnitsPerYard, axes }
  const source = await navMeshSourceOf(file)
  const opened = await importNavMesh(undefined, source, { world, window: options.window })
  const { tiles, polygons, window, server } = opened
  const warnings = [...opened.warnings, ...(options.map === undefined ? [APPROXIMATE_SIGHT] : [])]
  return {
    ...opened,
    warnings,
    json: { tiles, polygons, window, server },
    summary: `${source.fileName}: ${describeNavMesh(opened)}`,
  }
}

function parseSize(text: string): Size {
  const [width, depth, height, ...rest] = text.split(',').map(parsePositive)
  if (width && depth && height && rest.length === 0) return [width, depth, height]
  throw new InvalidArgumentError('Give three numbers as width,depth,height: 500,500,40.')
}

const scaleOf = ({ unit, unitsPerYard }: Options): number | undefined =>
  unit ? UNITS_PER_YARD[unit] : unitsPerYard

function choiceOf(options: Options): ImportChoice {
  const { up, axes, mirror, heightmapSize } = options
  const worldUnitsPerYard = scaleOf(options)
  if (worldUnitsPerYard === undefined)
    throw new DroverError({ code: 'usage', message: "The map's unit is never guessed.", remedy: UNIT_REMEDY })
  const heightmap = heightmapSize && {
    widthYards: heightmapSize[0] / worldUnitsPerYard,
    depthYards: heightmapSize[1] / worldUnitsPerYard,
    heightYards: heightmapSize[2] / worldUnitsPerYard,
  }
  return { worldUnitsPerYard, up, axes, mirror, heightmap }
}

/** The user named the map, so it may be a link to anywhere. What the map names must stay in its folder. */
function readPreview(file: string, scene: string | undefined): Promise<MapPreview> {
  const [folder, fileName] = [new Folder(dirname(file)), basename(file)]
  return previewMap(fileName, (path) => (path === fileName ? readIfPresent(file) : folder.read(path)), scene)
}

/** Leaves out what the folder has already, and refuses to replace any of it. */
async function notYetIn(folder: ProjectFolder, files: FileSet): Promise<FileSet> {
  const fresh: Record<string, string | Uint8Array> = {}
  for (const [path, contents] of Object.entries(files)) {
    const present = await folder.read(path)
    if (!present) fresh[path] = contents
    else if (
      path === PROJECT_FILE ||
      (typeof contents !== 'string' && Buffer.compare(present, contents) !== 0)
    ) {
      throw new DroverError({
        code: 'already-exists',
        file: join(folder.path, path),
        message: 'This exists already, and would be lost.',
        remedy: 'Choose a new folder.',
      })
    }
  }
  return fresh
}
