import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Option } from 'commander'
import { EXPORTERS } from '@drover/core/internal/exporters'
import { writeAtomically } from '@drover/core/internal/node'
import { TUNING_FILE } from '@drover/core/internal/project'
import { examples } from '../arguments.ts'
import { refuseProjectFiles, withLines, withProject } from '../open-project.ts'
import { printResult, type OutputOptions } from '../output.ts'
import { projectCommand } from '../project-command.ts'

interface Options extends OutputOptions {
  readonly format: string
  readonly out: string
  readonly allowBrokenRules?: boolean
}

export const exportCommand = projectCommand('export', 'write the tuning or the navmesh for a game to load')
  .addOption(
    new Option('--format <format>', 'what to write')
      .choices(EXPORTERS.map(({ format }) => format))
      .makeOptionMandatory(),
  )
  .requiredOption('--out <path>', 'the file to write, or a folder to write it in')
  .option('--allow-broken-rules', 'export a tuning even though it breaks an error-level ordering rule')
  .addHelpText(
    'after',
    `\nFormats:\n${EXPORTERS.map(({ format, help }) => `  ${format.padEnd(8)}${help}`).join('\n')}`,
  )
  .addHelpText(
    'after',
    examples('export keep --format json --out game/tuning.json', 'export keep --format detour --out game/'),
  )
  .action((directory: string, options: Options) =>
    withProject(directory, async (open) => {
      const exporter = EXPORTERS.find(({ format }) => format === options.format)!
      const main = (await isFolder(options.out)) ? join(options.out, exporter.defaultFileName) : options.out
      const contents = await exporter
        .export({
          fileName: basename(main),
          tuning: open.tuning,
          bake: () => open.pipeline.bake(open.project, open.baking),
          allowBrokenRules: options.allowBrokenRules,
        })
        .catch((error: unknown) => {
          throw withLines(error, TUNING_FILE, open.documents[TUNING_FILE] ?? '')
        })

      const placed = Object.entries(contents).map(
        ([name, content]) => [join(dirname(main), name), content] as const,
      )
      const files = placed.map(([file]) => file)
      refuseProjectFiles(open, files)
      await writeAtomically(placed)
      printResult({ json: { files }, lines: files.map((file) => `Wrote ${file}`) }, options)
    }),
  )

async function isFolder(path: string): Promise<boolean> {
  return (
    /[\\/]$/.test(path) ||
    (await stat(path).then(
      (stats) => stats.isDirectory(),
      () => false,
    ))
  )
}
