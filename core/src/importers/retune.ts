import { parse } from 'jsonc-parser'
import type { Problem } from '../problems/index.ts'
import { scenarioName, TUNING_FILE, variantPath } from '../project/index.ts'
import { checkRules, parseTuning, tuningFormat, type Tuning } from '../runtime/tuning/index.ts'
import { applyEdits, formatDocument, parseDocument, type Edit } from '../settings/index.ts'
import { changesBetween, proposalOf, type Change, type Proposal } from './changes.ts'
import type { Reading } from './reading.ts'

export type Documents = Readonly<Record<string, string>>

const BACKUP_NAME = 'before-import'

interface Options {
  /** Keeps the present tuning as a variant, from which it can be compared or brought back. */
  readonly keepsBackup: boolean
  /** Changes to the project's other files. */
  readonly others?: readonly Change[]
}

/** The proposal to give the project another tuning. */
export function retuned(
  documents: Documents,
  read: (current: Tuning) => Reading,
  { keepsBackup, others = [] }: Options,
): Proposal {
  const text = documents[TUNING_FILE] ?? formatDocument({ formatVersion: tuningFormat.version })
  const current = parseTuning(text)
  const { tuning, warnings } = read(current)
  const wanted = { ...tuning, $schema: current.$schema }
  const changes = changesBetween(TUNING_FILE, current, wanted)
  const backup =
    keepsBackup && changes.length > 0 && TUNING_FILE in documents ? freeBackupPath(documents) : undefined
  const written = {
    ...(backup && { [backup]: text }),
    ...(changes.length > 0 && { [TUNING_FILE]: rewritten(text, changes, wanted) }),
    ...proposalOf(documents, others).documents,
  }
  const broken = checkRules(tuning)
    .filter(({ severity }) => severity === 'error')
    .map(({ code, message, remedy }) => ({ code, severity: 'warning' as const, message, remedy }))
  return {
    changes: [...changes, ...others],
    documents: written,
    warnings: [...warnings, ...broken, ...strandedScenarios({ ...documents, ...written }, current, tuning)],
    backup,
  }
}

function freeBackupPath(documents: Documents): string {
  // Some file systems take names that differ in case for one.
  const taken = new Set(Object.keys(documents).map((path) => path.toLowerCase()))
  for (let number = 1; ; number++) {
    const path = variantPath(number === 1 ? BACKUP_NAME : `${BACKUP_NAME}-${number}`)
    if (!taken.has(path)) return path
  }
}

function strandedScenarios(documents: Documents, before: Tuning, after: Tuning): Problem[] {
  const gone = Object.keys(before.priorities).filter((name) => !(name in after.priorities))
  return Object.entries(documents)
    .filter(([file]) => scenarioName(file) !== undefined)
    .flatMap(([file, text]) =>
      gone
        .filter((name) => text.includes(`"${name}"`))
        .map((name) => ({
          code: 'source-in-use',
          severity: 'warning' as const,
          file,
          message: `This scenario uses the source ${name}, which the import removes.`,
          remedy: 'Declare the source again, or give the scenario another.',
        })),
    )
}

/**
 * Some values follow another unless they are written out, as a fear profile's switches do. Such a value is left
 * unwritten if it arrives by itself, and is pinned if it would be carried off.
 */
function rewritten(text: string, changes: readonly Change[], wanted: Tuning): string {
  const edited = (before: string, list: readonly Change[]): string => {
    const stored: unknown = parse(before)
    return applyEdits(
      before,
      list.flatMap((change) => editsOf(change, stored)),
    )
  }
  const differences = (candidate: string): Change[] | undefined => {
    const checked = parseDocument(candidate, TUNING_FILE, tuningFormat)
    return checked.ok ? changesBetween(TUNING_FILE, checked.value, wanted) : undefined
  }
  const leading = edited(
    text,
    changes.filter(({ path }) => path.at(-1) === 'profile'),
  )
  const whole = edited(leading, differences(leading) ?? changes)
  return edited(whole, differences(whole)!)
}

/** A list that is written out is edited entry by entry, which keeps the comments in it. */
function editsOf({ path, after }: Change, stored: unknown): Edit[] {
  const list = path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], stored)
  if (!Array.isArray(list) || !Array.isArray(after) || after.length === 0) return [{ path, value: after }]
  const at = (index: number, value?: unknown): Edit => ({ path: [...path, index], value })
  const kept: unknown[] = list.length === after.length ? list : list.filter((entry) => after.includes(entry))
  return [
    ...list.flatMap((entry, index) => (kept.includes(entry) ? [] : at(index))).reverse(),
    ...kept.slice(after.length).map(() => at(after.length)),
    ...after.flatMap((entry, index) => (entry === kept[index] ? [] : at(index, entry))),
  ]
}
