import { DroverError } from '../problems/index.ts'
import type { Vec3 } from '../space/index.ts'
import { decodeText } from '../text/index.ts'
import { CSV_DELIMITERS, csvRows, UNCLOSED_QUOTE, type CsvRow } from './csv-rows.ts'
import { parseDecimal } from './parse-coordinates.ts'

const AXIS_HEADER =
  /^(?:pos(?:ition)?|loc(?:ation)?|coord(?:inate)?|world|spawn)?([xyz])(?:pos(?:ition)?|coord(?:inate)?)?$/
/** The best first. */
const NAME_HEADERS = ['name', 'marker', 'label', 'spawn', 'guid', 'id', 'entry']
const TOTAL = /^((grand |sub)?totals?|sum|average):?$/i
const MOST_PROBLEMS = 10

export interface CsvSpot {
  readonly id: string | undefined
  /** In world coordinates. */
  readonly position: Vec3
}

interface Table {
  readonly rows: readonly CsvRow[]
  readonly axes: readonly number[]
  /** -1 if there is none. */
  readonly name: number
  readonly width: number
}

type Refuse = (message: string, remedy: string, line?: number) => DroverError

/** Reads columns x, y and z, and a name if there is one, for `addSpots`. One bad row refuses the whole file. */
export function readMarkersCsv(bytes: Uint8Array, file: string): CsvSpot[] {
  const refuse: Refuse = (message, remedy, line) =>
    new DroverError({ code: 'bad-csv', file, line, message, remedy })
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  if (text.trim() === '') throw refuse('The file is empty.', 'Save it again, with a row for each marker.')
  if (text.startsWith('PK\x03')) throw refuse('This is a workbook, not a CSV file.', 'Save the sheet as CSV.')

  const readings = CSV_DELIMITERS.map((delimiter) => csvRows(text, delimiter))
  const table =
    readings.map((rows) => headedTable(rows, refuse)).find(Boolean) ?? readings.map(bareTable).find(Boolean)
  if (!table)
    throw refuse('No row names the columns x, y and z.', 'Start the file with a row such as name,x,y,z.')
  if (table.rows.length === 0)
    throw refuse('There are no rows under the header.', 'Add a row for each marker.')

  const problems = table.rows.flatMap((row) => faultOf(row, table, refuse)?.problems ?? [])
  if (problems.length > 0) throw new DroverError(problems.slice(0, MOST_PROBLEMS))
  refuseGroupedDigits(table, refuse)
  return table.rows.map(({ cells }) => {
    const [x, y, z] = table.axes.map((column) => parseDecimal(cells[column]!))
    return { id: cells[table.name] === '' ? undefined : cells[table.name], position: [x!, y!, z!] }
  })
}

/** Anything above the header is a title. Pasted exports repeat the header further down. */
function headedTable(rows: readonly CsvRow[], refuse: Refuse): Table | undefined {
  const headersOf = ({ cells }: CsvRow): string[] =>
    cells.map((cell) => cell.toLowerCase().replace(/[([].*|[^a-z\d]/g, ''))
  const axesOf = (row: CsvRow) => headersOf(row).map((header) => AXIS_HEADER.exec(header)?.[1])
  const isHeader = (row: CsvRow): boolean => ['x', 'y', 'z'].every((axis) => axesOf(row).includes(axis))
  const header = rows.find(isHeader)
  if (!header) return undefined
  if (axesOf(header).filter(Boolean).length > 3)
    throw refuse('More than one column could be x, y or z.', 'Remove or rename the others.', header.line)

  const headers = headersOf(header)
  const names = NAME_HEADERS.map((name) => headers.indexOf(name))
  const isNote = ({ cells }: CsvRow): boolean => /^(#|\/\/)/.test(cells[0]!) && cells.length < headers.length
  return {
    rows: rows.filter(
      (row) => row.line > header.line && !isNote(row) && headersOf(row).join() !== headers.join(),
    ),
    axes: ['x', 'y', 'z'].map((axis) => axesOf(header).indexOf(axis)),
    name: names.find((column) => column >= 0) ?? headers.findIndex((each) => each.endsWith('name')),
    width: headers.length,
  }
}

/** Without a header, only `x,y,z` and `name,x,y,z` are beyond doubt. */
function bareTable(rows: readonly CsvRow[]): Table | undefined {
  const kinds = rows[0]?.cells.map((cell) => (Number.isNaN(parseDecimal(cell)) ? 'text' : 'number')).join()
  if (kinds === 'number,number,number') return { rows, axes: [0, 1, 2], name: -1, width: 3 }
  return kinds === 'text,number,number,number' ? { rows, axes: [1, 2, 3], name: 0, width: 4 } : undefined
}

function faultOf(
  { cells, line, isUnclosed }: CsvRow,
  { axes, name, width }: Table,
  refuse: Refuse,
): DroverError | undefined {
  if (isUnclosed) return refuse(UNCLOSED_QUOTE.message, UNCLOSED_QUOTE.remedy, line)
  if (TOTAL.test(cells[name] ?? ''))
    return refuse('This row looks like a total, not a place.', 'Remove it, or give it another name.', line)
  if (cells.slice(width).some(Boolean))
    return refuse(
      `This row has more than the ${width} columns.`,
      'Put quotes round a value that holds the separator.',
      line,
    )
  const axis = axes.findIndex((column) => !Number.isFinite(parseDecimal(cells[column] ?? '')))
  if (axis < 0) return undefined
  const [label, value] = ['xyz'[axis]!, cells[axes[axis]!]?.slice(0, 40)]
  return value
    ? refuse(
        `${label} cannot be "${value}".`,
        'Write a plain number, with no unit or thousands separator.',
        line,
      )
    : refuse(`This row has no ${label}.`, 'Fill it in, or remove the row.', line)
}

/** 1,234 is a thousand or so in one country, and one or so in another. The other values have to settle which. */
function refuseGroupedDigits({ rows, axes }: Table, refuse: Refuse): void {
  const values = rows.flatMap(({ cells, line }) => axes.map((column) => ({ text: cells[column]!, line })))
  const couldBeGrouped = ({ text }: { text: string }): boolean => /^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(text)
  const decimalMarks = values
    .filter((value) => !couldBeGrouped(value))
    .map(({ text }) => /[.,]/.exec(text)?.[0])
  const mark = decimalMarks.includes(',') && !decimalMarks.includes('.') ? ',' : '.'
  const unclear = values.find((value) => couldBeGrouped(value) && !value.text.includes(mark))
  if (!unclear) return
  const remedy = 'Save the numbers with points for decimals, and no thousands separators.'
  throw refuse(`"${unclear.text}" could have decimals or thousands.`, remedy, unclear.line)
}
