import type { Problem } from '../../problems/index.ts'

/**
 * A fault in the order of two sources. Its `path` is that of the one that the tuning moved farther.
 * @example
 * for (const { sources, message } of checkRules(tuning)) show(sources.join(' and '), message)
 */
export interface RuleProblem extends Problem {
  /** For a broken rule, the one that should win comes first. */
  readonly sources: readonly [string, string]
}
