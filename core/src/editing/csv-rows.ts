// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every program that imports this file needs that module's types
/// <reference path="./papaparse.d.ts" />
import papa from 'papaparse'

export const CSV_DELIMITERS = [';', '\t', '|', ',']

export interface CsvRow {
  readonly cells: readonly string[]
  readonly line: number
}

/** The rows that hold anything, with their cells trimmed. Lines in `text` end in \n. */
export function csvRows(text: string, delimiter: string): CsvRow[] {
  let next = 1
  const rows = papa.parse(text, { delimiter, newline: '\n' }).data.map((cells) => {
    const line = next
    next += cells.join('').split('\n').length
    return { line, cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')) }
  })
  return rows.filter(({ cells }) => cells.some(Boolean))
}
