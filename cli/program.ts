import { Command } from 'commander'
import { version } from '../package.json'
import { examples } from './arguments.ts'

const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['new', async () => (await import('./commands/new.ts')).newCommand],
  ['bake', async () => (await import('./commands/bake.ts')).bakeCommand],
  ['validate', async () => (await import('./commands/validate.ts')).validateCommand],
  ['why', async () => (await import('./commands/why.ts')).whyCommand],
  ['path', async () => (await import('./commands/path.ts')).pathCommand],
  ['simulate', async () => (await import('./commands/simulate.ts')).simulateCommand],
  ['explain', async () => (await import('./commands/explain.ts')).explainCommand],
  ['check', async () => (await import('./commands/check.ts')).checkCommand],
  ['review', async () => (await import('./commands/review.ts')).reviewCommand],
  ['live', async () => (await import('./commands/live.ts')).liveCommand],
  ['audit-fear', async () => (await import('./commands/audit-fear.ts')).auditFearCommand],
  ['hunt', async () => (await import('./commands/hunt.ts')).huntCommand],
  ['compare', async () => (await import('./commands/compare.ts')).compareCommand],
  ['tune', async () => (await import('./commands/tune.ts')).tuneCommand],
  ['rename', async () => (await import('./commands/rename.ts')).renameCommand],
  ['import', async () => (await import('./commands/import.ts')).importCommand],
  ['export', async () => (await import('./commands/export.ts')).exportCommand],
])

/** Given a command's name, it loads that one alone, which starts sooner. */
export async function loadProgram(name?: string): Promise<Command> {
  const program = new Command('drover')
    .description('Bake and validate navmeshes, run movement scenarios, and export tuned configs.')
    .version(version)
    .addHelpText(
      'after',
      examples(
        'new keep --map keep.glb --unit m',
        'validate keep',
        'export keep --format detour --out game/',
      ),
    )
    .addHelpText('after', '\nExit status: 0 fine; 1 it ran and found a problem; 2 bad input or usage.')
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()

  const named = COMMANDS.get(name)
  for (const load of named ? [named] : COMMANDS.values()) {
    const command = (await load()).copyInheritedSettings(program)
    program.addCommand(command.option('--json', 'print the result as one JSON value'))
  }
  return program
}
