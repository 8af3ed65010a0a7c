import { DroverError, messageOf, type Problem } from '@drover/core/internal/problems'

/** Anything that was thrown, as problems to show. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof DroverError) return error.problems
  return [{ code: 'failure', severity: 'error', message: messageOf(error), remedy: '' }]
}

/** Why the core refused `action`, if it did. */
export function refusalOf(action: () => void): Problem | undefined {
  try {
    action()
    return undefined
  } catch (error) {
    if (error instanceof DroverError) return error.problems[0]
    throw error
  }
}
