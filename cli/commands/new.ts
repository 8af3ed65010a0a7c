import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { Folder, ProjectFolder, readIfPresent } from '@drover/core/internal/node'
import { MAP_EXTENSIONS } from '@drover/core/internal/map'
import {
  importMap,
  mapSizeYards,
  previewMap,
  starterFiles,
  worldBoundsOf,
  type ImportChoice,
  type MapPreview,
} from '@drover/core/internal/pipeline'
import { counted, DroverError, figure } from '@drover/core/internal/problems'
import { PROJECT_FILE, SCENARIO_FOLDER, type FileSet, type UpAxis } from '@drover/core/internal/project'
import { AXES, UNITS_PER_YARD, type Axes, type Unit } from '@drover/core/internal/space'
import { examples, parsePositive } from '../arguments.ts'
import { printResult, type OutputOptions } from '../output.ts'

type Size = readonly [width: number, depth: number, height: number]

interface Options extends OutputOptions {
  readonly map: string
  readonly unit?: Unit
  readonly unitsPerYard?: number
  readonly up: UpAxis
  readonly axes?: Axes
  readonly mirror?: boolean
  readonly heightmapSize?: Size
}

export const newCommand = new Command('new')
  .description('make a project from a map')
  .argument('<dir>', 'the folder to make it in')
  .requiredOption('--map <file>', `the map to import: ${MAP_EXTENSIONS.join(', ')}`)
  .addOption(
    new Option('--unit <unit>', "the map's unit")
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
    ),
  )
  .action(async (directory: string, options: Options) => {
    const choice = choiceOf(options)
    const preview = await readPreview(options.map)
    const { projectText, files } = importMap(undefined, preview, choice)
    const folder = new ProjectFolder(directory)
    await folder.write(await notYetIn(folder, { ...starterFiles(), ...files, [PROJECT_FILE]: projectText }))
    await mkdir(join(folder.path, SCENARIO_FOLDER), { recursive: true })

    const sizeYards = mapSizeYards(preview, choice)
    const size = `${figure(sizeYards.width, 1)} by ${figure(sizeYards.depth, 1)} yd, and ${figure(sizeYards.height, 1)} yd high`
    printResult(
      {
        json: { triangles: preview.triangles, bounds: worldBoundsOf(preview, choice), sizeYards },
        lines: [
          `Made ${directory} from ${preview.fileName}: ${counted(preview.triangles, 'triangle')}, ${size}.`,
        ],
      },
      options,
    )
  })

function parseSize(text: string): Size {
  const [width, depth, height, ...rest] = text.split(',').map(parsePositive)
  if (width && depth && height && rest.length === 0) return [width, depth, height]
  throw new InvalidArgumentError('Give three numbers as width,depth,height: 500,500,40.')
}

function choiceOf({ unit, unitsPerYard, up, axes, mirror, heightmapSize }: Options): ImportChoice {
  const worldUnitsPerYard = unit ? UNITS_PER_YARD[unit] : unitsPerYard
  if (worldUnitsPerYard === undefined) {
    const remedy = `Give --unit ${Object.keys(UNITS_PER_YARD).join('|')}, or --units-per-yard N.`
    throw new DroverError({ code: 'usage', message: "The map's unit is never guessed.", remedy })
  }
  const heightmap = heightmapSize && {
    widthYards: heightmapSize[0] / worldUnitsPerYard,
    depthYards: heightmapSize[1] / worldUnitsPerYard,
    heightYards: heightmapSize[2] / worldUnitsPerYard,
  }
  return { worldUnitsPerYard, up, axes, mirror, heightmap }
}

/** The user named the map, so it may be a link to anywhere. What the map names must stay in its folder. */
function readPreview(file: string): Promise<MapPreview> {
  const [folder, fileName] = [new Folder(dirname(file)), basename(file)]
  return previewMap(fileName, (path) => (path === fileName ? readIfPresent(file) : folder.read(path)))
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
