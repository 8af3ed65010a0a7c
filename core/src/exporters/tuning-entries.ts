// The tuning as a flat list, read off its schema, so that a new setting reaches every export by itself.
import { declaredSources, tuningFormat, type Tuning } from '../runtime/tuning/index.ts'
import { toJsonSchema, type JsonSchema } from '../settings/index.ts'

export type EntryValue = number | boolean | string | readonly (number | string)[]

export interface TuningEntry {
  readonly path: readonly string[]
  /** For each key of the path, whether the schema names it. If not, the user did. */
  readonly isFixed: readonly boolean[]
  readonly value: EntryValue
  readonly schema: JsonSchema
}

let root: JsonSchema | undefined
export const tuningJsonSchema = (): JsonSchema => (root ??= toJsonSchema(tuningFormat.schema))

/** The schema of one key of an object, whether it is a fixed key or a name. */
export function schemaOfKey(
  { properties = {}, additionalProperties }: JsonSchema,
  key: string,
): JsonSchema | undefined {
  const found = Object.hasOwn(properties, key) ? properties[key] : additionalProperties
  return typeof found === 'object' ? found : undefined
}

export function tuningEntries(tuning: Tuning): TuningEntry[] {
  function walk(value: unknown, at: Omit<TuningEntry, 'value'>): TuningEntry[] {
    if (value === undefined) return []
    if (typeof value !== 'object' || Array.isArray(value)) return [{ ...at, value: value as EntryValue }]
    return Object.entries(value!).flatMap(([key, inner]) =>
      walk(inner, {
        path: [...at.path, key],
        isFixed: [...at.isFixed, Object.hasOwn(at.schema.properties ?? {}, key)],
        schema: schemaOfKey(at.schema, key)!,
      }),
    )
  }
  return walk(tuning, { path: [], isFixed: [], schema: tuningJsonSchema() })
}

/** From the highest down. Equal ones stay in the order declared. */
export function priorityTable(
  tuning: Tuning,
): { name: string; priority: number; help: string; isOwn: boolean }[] {
  const declared = declaredSources(tuning)
  return Object.entries(tuning.priorities)
    .map(([name, priority]) => ({
      name,
      priority,
      help: declared[name]!.help,
      isOwn: name in tuning.sources,
    }))
    .sort((a, b) => b.priority - a.priority)
}

/** A setting's explanation for a comment, in ASCII, which every compiler and server reads alike. */
export const commentOn = ({ schema }: TuningEntry): string =>
  (schema.description ?? '')
    .replaceAll('°', 'degrees')
    .replaceAll('×', 'times')
    .replace(/[^ -~]/g, '?')

export const capitalised = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1)
