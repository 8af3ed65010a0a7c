import { CSV_DELIMITERS, csvRows, parseDecimal, UNCLOSED_QUOTE, type CsvRow } from '../editing/index.ts'
import { unguardedCell } from '../exporters/index.ts'
import { DroverError, suggestName, type Problem } from '../problems/index.ts'
import { parseTuning, type Tuning } from '../runtime/tuning/index.ts'
import { assigned, refuseAll, type Assignment, type Reading } from './reading.ts'

/** For each column, the headers that it goes by, the best first. */
const HEADERS = {
  source: ['source', 'sourcename', 'movementsource', 'sources', 'name', 'system'],
  priority: ['priority', 'priorities', 'prio', 'value'],
  origin: ['origin'],
  notes: ['notes', 'note', 'help', 'description', 'comment'],
}

type Columns = Record<keyof typeof HEADERS, number>
type Fault = Omit<Problem, 'severity'>

interface Table {
  readonly rows: readonly CsvRow[]
  /** -1 for a column that it lacks. */
  readonly columns: Columns
}

/** A table of sources and priorities, as a spreadsheet saves it. With `replace`, it is the whole table. */
export function readPriorityTable(text: string, file: string, current: Tuning, replace: boolean): Reading {
  const readings = CSV_DELIMITERS.map((delimiter) => csvRows(text, delimiter))
  const table =
    readings.map((rows) => headedTable(rows, file)).find(Boolean) ??
    readings.map((rows) => bareTable(rows, current)).find(Boolean)
  if (!table?.rows.length) {
    const message = table
      ? 'There are no rows under the header.'
      : 'This is not a priority table. No row names the columns Source and Priority.'
    const remedy = 'Start with a row such as Source,Priority, and give each source a row below it.'
    throw new DroverError({ code: 'nothing-to-import', file, message, remedy })
  }

  const seen = new Map<string, Assignment>()
  const outcomes = table.rows.map((row) => readRow(row, table.columns, current, seen))
  refuseAll(
    outcomes.flatMap((outcome, at) =>
      'code' in outcome ? { ...outcome, file, line: table.rows[at]!.line } : [],
    ),
  )
  const tuning = assigned(
    current,
    outcomes.flatMap((outcome) => ('code' in outcome ? [] : outcome)),
    file,
  )

  const absent = Object.keys(current.priorities).filter((name) => !seen.has(name))
  const warning: Problem = {
    code: 'sources-left-out',
    severity: 'warning',
    file,
    message: `The table leaves out ${absent.join(', ')}.`,
    remedy: replace
      ? 'A built-in source without a row takes its default. One of your own is removed, unless the tuning uses it.'
      : 'A source without a row keeps its priority.',
  }
  return {
    tuning: replace ? withReset(tuning, absent) : tuning,
    warnings: absent.length > 0 ? [warning] : [],
  }
}

function withReset({ sources, priorities, ...rest }: Tuning, absent: readonly string[]): Tuning {
  const uses = JSON.stringify(rest)
  const reset = new Set(absent.filter((name) => !(name in sources && uses.includes(`"${name}"`))))
  const others = (table: object): object =>
    Object.fromEntries(Object.entries(table).filter(([name]) => !reset.has(name)))
  return parseTuning({ ...rest, sources: others(sources), priorities: others(priorities) })
}

