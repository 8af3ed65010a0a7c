import { Command } from 'commander'
import { version } from '../package.json'
import { examples } from './arguments.ts'
import { auditFearCommand } from './commands/audit-fear.ts'
import { bakeCommand } from './commands/bake.ts'
import { checkCommand } from './commands/check.ts'
import { compareCommand } from './commands/compare.ts'
import { explainCommand } from './commands/explain.ts'
import { exportCommand } from './commands/export.ts'
import { huntCommand } from './commands/hunt.ts'
import { importCommand } from './commands/import.ts'
import { liveCommand } from './commands/live.ts'
import { newCommand } from './commands/new.ts'
import { pathCommand } from './commands/path.ts'
import { renameCommand } from './commands/rename.ts'
import { reviewCommand } from './commands/review.ts'
import { simulateCommand } from './commands/simulate.ts'
import { tuneCommand } from './commands/tune.ts'
import { validateCommand } from './commands/validate.ts'
import { whyCommand } from './commands/why.ts'

const COMMANDS = [
  newCommand,
  bakeCommand,
  validateCommand,
  whyCommand,
  pathCommand,
  simulateCommand,
  explainCommand,
  checkCommand,
  reviewCommand,
  liveCommand,
  auditFearCommand,
  huntCommand,
  compareCommand,
  tuneCommand,
  renameCommand,
  importCommand,
  exportCommand,
]

export const program = new Command('drover')
  .description('Bake and validate navmeshes, run movement scenarios, and export tuned configs.')
  .version(version)
  .addHelpText(
    'after',
    examples('new keep --map keep.glb --unit m', 'validate keep', 'export keep --format detour --out game/'),
  )
  .addHelpText('after', '\nExit status: 0 fine; 1 it ran and found a problem; 2 bad input or usage.')
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride()

for (const command of COMMANDS) {
  program.addCommand(
    command.copyInheritedSettings(program).option('--json', 'print the result as one JSON value'),
  )
}
