// What a form needs to know of an entry, read from its schema. Unlike a setting, a field may be left out.
import { tuningFormat } from '@drover/core/internal/runtime/tuning'
import type { JsonSchema } from '@drover/core/internal/settings'
import { scenarioFormat } from '@drover/core/internal/simulation/scenario'
import { z } from 'zod'
import type { NumberRange } from '../../../widgets/number-range.ts'

type Control =
  | { readonly type: 'number'; readonly range: NumberRange }
  | { readonly type: 'switch' | 'text' | 'position' | 'positions' }
  /** One of them; any of them; one of them or a position. */
  | { readonly type: 'choice' | 'choices' | 'anchor'; readonly choices: readonly string[] }
  | { readonly type: 'group'; readonly fields: readonly Field[] }

export type Field = Control & {
  readonly key: string
  readonly title: string
  readonly help: string
  readonly isRequired: boolean
  readonly default: unknown
}

export interface Variant {
  readonly type: string
  readonly help: string
  readonly fields: readonly Field[]
}

const LARGEST_NUMBER = 1e9

const propertiesOf = (schema: z.ZodType) =>
  z.toJSONSchema(schema, { io: 'input' }).properties as Record<string, JsonSchema>

function fieldsOf({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties as Record<string, JsonSchema>)
    .filter(([, json]) => json.const === undefined)
    .map(([key, json]) => ({
      key,
      title: json.title ?? key,
      help: json.description ?? '',
      isRequired: required.includes(key),
      default: json.default,
      ...controlOf(json),
    }))
}

function controlOf(json: JsonSchema): Control {
  const items = json.items as JsonSchema | undefined
  if (json.enum) return { type: 'choice', choices: json.enum.map(String) }
  if (json.anyOf) return { type: 'anchor', choices: json.anyOf[0]!.enum!.map(String) }
  if (json.prefixItems) return { type: 'position' }
  if (items) return items.enum ? { type: 'choices', choices: items.enum.map(String) } : { type: 'positions' }
  if (json.properties) return { type: 'group', fields: fieldsOf(json) }
  if (json.type === 'boolean') return { type: 'switch' }
  if (json.type === 'string') return { type: 'text' }
  const { minimum: min = 0, maximum: max = LARGEST_NUMBER, type, unit } = json
  const step = unit === 'ms' ? 50 : unit ? undefined : 1
  return {
    type: 'number',
    range: { min, max, step, whole: type === 'integer', unit: unit as string | undefined },
  }
}

function variantsOf({ items }: JsonSchema): Variant[] {
  return (items as JsonSchema).oneOf!.map((json) => ({
    type: json.title!,
    help: json.description!,
    fields: fieldsOf(json),
  }))
}

const [scenario, tuning] = [propertiesOf(scenarioFormat.schema), propertiesOf(tuningFormat.schema)]

export const DESCRIPTION_FIELDS = fieldsOf({ properties: { description: scenario.description! } })
export const ACTOR_FIELDS = fieldsOf(scenario.actors!.items as JsonSchema)
export const VARIANTS = { events: variantsOf(scenario.events!), expect: variantsOf(scenario.expect!) }
export const SOURCE_FIELDS = fieldsOf(tuning.sources!.additionalProperties as JsonSchema)
export const OWN_BEHAVIOUR_FIELDS = fieldsOf(tuning.ownBehaviours!.additionalProperties as JsonSchema)