const sourceNameOf = (cell: string): string => cell.toUpperCase().replace(/[\s-]+/g, '_')
const headersOf = ({ cells }: CsvRow): string[] =>
  cells.map((cell) => cell.toLowerCase().replace(/[([].*|[^a-z]/g, ''))
const isRemark = ({ cells }: CsvRow): boolean => /^(#|\/\/)/.test(cells[0]!)

/** Anything above the header is a title. Pasted exports repeat the header further down. */
function headedTable(rows: readonly CsvRow[], file: string): Table | undefined {
  const columnOf = (row: CsvRow, names: readonly string[]): number =>
    names.map((name) => headersOf(row).indexOf(name)).find((column) => column >= 0) ?? -1
  const isHeader = (row: CsvRow): boolean =>
    columnOf(row, HEADERS.source) >= 0 && columnOf(row, HEADERS.priority) >= 0
  const header = rows.find(isHeader)
  if (!header) return undefined

  const columns = Object.fromEntries(
    Object.entries(HEADERS).map(([key, names]) => [key, columnOf(header, names)]),
  ) as Columns
  const headers = headersOf(header)
  if (headers.lastIndexOf(headers[columns.priority]!) !== columns.priority) {
    const message = 'More than one column could be the priority.'
    throw new DroverError({
      code: 'bad-table',
      file,
      line: header.line,
      message,
      remedy: 'Remove or rename the others.',
    })
  }
  return { columns, rows: rows.filter((row) => row.line > header.line && !isRemark(row) && !isHeader(row)) }
}

/** Without a header, the table starts at the first source that has a number beside it. */
function bareTable(rows: readonly CsvRow[], { priorities }: Tuning): Table | undefined {
  const first = rows.findIndex(({ cells }) => /^\d/.test(cells[1] ?? ''))
  const isSource = ({ cells }: CsvRow): boolean => cells.length > 1 && sourceNameOf(cells[0]!) in priorities
  if (first < 0 || !rows.some(isSource)) return undefined
  const start = Math.min(first, rows.findIndex(isSource))
  return {
    rows: rows.slice(start).filter((row) => !isRemark(row)),
    columns: { source: 0, priority: 1, origin: -1, notes: -1 },
  }
}

function readRow(
  { cells, line, isUnclosed }: CsvRow,
  columns: Columns,
  current: Tuning,
  seen: Map<string, Assignment>,
): Assignment[] | Fault {
  if (isUnclosed) return { code: 'bad-table', ...UNCLOSED_QUOTE }
  const cell = (column: keyof Columns): string => cells[columns[column]] ?? ''
  const name = sourceNameOf(cell('source'))
  if (name === '' || (name === 'TOTAL' && !(name in current.priorities) && cell('origin') !== 'own'))
    return {
      code: 'bad-table',
      message: 'This row names no source.',
      remedy: 'Fill it in, or remove the row.',
    }
  const isNew = !(name in current.priorities)
  if (isNew && cell('origin').toLowerCase() !== 'own') {
    const remedy = `${suggestName(name, Object.keys(current.priorities))} To add a source, write "own" in a column named Origin.`
    return { code: 'unknown-source', message: `There is no source "${cell('source').slice(0, 40)}".`, remedy }
  }

  // A spreadsheet may show 155 as 155.00 or 155,0, but 1,000 is never 1.
  const value = /[.,]\d{3}$/.test(cell('priority')) ? NaN : parseDecimal(cell('priority').replace(/^'/, ''))
  if (!Number.isInteger(value)) {
    const message = cell('priority')
      ? `The priority of ${name} cannot be "${cell('priority').slice(0, 40)}".`
      : `${name} has no priority.`
    return { code: 'bad-value', message, remedy: 'Write a whole number from 0 to 255.' }
  }
  const priority: Assignment = { path: ['priorities', name], value, line }
  const earlier = seen.get(name)
  if (earlier && earlier.value !== priority.value)
    return {
      code: 'repeated-key',
      message: `${name} has another priority on line ${earlier.line}.`,
      remedy: 'Remove one of the rows.',
    }
  seen.set(name, priority)

  const help = unguardedCell(cell('notes'))
  if (isNew) return [priority, { path: ['sources', name], value: { priority: priority.value, help }, line }]
  const hasNewNote = name in current.sources && help !== '' && help !== current.sources[name]!.help.trim()
  return hasNewNote ? [priority, { path: ['sources', name, 'help'], value: help, line }] : [priority]
}
