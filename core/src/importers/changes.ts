import type { Problem } from '../problems/index.ts'
import { applyEdits, differencesBetween, isGroup, nameOfPath, type Difference } from '../settings/index.ts'

export interface Change extends Difference {
  readonly file: string
}

/** What an import or a preset would do. Nothing has been written yet. */
export interface Proposal {
  readonly changes: readonly Change[]
  /** The new text of each file that changes, with its comments kept. */
  readonly documents: Readonly<Record<string, string>>
  readonly warnings: readonly Problem[]
  /** Where in `documents` the tuning is kept as it was, if it is replaced. */
  readonly backup?: string | undefined
}

export const changesBetween = (file: string, before: unknown, after: unknown): Change[] =>
  differencesBetween(before, after).map((difference) => ({ file, ...difference }))

export function proposalOf(
  texts: Readonly<Record<string, string>>,
  changes: readonly Change[],
  warnings: readonly Problem[] = [],
): Proposal {
  const documents: Record<string, string> = {}
  for (const { file, path, after } of changes)
    documents[file] = applyEdits(documents[file] ?? texts[file]!, [{ path, value: after }])
  return { changes, documents, warnings }
}

/** For a table or a terminal. */
export function describeChange({ path, before, after }: Change): {
  setting: string
  before: string
  after: string
} {
  return { setting: nameOfPath(path), before: shown(before), after: shown(after) }
}

function shown(value: unknown): string {
  if (value === undefined) return 'none'
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`
  if (!isGroup(value)) return JSON.stringify(value)
  return `(${Object.entries(value)
    .map(([key, inner]) => `${key} ${shown(inner)}`)
    .join(', ')})`
}
