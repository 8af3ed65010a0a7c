// Results go to standard output, and everything else to standard error.
import type { CommanderError } from 'commander'
import { DroverError, figure, formatProblem, type Problem } from '@drover/core/internal/problems'

const EXIT = { fine: 0, foundProblem: 1, badInput: 2 }

/** Errors that are a verdict on sound input, where all others say that the input could not be used. */
const VERDICTS = ['empty-bake', 'broken-rule']

export interface OutputOptions {
  readonly json?: boolean
}

export interface Result {
  readonly json: object
  readonly lines: readonly string[]
  readonly foundProblem?: boolean
}

export function printResult({ json, lines, foundProblem }: Result, options: OutputOptions): void {
  console.log(options.json ? JSON.stringify(json, null, 2) : lines.join('\n'))
  process.exitCode = foundProblem ? EXIT.foundProblem : EXIT.fine
}

export function printWarnings(problems: readonly Problem[]): void {
  for (const problem of problems) console.error(`warning: ${formatProblem(problem)}`)
}

/** Anything but a `DroverError` is a bug, and keeps its stack trace. */
export function printFailure(error: unknown, asJson: boolean): void {
  if (!(error instanceof DroverError)) throw error
  clearProgress()
  for (const problem of error.problems) console.error(`error: ${formatProblem(problem)}`)
  if (asJson) printJsonError(error.code, error.message, error.problems)
  process.exitCode = VERDICTS.includes(error.code) ? EXIT.foundProblem : EXIT.badInput
}

/** Commander has printed its message already. It throws for `--help` and `--version` too. */
export function printUsageFailure({ exitCode, message }: CommanderError, asJson: boolean): void {
  if (exitCode === 0) return
  if (asJson) printJsonError('usage', message, [])
  process.exitCode = EXIT.badInput
}

function printJsonError(code: string, message: string, problems: readonly Problem[]): void {
  console.log(JSON.stringify({ error: { code, message, problems } }, null, 2))
}

/** On a terminal it rewrites one line. In a log it writes a line for each quarter. */
export function progressOf(label: string): (progress: { done: number; total: number }) => void {
  const steps = process.stderr.isTTY ? 100 : 4
  let shown = 0
  return ({ done, total }) => {
    const step = Math.floor((done / total) * steps)
    if (!(step > shown)) return
    shown = step
    const line = `${label}: ${figure(done)} of ${figure(total)}`
    clearProgress()
    if (!process.stderr.isTTY) console.error(line)
    else if (done < total) process.stderr.write(line)
  }
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
}
