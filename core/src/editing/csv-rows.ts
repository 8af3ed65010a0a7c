// oxlint-disable-next-line typescript/triple-slash-reference -- every program that imports this file needs that module's types
/// <reference path="./papaparse.d.ts" />
import papa from 'papaparse'

export const CSV_DELIMITERS = [';', '\t', '|', ',']

export interface CsvRow {
  readonly cells: readonly string[]
  readonly line: number
  /** Whether a quote that is never closed has made the lines below it part of this row. */
  readonly isUnclosed: boolean
}

export const UNCLOSED_QUOTE = {
  message: 'A quote in this row is not closed, so the rows below it would be lost.',
  remedy: 'Close it, or remove it.',
}

/** Every row of `text`, untrimmed, and whether it ends inside a quote. Its lines end in \n. */
export function parseCsv(text: string, delimiter: string): { rows: string[][]; isUnclosed: boolean } {
  const { data, errors } = papa.parse(text, { delimiter, newline: '\n' })
  return { rows: data, isUnclosed: errors.some(({ code }) => code === 'MissingQuotes') }
}

/** The rows that hold anything, with their cells trimmed. Lines in `text` end in \n. */
export function csvRows(text: string, delimiter: string): CsvRow[] {
  let next = 1
  const { data, errors } = papa.parse(text, { delimiter, newline: '\n' })
  const misquoted = new Set(errors.map(({ row }) => row))
  const rows = data.map((cells, row) => {
    const [line, whole] = [next, cells.join('')]
    next += whole.split('\n').length
    const isUnclosed = misquoted.has(row) && whole.trim().includes('\n')
    return { line, isUnclosed, cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')) }
  })
  return rows.filter(({ cells }) => cells.some(Boolean))
}
