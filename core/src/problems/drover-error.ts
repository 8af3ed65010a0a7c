import { formatProblem, type Problem } from './problem.ts'

type Cause = Omit<Problem, 'severity'>

/**
 * Bad input, as opposed to a bug. It carries every problem that was found, each with its place and remedy.
 * @example
 * try {
 *   parseTuning(text)
 * } catch (error) {
 *   if (!(error instanceof DroverError)) throw error
 *   for (const { line, message, remedy } of error.problems) show(line, message, remedy)
 * }
 */
export class DroverError extends Error {
  override readonly name = 'DroverError'
  /** The code of the first problem. */
  readonly code: string
  readonly problems: readonly Problem[]

  constructor(causes: Cause | readonly Cause[]) {
    const problems = [causes].flat().map((cause): Problem => ({ ...cause, severity: 'error' }))
    super(problems.map(formatProblem).join('\n'))
    this.code = problems[0]?.code ?? 'unknown'
    this.problems = problems
  }
}

/** The text of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
