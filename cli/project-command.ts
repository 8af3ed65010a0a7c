import { Command } from 'commander'
import { allowReadingOutside } from './open-project.ts'

/** A command that works on an existing project, whose folder is its first argument. */
export function projectCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<dir>', 'the project')
    .option('--allow-outside', 'read the maps that the project names outside its own folder')
    .on('option:allow-outside', allowReadingOutside)
}
