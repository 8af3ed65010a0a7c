import { CSV_DELIMITERS, csvRows } from '../../../editing/index.ts'
import { DroverError } from '../../../problems/index.ts'
import { badRecording, quoted } from '../records.ts'

export const TIME_UNITS = ['s', 'ms'] as const
export type TimeUnit = (typeof TIME_UNITS)[number]

const TIME = '(?:at|t|time|timestamp|elapsed|elapsedtime|gametime)'
const axis = (letter: string): RegExp[] => [
  new RegExp(`^${letter}$`),
  new RegExp(`^(?:(?:p|pos|position|loc|location|world)${letter}|${letter}(?:pos|position))$`),
]
const goal = (letter: string): RegExp[] => [new RegExp(`^(?:goal|dest|destination)${letter}$`)]

/** The names that each column goes by, in lower case and with only their letters, the likeliest first. */
const NAMES = {
  ms: [/^atms$/, new RegExp(`^${TIME}?(?:in)?(?:ms|msec|msecs|millis|milliseconds)$`)],
  s: [new RegExp(`^${TIME}?(?:in)?(?:sec|secs|seconds)$`)],
  time: [/^time$/, /^t$/, new RegExp(`^(?:${TIME}|ts)$`)],
  actor: [
    /^actor$/,
    /^actor(?:id|name)$/,
    /^(?:entity|unit|character|npc|bot)(?:id|name)?$/,
    /^name$/,
    /^(?:id|guid)$/,
    /^agent(?:id|name)?$/,
  ],
  x: axis('x'),
  y: axis('y'),
  z: axis('z'),
  goalX: goal('x'),
  goalY: goal('y'),
  goalZ: goal('z'),
  source: [/^source$/],
  control: [/^control$/],
  inHazard: [/^(?:in)?hazard$/],
  kind: [/^kind$/],
  agent: [/^agent$/],
  event: [/^(?:event|by)$/],
}

type Name = keyof typeof NAMES
type Found = Record<Name, number>

/** A run of blanks parts the cells. */
export const BLANKS = ' '

export interface Header {
  /** Counted from 1. */
  readonly line: number
  readonly delimiter: string
  readonly titles: readonly string[]
  /** The index of each, or -1. `time` is the one to read, whatever its unit. */
  readonly columns: Readonly<Found>
  readonly timeUnit: TimeUnit | undefined
}

/** A last s is the unit only as a word of its own, as in "time_s" and "atS": "ts" and "times" give none. */
const keyOf = (title: string): string =>
  title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z0-9]s[^a-z0-9]*$/, 'sec')
    .replace(/[^a-z0-9]/g, '')

function columnsIn(titles: readonly string[]): Found {
  const keys = titles.map(keyOf)
  const indexOf = (patterns: readonly RegExp[]): number =>
    patterns.map((pattern) => keys.findIndex((key) => pattern.test(key))).find((index) => index >= 0) ?? -1
  const found = Object.fromEntries(
    Object.entries(NAMES).map(([name, patterns]) => [name, indexOf(patterns)]),
  ) as Found
  const time = [found.ms, found.s, found.time].find((index) => index >= 0) ?? -1
  return { ...found, time, agent: found.agent === found.actor ? -1 : found.agent }
}

const NEEDED = ['time', 'actor', 'x', 'y', 'z'] as const
const lacking = ({ columns }: Header): string[] => NEEDED.filter((name) => columns[name] < 0)

export const withSingleBlanks = (text: string): string => text.replace(/^ +| +$/gm, '').replace(/ +/g, BLANKS)

/** Of these first lines, the one that is most like a recording's header. It may lack columns. */
export function likeliestHeader(lines: readonly string[]): Header {
  const headers = lines.flatMap((text, index) =>
    [...CSV_DELIMITERS, BLANKS].map((delimiter): Header => {
      const titles = csvRows(delimiter === BLANKS ? withSingleBlanks(text) : text, delimiter)[0]?.cells ?? []
      const columns = columnsIn(titles)
      const timeUnit = TIME_UNITS.find((unit) => columns[unit] >= 0 && columns[unit] === columns.time)
      return { line: index + 1, delimiter, titles, columns, timeUnit }
    }),
  )
  return headers.reduce((best, each) => (lacking(each).length < lacking(best).length ? each : best))
}

export const isWhole = (header: Header): boolean => lacking(header).length === 0

/** The milliseconds in one unit of its time column. It throws for a header that will not do. */
export function checkHeader(header: Header, file: string, given: TimeUnit | undefined): number {
  const { line, titles, columns, timeUnit } = header
  const missing = lacking(header)
  const remedy = 'A recording is a trace, or a CSV with the header atMs,actor,x,y,z.'
  if (missing.length > NEEDED.length - 2)
    throw badRecording(file, undefined, 'This file has no header of a recording, and is no trace.', remedy)
  if (missing.length > 0)
    throw badRecording(
      file,
      line,
      `The header ${quoted(titles.join(', '))} has no column for ${missing.join(' or ')}.`,
      remedy,
    )
  const keys = titles.map(keyOf)
  const twice = NEEDED.map((name) => columns[name]).find((index) => keys.lastIndexOf(keys[index]!) !== index)
  if (twice !== undefined)
    throw badRecording(
      file,
      line,
      `The header has two columns named ${quoted(titles[twice]!)}.`,
      'Rename one.',
    )
  const goals = [columns.goalX, columns.goalY, columns.goalZ].filter((index) => index >= 0)
  if (goals.length % 3 !== 0)
    throw badRecording(
      file,
      line,
      'The header has only part of a goal.',
      'Give goalX, goalY and goalZ, or none of them.',
    )

  const title = quoted(titles[columns.time]!)
  const unit = timeUnit ?? given
  if (unit === undefined) {
    throw new DroverError({
      code: 'time-unit',
      file,
      line,
      message: `The column ${title} does not say whether it is in seconds or milliseconds.`,
      remedy: 'Give --time-unit s or --time-unit ms, or name the column atMs or seconds.',
    })
  }
  if (given !== undefined && given !== unit)
    throw badRecording(
      file,
      line,
      `The column ${title} is in ${unit} by its name, but --time-unit is ${given}.`,
      'Drop the option, or rename the column "time".',
    )
  return unit === 's' ? 1000 : 1
}
