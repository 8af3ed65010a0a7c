import { DroverError } from '../problems/index.ts'
import { TUNING_FILE } from '../project/index.ts'
import { decodeText, formatDocument } from '../settings/index.ts'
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
  if (text.trim() === '' || text.includes('\0')) {
    const message = text.includes('\0') ? 'This is not a text file.' : 'The file is empty.'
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
  return proposalOf(texts, [...tuningChanges(current, wanted), ...others], [...warnings, ...broken])
}

/** A source of the user's has its number in two places: in its declaration, and maybe under `priorities` too. */
function tuningChanges(current: Tuning, wanted: Tuning): Change[] {
  const changes = changesBetween(TUNING_FILE, current, wanted)
  const unmoved = Object.entries(wanted.sources).flatMap(([name, { priority }]) => {
    const [before, after] = [current.priorities[name], wanted.priorities[name]]
    const wouldFollow = before === after && priority !== after && priority !== current.sources[name]?.priority
    return wouldFollow ? { file: TUNING_FILE, path: ['priorities', name], before, after } : []
  })
  return [...changes, ...unmoved]
}
