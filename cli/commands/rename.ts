import { Argument, Command } from 'commander'
import { ProjectFolder } from '@drover/core/internal/node'
import { counted, DroverError } from '@drover/core/internal/problems'
import { rename, RENAMABLE_KINDS, type Renamable } from '@drover/core/internal/references'
import { examples } from '../arguments.ts'
import { printResult, type OutputOptions } from '../output.ts'

interface Options extends OutputOptions {
  readonly scenario?: string
}

export const renameCommand = new Command('rename')
  .description('rename something, and every use of it')
  .argument('<dir>', 'the project')
  .addArgument(new Argument('<kind>', 'what it is').choices(RENAMABLE_KINDS))
  .argument('<old>', 'its name now')
  .argument('<new>', 'its new name')
  .option('--scenario <name>', 'for an actor: the scenario that it is in')
  .addHelpText(
    'after',
    examples('rename keep door gate portcullis', 'rename keep actor boss warden --scenario boss-fight'),
  )
  .action(async (directory: string, kind: Renamable['kind'], old: string, name: string, options: Options) => {
    const { scenario } = options
    if ((kind === 'actor') !== (scenario !== undefined)) {
      const message = 'An actor is renamed in one scenario, and anything else in the whole project.'
      throw new DroverError({
        code: 'usage',
        message,
        remedy: kind === 'actor' ? 'Add --scenario NAME.' : 'Leave out --scenario.',
      })
    }
    const folder = new ProjectFolder(directory)
    const { rewrites, uses } = rename(await folder.documents(), { kind, name: old, scenario }, name)
    const written = Object.entries(rewrites).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    )
    const removed = Object.keys(rewrites).filter((path) => rewrites[path] === undefined)
    await folder.write(Object.fromEntries(written), removed)

    const files = written.map(([path]) => path)
    const summary = `Renamed ${old} to ${name.trim()}${uses > 0 ? `, with ${counted(uses, 'use')}` : ''}.`
    printResult(
      { json: { uses, files, removed }, lines: [summary, ...files.map((path) => `  ${path}`)] },
      options,
    )
  })
