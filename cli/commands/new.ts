import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Command, Option } from 'commander'
import { ProjectFolder, readIfPresent } from '@drover/core/internal/node'
import {
  importMap,
  mapSizeYards,
  previewMap,
  starterFiles,
  worldBoundsOf,
} from '@drover/core/internal/pipeline'
import { counted, DroverError, figure } from '@drover/core/internal/problems'
import { PROJECT_FILE, SCENARIO_FOLDER, type FileSet, type UpAxis } from '@drover/core/internal/project'
import { AXES, UNITS_PER_YARD, type Axes, type Unit } from '@drover/core/internal/space'
import { examples, parsePositive } from '../arguments.ts'
import { printResult, type OutputOptions } from '../output.ts'

interface Options extends OutputOptions {
  readonly map: string
  readonly unit?: Unit
  readonly unitsPerYard?: number
  readonly up: UpAxis
  readonly axes?: Axes
}

export const newCommand = new Command('new')
  .description('make a project from a map')
  .argument('<dir>', 'the folder to make it in')
  .requiredOption('--map <file>', 'the map to import')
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
  .addHelpText(
    'after',
    examples('new keep --map keep.glb --unit m', 'new mine --map mine.obj --unit yd --up y --axes wow'),
  )
  .action(async (directory: string, options: Options) => {
    const worldUnitsPerYard = options.unit ? UNITS_PER_YARD[options.unit] : options.unitsPerYard
    if (worldUnitsPerYard === undefined) {
      const remedy = `Give --unit ${Object.keys(UNITS_PER_YARD).join('|')}, or --units-per-yard N.`
      throw new DroverError({ code: 'usage', message: "The map's unit is never guessed.", remedy })
    }

    const choice = { worldUnitsPerYard, up: options.up, axes: options.axes }
    const preview = await previewMap(basename(options.map), (path) =>
      readIfPresent(join(dirname(options.map), path)),
    )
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
