import { parseCsv, UNCLOSED_QUOTE } from '../../../editing/index.ts'
import { DroverError, type Problem } from '../../../problems/index.ts'
import type { Vec3 } from '../../../space/index.ts'
import {
  badRecording,
  isNumber,
  quoted,
  skippedLine,
  type Entry,
  type Facts,
  type Reader,
} from '../records.ts'
import { BLANKS, withSingleBlanks, type Header } from './header.ts'
import { decimalMarkOf, numberIn, type DecimalMark } from './numbers.ts'
import { CONTROLS, EVENTS, KINDS, NOTHING } from './words.ts'

type Row = readonly string[]

/** A quoted cell may hold line breaks, but not this much text. */
const LONGEST_CELL = 1 << 20
/** A column that only happens to have one of our titles may hold a new text in every row. */
const MOST_NAMES = 100_000
const FACTS = ['goalX', 'source', 'control', 'inHazard', 'kind', 'agent'] as const

const textOf = (cell = ''): string => cell.trim().replace(/^"(.*)"$/, '$1')

/** Reads the rows below a header. */
export class CsvReader implements Reader {
  readonly warnings: Problem[] = []
  readonly #file: string
  readonly #header: Header
  readonly #msPerUnit: number
  readonly #take: (entry: Entry) => void
  readonly #hasFacts: boolean
  /** Each text once, by its cell. A cell is a slice, which would keep all the text round it in memory. */
  readonly #names = new Map<string, string>()
  #line: number
  #mark: DecimalMark | undefined
  #unclosed = ''
  #latestText = ''
  /** A row that cannot be read is an error only once another follows it. */
  #broken: DroverError | undefined

  constructor(file: string, header: Header, msPerUnit: number, take: (entry: Entry) => void) {
    this.#file = file
    this.#header = header
    this.#msPerUnit = msPerUnit
    this.#take = take
    this.#line = header.line
    this.#hasFacts = FACTS.some((name) => header.columns[name] >= 0)
  }

  read(lines: string): void {
    const text = this.#unclosed + lines
    const { rows, isUnclosed } = this.#parse(text.slice(0, -1))
    this.#unclosed = isUnclosed ? text : ''
    if (isUnclosed && rows.at(-1)!.at(-1)!.length > LONGEST_CELL) throw this.#unclosedQuote(rows)
    if (isUnclosed || text === '') return
    const mayWrap = text.includes('"')
    for (const row of rows) {
      this.#line++
      this.#readRow(row)
      if (mayWrap) this.#line += row.join('').split('\n').length - 1
    }
    this.#latestText = text
  }

