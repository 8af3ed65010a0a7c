import type { Command } from '../commands/command.ts'
import { bake } from '../commands/run-commands.ts'

/** The Navmesh menu, by group. */
export const navmeshCommands = (): Command[][] => [[bake]]

/** The tools that have a button beside the viewport. */
export const NAVMESH_TOOL_COMMANDS: readonly Command[] = []
