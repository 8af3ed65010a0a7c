import { z } from 'zod'

export type JsonSchema = z.core.JSONSchema.BaseSchema

/** What a form needs to draw one setting. */
export type SettingField = { readonly key: string; readonly title: string; readonly help: string } & (
  | {
      readonly type: 'number'
      readonly unit: string
      readonly min: number
      readonly max: number
      readonly whole: boolean
      readonly default: number | undefined
    }
  | { readonly type: 'switch'; readonly default: boolean }
  | { readonly type: 'choice'; readonly choices: readonly string[]; readonly default: string }
  | { readonly type: 'group'; readonly fields: readonly SettingField[] }
)

/** The JSON Schema of a file as users write it, with the unit, range and default spelt out in each hint. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const json = plainJsonSchema(schema)
  spellOutHints(json)
  return json
}

/** The numbers, switches, choices and nested groups of an object schema, in the order declared. */
export function describeSettings(schema: z.ZodType): SettingField[] {
  return fieldsOf(plainJsonSchema(schema))
}

function plainJsonSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' })
}

function spellOutHints(node: unknown): void {
  if (typeof node !== 'object' || node === null) return
  Object.values(node).forEach(spellOutHints)

  const json = node as JsonSchema
  if (typeof json.unit !== 'string') return
  const fallback = typeof json.default === 'number' ? `; default ${json.default}` : ''
  const range = `${json.minimum!} to ${json.maximum!} ${json.unit}`.trim()
  json.description = `${json.description ?? ''} (${range}${fallback})`
  // Strict validators refuse keywords that they do not know.
  delete json.unit
}

function fieldsOf({ properties = {} }: JsonSchema): SettingField[] {
  return Object.entries(properties).flatMap(([key, json]) =>
    typeof json === 'object' ? (fieldOf(key, json) ?? []) : [],
  )
}

function fieldOf(key: string, json: JsonSchema): SettingField | undefined {
  const label = { key, title: json.title ?? key, help: json.description ?? '' }
  if (typeof json.unit === 'string') {
    const range = { min: json.minimum!, max: json.maximum!, whole: json.type === 'integer' }
    return {
      ...label,
      type: 'number',
      unit: json.unit,
      ...range,
      default: json.default as number | undefined,
    }
  }
  if (json.type === 'boolean') return { ...label, type: 'switch', default: json.default === true }
  if (json.enum)
    return { ...label, type: 'choice', choices: json.enum.map(String), default: json.default as string }
  if (json.properties) return { ...label, type: 'group', fields: fieldsOf(json) }
  return undefined
}