  end(rest: string): void {
    if (this.#unclosed) throw this.#unclosedQuote(this.#parse(this.#unclosed).rows)
    const { rows, isUnclosed } = this.#parse(rest)
    const [row = []] = rows
    this.#line++
    if (!isUnclosed && !this.#mayBeCut(row)) this.#readRow(row)
    else {
      if (this.#broken) throw this.#broken
      this.warnings.push(skippedLine(this.#file, this.#line))
    }
    const last = this.#broken?.problems[0]
    if (last && this.#names.size === 0) throw this.#broken!
    if (last)
      this.warnings.push({ ...last, severity: 'warning', remedy: 'It is the last row, so it was left out.' })
  }

  #parse(text: string) {
    const { delimiter, columns } = this.#header
    const parsed = parseCsv(delimiter === BLANKS ? withSingleBlanks(text) : text, delimiter)
    const numeric = [columns.x, columns.y, columns.z, columns.time]
    const cells = (): string[] => parsed.rows.flatMap((row) => numeric.map((index) => row[index] ?? ''))
    // Whole numbers show no mark, and a level may well start with nothing else.
    if (!this.#mark && cells().some((cell) => /\d[.,]\d/.test(cell)))
      this.#mark = decimalMarkOf(cells(), delimiter)
    return parsed
  }

  /** A last line with no line break may have lost the end of its last cell, and "-1" is far from "-13.5". */
  #mayBeCut(row: Row): boolean {
    const { columns, titles } = this.#header
    const last = row.length - 1
    if (row.every((cell) => cell.trim() === '')) return false
    if (row.length < titles.length) return true
    if (!Object.values(columns).includes(last)) return false
    const before = this.#parse(this.#latestText).rows.findLast(
      (each) => each[columns.actor] === row[columns.actor],
    )
    if (last === columns.actor) return !before
    const isCoordinate = last === columns.x || last === columns.y || last === columns.z
    if (isCoordinate && /[.,]\d/.test(row[last]!)) return false
    if (last === columns.time) return row[last]!.length < (before?.[last]?.length ?? 0)
    return before !== undefined && before[last] !== row[last]
  }

  #readRow(row: Row): void {
    const { columns, titles } = this.#header
    const time = numberIn(row[columns.time] ?? '', this.#mark ?? '.')
    if (!isNumber(time) && this.#isNoData(row)) return
    if (this.#broken) throw this.#broken
    try {
      if (row.length > titles.length && row.slice(titles.length).some((cell) => cell.trim()))
        throw this.#tooLong(row)
      this.#takeRow(row, isNumber(time) ? time : this.#number(row, columns.time))
    } catch (error) {
      if (!(error instanceof DroverError) || error.code !== 'bad-recording') throw error
      this.#broken = error
    }
  }

  /** A blank row, a comment, or the header again, as when logs are joined. */
  #isNoData(row: Row): boolean {
    const { columns, titles } = this.#header
    return (
      row.every((cell) => /^[\s=-]*$/.test(cell)) ||
      /^\s*(?:#|\/\/)/.test(row[0]!) ||
      textOf(row[columns.time]).toLowerCase() === titles[columns.time]!.toLowerCase()
    )
  }

  #takeRow(row: Row, time: number): void {
    const { columns } = this.#header
    // 0.07 s is not quite 70 ms.
    const atMs = this.#msPerUnit === 1 ? time : Math.round(time * this.#msPerUnit * 1000) / 1000
    const event = columns.event < 0 ? undefined : this.#word(row, columns.event, EVENTS)
    const isNowhere = row[columns.x] === '' && row[columns.y] === '' && row[columns.z] === ''
    if (event === 'remove' || isNowhere) {
      this.#take({ type: 'remove', atMs, actor: this.#actorOf(row) })
      return
    }
    const position = this.#point(row, columns.x, columns.y, columns.z)
    const facts = this.#hasFacts ? this.#factsOf(row) : undefined
    this.#take({
      type: 'position',
      atMs,
      actor: this.#actorOf(row),
      position,
      by: event ?? undefined,
      nextWaypoint: 0,
      facts,
    })
  }

  #factsOf(row: Row): Facts {
    const { goalX, goalY, goalZ, source, control, inHazard, kind, agent } = this.#header.columns
    const isEmpty = (index: number): boolean => NOTHING.has(this.#name(row, index).toLowerCase())
    const nameAt = (index: number) => (index < 0 ? undefined : isEmpty(index) ? null : this.#name(row, index))
    return {
      goal:
        goalX < 0 ? undefined : /\d/.test(row[goalX] ?? '') ? this.#point(row, goalX, goalY, goalZ) : null,
      source: nameAt(source),
      control: control < 0 ? undefined : this.#word(row, control, CONTROLS),
      inHazard: inHazard < 0 ? undefined : !isEmpty(inHazard),
      kind: kind < 0 ? undefined : this.#word(row, kind, KINDS),
      agent: nameAt(agent),
    }
  }

  #point(row: Row, x: number, y: number, z: number): Vec3 {
    return [this.#number(row, x), this.#number(row, y), this.#number(row, z)]
  }

  #number(row: Row, index: number): number {
    const value = numberIn(row[index] ?? '', this.#mark ?? '.')
    if (isNumber(value)) return value
    const [title, cell] = [quoted(this.#header.titles[index]!), textOf(row[index])]
    throw this.#bad(
      cell
        ? `${title} is ${quoted(cell)}, which is not a number that can be used.`
        : `This row has no ${title}.`,
      'Mend the row, or remove it.',
    )
  }

  #actorOf(row: Row): string {
    const actor = this.#name(row, this.#header.columns.actor)
    if (actor === '') throw this.#bad('This row names no actor.', 'Mend the row, or remove it.')
    return actor
  }

  #name(row: Row, index: number): string {
    const cell = row[index] ?? ''
    let name = this.#names.get(cell)
    if (name === undefined) {
      if (this.#names.size === MOST_NAMES) this.#names.clear()
      const copy = JSON.parse(JSON.stringify(cell)) as string
      this.#names.set(copy, (name = textOf(copy).normalize()))
    }
    return name
  }

  /** A word that it does not know means none, and the first in each column is warned of. */
  #word<Meaning>(row: Row, index: number, meanings: ReadonlyMap<string, Meaning>): Meaning | null {
    const word = this.#name(row, index).toLowerCase()
    if (NOTHING.has(word)) return null
    if (meanings.has(word)) return meanings.get(word)!
    if (!this.warnings.some(({ column }) => column === index + 1)) {
      this.warnings.push({
        code: 'unknown-word',
        severity: 'warning',
        file: this.#file,
        line: this.#line,
        column: index + 1,
        message: `${quoted(word)} in the column ${quoted(this.#header.titles[index]!)} was taken to mean none.`,
        remedy: `The words that count there are ${[...meanings.keys()].join(', ')}.`,
      })
    }
    return null
  }

  #tooLong(row: Row): DroverError {
    return this.#bad(
      `This row has ${row.length} cells, and the header has ${this.#header.titles.length}.`,
      'If its numbers have decimal commas, log them with points, or part the cells with semicolons. Quote any text that holds the separator.',
    )
  }

  #unclosedQuote(rows: readonly Row[]): DroverError {
    return badRecording(this.#file, this.#line + rows.length, UNCLOSED_QUOTE.message, UNCLOSED_QUOTE.remedy)
  }

  #bad(message: string, remedy: string): DroverError {
    return badRecording(this.#file, this.#line, message, remedy)
  }
}
