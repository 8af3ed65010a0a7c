import { DroverError, messageOf, type Problem } from '@drover/core/internal/problems'

/** Anything that was thrown, as problems to show. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof DroverError) return error.problems
  return [{ code: 'failure', severity: 'error', message: messageOf(error), remedy: '' }]
}
