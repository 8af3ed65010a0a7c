/** Where a problem lies. Any part may be missing: a line in a file, a spot on the map, or both. */
export interface Place {
  /** Relative to the project, or as the user gave it. */
  readonly file?: string
  /** Counted from 1. */
  readonly line?: number
  readonly column?: number
  /** The keys that lead to the value in a JSON file. */
  readonly path?: readonly (string | number)[]
  /** In world coordinates. */
  readonly position?: readonly [number, number, number]
}

export type Severity = 'error' | 'warning' | 'note'

/**
 * Something the user should know, as plain data that crosses threads.
 * @example
 * const describe = ({ message, remedy }: Problem) => `${message} ${remedy}`
 */
export interface Problem extends Place {
  /** Stable, in kebab case: scripts match on it. */
  readonly code: string
  readonly severity: Severity
  /** What is wrong. */
  readonly message: string
  /** What to do about it. */
  readonly remedy: string
}

/** One line for a terminal or a log: `file:line:column: message remedy`. */
export function formatProblem({ file, line, column, message, remedy }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':')
  return `${place ? `${place}: ` : ''}${message} ${remedy}`
}
