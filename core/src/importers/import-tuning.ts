import { DroverError } from '../problems/index.ts'
import { TUNING_FILE } from '../project/index.ts'
import { applyEdits, formatDocument, parseDocument } from '../settings/index.ts'
import { decodeText, isUtf16 } from '../text/index.ts'
import { checkRules, parseTuning, tuningFormat, type Tuning } from '../tuning/index.ts'
import { changesBetween, proposalOf, type Change, type Proposal } from './changes.ts'
import { readConf } from './read-conf.ts'
import { readPriorityTable } from './read-priority-table.ts'
import type { Reading } from './reading.ts'

export const TUNING_EXTENSIONS = ['json', 'jsonc', 'conf', 'dist', 'csv', 'tsv', 'txt']

type Documents = Readonly<Record<string, string>>
type Reader = (text: string, file: string, current: Tuning) => Reading

/** A JSON file is a whole tuning: what it leaves out takes its default. */
const readJson: Reader = (text, file) => ({ tuning: parseTuning(text, file), warnings: [] })

/** What importing a JSON tuning, our .conf or a priority table would change in the project's `documents`. */
export function proposeTuning(documents: Documents, file: string, bytes: Uint8Array): Proposal {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  const isBinary = bytes.includes(0) && !isUtf16(bytes)
  if (text.trim() === '' || isBinary) {
    const message = isBinary ? 'This is not a text file.' : 'The file is empty.'
    const remedy = 'Choose a JSON tuning, a .conf, or a spreadsheet that was saved as CSV.'
    throw new DroverError({ code: 'nothing-to-import', file, message, remedy })
  }
  return retuned(documents, (current) => readerOf(file, text)(text, file, current))
}

function readerOf(file: string, text: string): Reader {
  if (/\.jsonc?$/i.test(file) || /^\s*\{/.test(text)) return readJson
  return /\.conf(\.dist)?$/i.test(file) || /^[ \t]*drover\.\S+[ \t]*=/im.test(text)
    ? readConf
    : readPriorityTable
}

/** The proposal to give the project another tuning, along with `others` in its other files. */
export function retuned(
  documents: Documents,
  read: (current: Tuning) => Reading,
  others: readonly Change[] = [],
): Proposal {
  const texts = { [TUNING_FILE]: formatDocument({ formatVersion: tuningFormat.version }), ...documents }
  const current = parseTuning(texts[TUNING_FILE])
  const { tuning, warnings } = read(current)
  const wanted = { ...tuning, $schema: current.$schema }
  const broken = checkRules(tuning)
    .filter(({ severity }) => severity === 'error')
    .map(({ code, message, remedy }) => ({ code, severity: 'warning' as const, message, remedy }))
  const changes = changesBetween(TUNING_FILE, current, wanted)
  const rest = proposalOf(texts, others)
  return {
    changes: [...changes, ...others],
    documents: {
      ...(changes.length > 0 && { [TUNING_FILE]: rewritten(texts[TUNING_FILE], changes, wanted) }),
      ...rest.documents,
    },
    warnings: [...warnings, ...broken],
  }
}

/**
 * Some values follow another unless they are written out, as a fear profile's switches do. Such a value is left
 * unwritten if it arrives by itself, and is pinned if it would be carried off.
 */
function rewritten(text: string, changes: readonly Change[], wanted: Tuning): string {
  const edited = (before: string, list: readonly Change[]): string =>
    applyEdits(
      before,
      list.map(({ path, after }) => ({ path, value: after })),
    )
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
