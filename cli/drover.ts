#!/usr/bin/env node
import { CommanderError } from 'commander'
import { printFailure, printUsageFailure } from './output.ts'
import { loadProgram } from './program.ts'

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  const program = await loadProgram(process.argv[2])
  await program.parseAsync()
} catch (error) {
  const asJson = process.argv.includes('--json')
  if (error instanceof CommanderError) printUsageFailure(error, asJson)
  else printFailure(error, asJson)
}
