import { Option } from 'commander'
import { describeChange, PRESETS, proposeTuning, type Proposal } from '@drover/core/internal/importers'
import { readIfPresent } from '@drover/core/internal/node'
import { importNavMesh, isNavMeshFile, starterFiles, withServerFear } from '@drover/core/internal/pipeline'
import { counted, DroverError } from '@drover/core/internal/problems'
import { PROJECT_FILE, TUNING_FILE, VARIANT_FOLDER, type TileWindow } from '@drover/core/internal/project'
import { examples } from '../arguments.ts'
import { describeNavMesh, navMeshSourceOf, windowOption } from '../navmesh-source.ts'
import { withProject, type OpenProject } from '../open-project.ts'
import { printResult, printWarnings, type OutputOptions, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly preset?: string
  readonly replace?: boolean
  readonly dryRun?: boolean
  readonly window?: TileWindow
}

export const importCommand = projectCommand(
  'import',
  'bring in a tuning, a preset or a navmesh, and list what changed',
)
  .argument('[file]', 'a JSON tuning, a .conf, a priority table as CSV, or a navmesh (.bin or .mmap)')
  .addOption(new Option('--preset <name>', 'in place of a file').choices(PRESETS.map(({ name }) => name)))
  .addOption(
    new Option(
      '--replace',
      `also reset what the file leaves out, and keep the old tuning in ${VARIANT_FOLDER}/`,
    ).conflicts('preset'),
  )
  .option('--dry-run', 'list the changes, and write nothing')
  .addOption(windowOption())
  .addHelpText(
    'after',
    `\nPresets:\n${PRESETS.map(({ name, help }) => `  ${name.padEnd(18)}${help}`).join('\n')}`,
  )
  .addHelpText(
    'after',
    examples(
      'import keep priorities.csv --dry-run',
      'import keep other/tuning.json --replace',
      'import keep --preset 24-sources',
      'import kalimdor mmaps/001.mmap --window 30,38,32,40',
    ),
  )
  .action(async (directory: string, file: string | undefined, options: Options) => {
    const isNavMesh = file !== undefined && isNavMeshFile(file)
    if ((file === undefined) === (options.preset === undefined))
      throw new DroverError({
        code: 'usage',
        message: 'Give either a file or --preset.',
        remedy: 'Add --help to see both.',
      })
    if (options.window && !isNavMesh)
      throw new DroverError({ code: 'usage', message: '--window is for a navmesh.', remedy: 'Leave it out.' })
    if (options.replace && isNavMesh)
      throw new DroverError({ code: 'usage', message: '--replace is for a tuning.', remedy: 'Leave it out.' })
    const result = await withProject(directory, async (open) =>
      isNavMesh
        ? replaceNavMesh(open, file, options)
        : apply(open, await propose(open, file, options), options),
    )
    printResult(result, options)
  })

async function propose(
  { documents }: OpenProject,
  file: string | undefined,
  { preset, replace }: Options,
): Promise<Proposal> {
  if (file === undefined) return PRESETS.find(({ name }) => name === preset)!.propose(documents)
  const bytes = await readIfPresent(file)
  if (bytes) return proposeTuning(documents, file, bytes, { replace })
  throw new DroverError({
    code: 'missing-file',
    file,
    message: 'There is no such file.',
    remedy: 'Check the path.',
  })
}

async function apply(
  { folder }: OpenProject,
  { changes, documents, warnings, backup }: Proposal,
  { dryRun }: Options,
): Promise<Result> {
  printWarnings(warnings)
  const applied = !dryRun && changes.length > 0
  if (applied) await folder.write(documents)
  const lines = changes.map((change) => {
    const { setting, before, after } = describeChange(change)
    return `${change.file === TUNING_FILE ? '' : `${change.file}: `}${setting}: ${before} -> ${after}`
  })
  const summary = `${dryRun ? 'Would change' : 'Changed'} ${counted(changes.length, 'value')}.`
  const kept = backup ? [`The old tuning ${dryRun ? 'would be' : 'is'} kept as ${backup}.`] : []
  const listed = changes.map((change) => ({ setting: describeChange(change).setting, ...change }))
  return {
    json: { changes: listed, applied, backup, warnings },
    lines: [...lines, changes.length > 0 ? summary : 'Nothing differs.', ...kept],
  }
}

async function replaceNavMesh(
  { folder, documents }: OpenProject,
  file: string,
  { window, dryRun }: Options,
): Promise<Result> {
  const opened = await importNavMesh(documents[PROJECT_FILE], await navMeshSourceOf(file), { window })
  const { tiles, polygons, server } = opened
  const tuningText = documents[TUNING_FILE] ?? starterFiles()[TUNING_FILE]!
  const fear = withServerFear(tuningText, server)
  const tuning: Record<string, string> = fear.text === tuningText ? {} : { [TUNING_FILE]: fear.text }
  const warnings = [...opened.warnings, ...fear.notes]
  printWarnings(warnings)
  if (!dryRun) await folder.write({ ...opened.files, ...tuning, [PROJECT_FILE]: opened.projectText })
  return {
    json: { tiles, polygons, window: opened.window, server, applied: !dryRun, warnings },
    lines: [`${dryRun ? 'Would open' : 'Opened'} ${file} in place of a bake: ${describeNavMesh(opened)}.`],
  }
}
