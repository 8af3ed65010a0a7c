import { stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { Option } from 'commander'
import {
  exporterOf,
  EXPORTERS,
  freshnessOf,
  rememberTarget,
  type Freshness,
} from '@drover/core/internal/exporters'
import { confineWrite, Folder, pathFrom, writeOutputs, type Output } from '@drover/core/internal/node'
import { DroverError } from '@drover/core/internal/problems'
import {
  EXPORT_FORMATS,
  PROJECT_FILE,
  REFERENCES,
  TUNING_FILE,
  type ExportFormat,
  type ExportTarget,
} from '@drover/core/internal/project'
import { examples, wholeNumberParser } from '../arguments.ts'
import { withLines, withProject, type OpenProject } from '../open-project.ts'
import { printResult, printWarnings, type OutputOptions, type Result } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly format?: ExportFormat
  readonly out?: string
  readonly references?: string
  readonly mapId?: number
  readonly all?: boolean
  readonly check?: boolean
  readonly remember: boolean
  readonly allowBrokenRules?: boolean
  readonly allowOutside?: boolean
}

const FLAGS = { references: '--references', mapId: '--map-id' } as const

export const exportCommand = projectCommand('export', 'write the tuning or the navmesh for a game to load')
  .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS))
  .option('--out <path>', 'the file to write, or a folder to write it in')
  .addOption(
    new Option(
      '--references <bits>',
      'for detour: 32 (the default), 64 for TrinityCore and AzerothCore, or 64-stock for Detour with DT_POLYREF64',
    ).choices(REFERENCES.map(String)),
  )
  .option(
    '--map-id <number>',
    "for mmaps-config and off-mesh: the server's number for the map",
    wholeNumberParser(0, 9999),
  )
  .option('--no-remember', `do not add this target to ${PROJECT_FILE}`)
  .addOption(
    new Option(
      '--all',
      'write every remembered target; one outside the project needs --allow-outside',
    ).conflicts(['format', 'out']),
  )
  .option('--check', 'write nothing; exit 1 if a remembered target, or the one given, is stale or missing')
  .option('--allow-broken-rules', 'export a tuning even though it breaks an error-level ordering rule')
  .addHelpText(
    'after',
    `\nFormats:\n${EXPORTERS.map(({ format, help }) => `  ${format.padEnd(14)}${help}`).join('\n')}`,
  )
  .addHelpText(
    'after',
    examples(
      'export keep --format json --out game/tuning.json',
      'export keep --format detour --references 64 --out game/',
      'export arathi --format mmaps-config --map-id 529 --out server/mmaps-config.yaml',
      'export keep --check',
    ),
  )
  .action(async (directory: string, options: Options) => {
    printResult(await withProject(directory, (open) => run(open, options)), options)
  })

async function run(open: OpenProject, options: Options): Promise<Result> {
  const given = await givenTarget(options)
  const targets = given ? [given] : rememberedTargets(open)
  // A project from someone else could name any file on this machine.
  const requireConsent = async (file: string): Promise<void> => {
    if (!given && !options.check && !options.allowOutside)
      await confineWrite(open.folder.path, file, 'If you mean to write there, add --allow-outside.')
  }

  const outputs: Output[] = []
  for (const target of targets) {
    await requireConsent(target.out)
    outputs.push(...(await render(open, target, options)))
  }
  const files = outputs.map(([file]) => file)
  if (options.check) return check(outputs)

  for (const file of files) await requireConsent(file)
  await writeOutputs(open, outputs)
  if (given && options.remember) await remember(open, given)
  return { json: { files }, lines: files.map((file) => `Wrote ${file}`) }
}

async function givenTarget({
  format,
  out,
  all,
  check,
  mapId,
  ...options
}: Options): Promise<ExportTarget | undefined> {
  const references = REFERENCES.find((each) => String(each) === options.references)
  const usage = (message: string, remedy: string): DroverError =>
    new DroverError({ code: 'usage', message, remedy })
  for (const [key, value] of Object.entries({ references, mapId }) as [keyof typeof FLAGS, unknown][]) {
    const formats = EXPORTERS.filter((each) => each.options?.includes(key)).map((each) => each.format)
    if (value !== undefined && !formats.includes(format!))
      throw usage(`${FLAGS[key]} is for --format ${formats.join(' or ')}.`, 'Leave it out.')
  }
  if (!format && out === undefined && (all || check)) return undefined
  if (!format || !out)
    throw usage(
      'An export needs --format and --out.',
      'Give both, or --all or --check for the remembered targets.',
    )
  const { writesFolder, defaultFileName } = exporterOf(format)
  return {
    format,
    out: !writesFolder && (await isFolder(out)) ? join(out, defaultFileName) : out,
    references,
    mapId,
  }
}

function rememberedTargets({ project, folder }: OpenProject): ExportTarget[] {
  if (project.exports.length > 0)
    return project.exports.map((target) => ({ ...target, out: resolve(folder.path, target.out) }))
  throw new DroverError({
    code: 'no-export-target',
    file: PROJECT_FILE,
    message: 'The project remembers no export.',
    remedy: 'Export once with --format and --out.',
  })
}

const contentsOf = (file: string): Promise<Uint8Array | undefined> =>
  new Folder(dirname(file), { mayReadOutside: () => true }).read(basename(file))

async function render(
  open: OpenProject,
  { format, out, ...chosen }: ExportTarget,
  options: Options,
): Promise<Output[]> {
  const exporter = exporterOf(format)
  const [folder, fileName] = exporter.writesFolder
    ? [out, exporter.defaultFileName]
    : [dirname(out), basename(out)]
  const readBeside = (name: string) => contentsOf(join(folder, name))
  try {
    const files = await exporter.export({
      ...chosen,
      fileName,
      existing: await readBeside(fileName),
      readBeside,
      project: open.project,
      read: open.folder.read,
      tuning: open.tuning,
      bake: () => open.pipeline.bake(open.project, open.baking),
      allowBrokenRules: options.allowBrokenRules,
      onWarning: (warning) => printWarnings([warning]),
    })
    return Object.entries(files).map(([name, contents]) => [join(folder, name), contents])
  } catch (error) {
    throw withLines(error, TUNING_FILE, open.documents[TUNING_FILE] ?? '')
  }
}

async function check(outputs: readonly Output[]): Promise<Result> {
  const checked: { file: string; state: Freshness }[] = []
  for (const [file, contents] of outputs)
    checked.push({ file, state: freshnessOf(contents, await contentsOf(file)) })
  const foundProblem = checked.some(({ state }) => state !== 'current')
  const verdict = foundProblem ? 'Export again to bring them up to date.' : 'Every export is up to date.'
  return {
    json: { checked },
    lines: [...checked.map(({ file, state }) => `${state.padEnd(8)}${file}`), verdict],
    foundProblem,
  }
}

/** The export has been written by now, so a project that cannot be changed is only worth a warning. */
async function remember({ folder, documents, project }: OpenProject, target: ExportTarget): Promise<void> {
  const out = pathFrom(folder.path, target.out) || '.'
  const text = rememberTarget(documents[PROJECT_FILE]!, project, { ...target, out })
  if (text === documents[PROJECT_FILE]) return
  await folder.write({ [PROJECT_FILE]: text }).catch((error: unknown) => {
    if (!(error instanceof DroverError)) throw error
    printWarnings(error.problems.map((problem) => ({ ...problem, remedy: 'The target is not remembered.' })))
  })
}

async function isFolder(path: string): Promise<boolean> {
  return (
    /[\\/]$/.test(path) ||
    (await stat(path).then(
      (stats) => stats.isDirectory(),
      () => false,
    ))
  )
}
