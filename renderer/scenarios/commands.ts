import type { Command } from '../commands/command.ts'

export const scenarioCommands = (): Command[] => []
