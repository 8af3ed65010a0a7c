import { DroverError } from '../problems/index.ts'
import { defaultTuning, type Tuning } from '../runtime/tuning/index.ts'
import { decodeText, isUtf16 } from '../text/index.ts'
import type { Proposal } from './changes.ts'
import { readConf } from './read-conf.ts'
import { readJson } from './read-json.ts'
import { readPriorityTable } from './read-priority-table.ts'
import type { Reading } from './reading.ts'
import { retuned, type Documents } from './retune.ts'
import { kindOfName, kindOfTable, WHAT_TO_CHOOSE, wrongKind } from './wrong-kind.ts'

export const TUNING_EXTENSIONS = ['json', 'jsonc', 'conf', 'dist', 'csv', 'tsv', 'txt']

/**
 * What importing a JSON tuning, our .conf or a priority table would change in the project's `documents`. That is only
 * what the file names. With `replace`, what it leaves out is reset too, and the old tuning is kept as a variant.
 */
export function proposeTuning(
  documents: Documents,
  file: string,
  bytes: Uint8Array,
  { replace = false }: { readonly replace?: boolean | undefined } = {},
): Proposal {
  const text = textOf(file, bytes)
  function read(current: Tuning): Reading {
    const start = replace ? defaultTuning : current
    if (/\.jsonc?$/i.test(file) || /^\s*\{/.test(text)) return readJson(text, file, start)
    if (/\.conf(\.dist)?$/i.test(file) || /^[ \t]*drover\.\S+[ \t]*=/im.test(text))
      return readConf(text, file, start)
    // Asked first, since markers may well be called loot and quest.
    const kind = kindOfTable(bytes, file)
    if (kind) throw wrongKind(file, kind)
    return readPriorityTable(text, file, current, replace)
  }
  return retuned(documents, read, { keepsBackup: replace })
}

function textOf(file: string, bytes: Uint8Array): string {
  const kind = kindOfName(file)
  if (kind) throw wrongKind(file, kind)
  const refusal = (message: string): DroverError =>
    new DroverError({ code: 'nothing-to-import', file, message, remedy: WHAT_TO_CHOOSE })
  if (bytes.includes(0) && !isUtf16(bytes)) throw refusal('This is not a text file.')
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  if (text.trim() === '') throw refusal('The file is empty.')
  return text
}
