// How a setting is spelt in a server's .conf, in both directions: `Drover.Fear.QuietMinYards = 28`.
import type { JsonSchema } from '../settings/index.ts'
import {
  capitalised,
  schemaOfKey,
  tuningJsonSchema,
  type EntryValue,
  type TuningEntry,
} from './tuning-entries.ts'

export const CONF_PREFIX = 'Drover'

export interface ConfLine {
  /** All of the line before its value. */
  readonly head: string
  readonly key: string
  readonly value: string
  /** All of the line after its value. */
  readonly tail: string
}

/** Undefined for a line that does not set one of our keys. */
export function confLineOf(line: string): ConfLine | undefined {
  const [, head, key, rest] = /^([^\S\n]*(drover\.[^\s=]*)[^\S\n]*=[^\S\r\n]*)([^]*)$/i.exec(line) ?? []
  if (rest === undefined) return undefined
  const value = rest.replace(/^("[^"]*"|[^"#]*)#[^]*|^("[^"]*")\s+#[^]*/, '$1$2').trimEnd()
  return { head: head!, key: key!, value, tail: rest.slice(value.length) }
}

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0')
const unescaped = (text: string, escape: RegExp): string =>
  text.replace(escape, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))

/** A name of the user's keeps its case, and can hold nothing that would end the key. */
export function confKeyOf({ path, isFixed }: Pick<TuningEntry, 'path' | 'isFixed'>): string {
  const parts = path.map((key, at) =>
    isFixed[at] ? capitalised(key) : key.replace(/\W/g, (each) => `%${hex(each)}`),
  )
  return [CONF_PREFIX, ...parts].join('.')
}

/** The setting that a key names. Fixed keys and sources, whose names are capitals, match in any letter case. */
export function settingOfKey(key: string): Pick<TuningEntry, 'path' | 'schema'> | undefined {
  const path: string[] = []
  let schema: JsonSchema | undefined = tuningJsonSchema()
  for (const part of key.split('.').slice(1)) {
    const fixed = Object.keys(schema.properties ?? {}).find(
      (each) => each.toLowerCase() === part.toLowerCase(),
    )
    const name = unescaped(part, /%([\da-f]{4})/gi)
    const isSource = ['sources', 'priorities'].includes(path.join())
    path.push(fixed ?? (isSource ? name.toUpperCase() : name))
    schema = path.at(-1) === '__proto__' ? undefined : schemaOfKey(schema, path.at(-1)!)
    if (!schema) return undefined
  }
  return schema.type === 'object' ? undefined : { path, schema }
}

export function confValueOf(value: EntryValue): string {
  if (typeof value === 'boolean') return value ? '1' : '0'
  if (typeof value === 'number') return String(value)
  // Servers drop every quote from a value, and some take # for the start of a comment.
  return `"${String(value).replace(/[^ -~]|["#\\]/g, (each) => `\\u${hex(each)}`)}"`
}

const SWITCHES = new Map<string, boolean>([
  ...['1', 'true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['0', 'false', 'no', 'off'].map((word) => [word, false] as const),
])
const numberIfAny = (text: string): number | string =>
  /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : text

/** What cannot be read as its setting's type stays text, for the schema to refuse. */
export function valueOfConf(written: string, { type, anyOf }: JsonSchema): unknown {
  const text = unescaped(written.replace(/^"(.*)"$/, '$1'), /\\u([\da-f]{4})/gi)
  if (type === 'string') return text
  if (type === 'boolean') return SWITCHES.get(text.toLowerCase()) ?? text
  if (type !== 'array' && !(anyOf && text.includes(','))) return numberIfAny(text)
  return text.trim() === '' ? [] : text.split(',').map((item) => numberIfAny(item.trim()))
}
