import { DroverError, figure, suggestName } from '../../../problems/index.ts'
import { PRIORITY_RANGE, tuningFormat, type Tuning } from '../../../runtime/tuning/index.ts'
import { describeSettings, type SettingField } from '../../../settings/index.ts'
import { isYardstick } from '../setting-changes.ts'

/** A number of the tuning that a search may turn. */
export interface Dial {
  /** Its keys, joined by dots. */
  readonly setting: string
  /** The titles of its groups, then its own. */
  readonly titles: readonly string[]
  readonly help: string
  readonly unit: string
  readonly whole: boolean
  /** What the schema allows. */
  readonly min: number
  readonly max: number
  /** What the tuning has. */
  readonly value: number
  /** What is searched. */
  readonly from: number
  readonly to: number
}

/** A setting, or a group that stands for every number in it. */
export interface DialChoice {
  readonly setting: string
  readonly range?: readonly [from: number, to: number] | undefined
}

/** Every number that can be searched, each with a likely range. */
export function dialsOf(tuning: Tuning): Dial[] {
  const ownPriorities = Object.entries(tuning.sources).map(([key, { help, priority }]): SettingField => ({
    key,
    title: key,
    help,
    type: 'number',
    ...PRIORITY_RANGE,
    default: priority,
  }))
  const groups = describeSettings(tuningFormat.schema).map((field) =>
    field.type === 'group' && field.key === 'priorities'
      ? { ...field, fields: [...field.fields, ...ownPriorities] }
      : field,
  )
  return dialsIn(groups, tuning, []).filter(({ setting }) => !isYardstick(setting))
}

/** It throws for a choice that names no number, or whose range the setting does not allow. A later choice wins. */
export function chooseDials(tuning: Tuning, choices: readonly DialChoice[]): Dial[] {
  if (choices.length === 0) throw badChoice('No setting was chosen to vary.', 'Choose at least one.')
  const all = dialsOf(tuning)
  const chosen = choices.flatMap(({ setting, range }) => {
    const named = all.filter((dial) => `${dial.setting}.`.startsWith(`${setting}.`))
    if (named.length === 0) throw unknownSetting(setting, all)
    return named.map((dial) => (range ? withRange(dial, range) : dial))
  })
  return [...new Map(chosen.map((dial) => [dial.setting, dial])).values()]
}

/** The value at `share` of the range, rounded to one that a designer would type. */
export function valueAt({ from, to, whole }: Dial, share: number): number {
  let step = whole ? 1 : 0.0001
  while (step * 10 <= (to - from) / 40) step *= 10
  const value = Number((Math.round((from + share * (to - from)) / step) * step).toFixed(4))
  return Math.min(to, Math.max(from, value))
}

export const shareOf = ({ from, to }: Dial, value: number): number => (value - from) / (to - from)

function dialsIn(fields: readonly SettingField[], values: object, groups: readonly SettingField[]): Dial[] {
  return fields.flatMap((field): Dial[] => {
    const value = (values as Record<string, unknown>)[field.key]
    const trail = [...groups, field]
    if (field.type === 'group' && value) return dialsIn(field.fields, value, trail)
    if (field.type !== 'number' || typeof value !== 'number') return []
    const { help, unit, whole, min, max } = field
    const [setting, titles] = [trail.map(({ key }) => key).join('.'), trail.map(({ title }) => title)]
    const [from, to] =
      groups[0]?.key === 'priorities' ? [min, max] : likelyRange(value || field.default || 1, field)
    return [{ setting, titles, help, unit, whole, min, max, value, from: Math.min(from, value), to }]
  })
}

function likelyRange(
  value: number,
  { min, max, whole }: Pick<Dial, 'min' | 'max' | 'whole'>,
): [number, number] {
  return [Math.max(min, whole ? Math.floor(value / 2) : value / 2), Math.min(max, value * 2)]
}

function withRange(dial: Dial, [from, to]: readonly [number, number]): Dial {
  const { setting, min, max, whole, unit } = dial
  const fits = (value: number): boolean => value >= min && value <= max && (!whole || Number.isInteger(value))
  if (from < to && fits(from) && fits(to)) return { ...dial, from, to }
  throw badChoice(
    `${setting} cannot vary from ${from} to ${to}.`,
    `Give two different ${whole ? 'whole ' : ''}numbers, the lower first, from ${figure(min)} to ${`${figure(max)} ${unit}`.trim()}.`,
  )
}

function unknownSetting(setting: string, all: readonly Dial[]): DroverError {
  if (isYardstick(setting) || setting === 'metrics')
    return badChoice(
      `${setting} defines how movement is measured, and moves no bot.`,
      'Vary another setting.',
    )
  const names = all.map((dial) => dial.setting)
  const inFull = names.filter((name) => name.endsWith(`.${setting}`))
  return badChoice(
    `The tuning has no number "${setting}" to vary.`,
    suggestName(setting, inFull.length > 0 ? inFull : names),
  )
}

const badChoice = (message: string, remedy: string): DroverError =>
  new DroverError({ code: 'bad-setting', message, remedy })
