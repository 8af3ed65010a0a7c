// A setting is declared once, here, with its unit, range, default and explanation.
// Validation, forms, Monaco's hints and exported schemas all derive from that declaration.
import { z } from 'zod'

interface Labelled {
  readonly title: string
  /** One line, in the designer's words. */
  readonly help: string
}

interface Measured extends Labelled {
  /** As shown beside the number: `yd`, `ms`, `°`, `×`, or empty for a count. */
  readonly unit: string
  readonly min: number
  readonly max: number
  readonly whole?: boolean
}

interface Defaulted<Value> {
  readonly default: Value
}

/** A number that has no default: it must be given, unless the caller makes it `.optional()`. */
export function quantity({ title, help, unit, min, max, whole }: Measured): z.ZodNumber {
  return (whole ? z.number().int() : z.number()).min(min).max(max).meta({ title, description: help, unit })
}

export function numberSetting(setting: Measured & Defaulted<number>): z.ZodDefault<z.ZodNumber> {
  return quantity(setting).default(setting.default)
}

export function switchSetting(setting: Labelled & Defaulted<boolean>): z.ZodDefault<z.ZodBoolean> {
  return labelled(setting, z.boolean()).default(setting.default)
}

export function choiceSetting<const Choice extends string>(
  setting: Labelled & { readonly choices: readonly Choice[] } & Defaulted<NoInfer<Choice>>,
): z.ZodDefault<z.ZodType<Choice, Choice>> {
  const schema: z.ZodType<Choice, Choice> = z.enum(setting.choices)
  return labelled(setting, schema).default(setting.default as z.util.NoUndefined<Choice>)
}

/** Settings that belong together. The whole group may be left out. */
export function settingGroup<Shape extends Record<string, z.ZodType>>(
  label: Labelled,
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  const group = labelled(label, z.strictObject(shape))
  return group.prefault({} as z.util.NoUndefined<z.input<typeof group>>)
}

export function labelled<Schema extends z.ZodType>({ title, help }: Labelled, schema: Schema): Schema {
  return schema.meta({ title, description: help })
}

/** Three numbers in the game's own world coordinates. */
export function positionSetting(label: Labelled) {
  return labelled(label, z.tuple([z.number(), z.number(), z.number()]).readonly())
}

/** The keys that every Drover file begins with. */
export function fileHeader<const Version extends number>(version: Version) {
  return {
    $schema: labelled({ title: 'Schema', help: 'For editors. Drover ignores it.' }, z.string()).optional(),
    formatVersion: labelled(
      { title: 'Format version', help: 'The version of this file format.' },
      z.literal(version),
    ),
  }
}

/** Reports a fault that spans several values, from a schema's `superRefine`. */
export function reportFault(
  context: z.RefinementCtx,
  fault: { code: string; path: readonly (string | number)[]; message: string; remedy: string },
): void {
  const { code, path, message, remedy } = fault
  context.addIssue({ code: 'custom', path: [...path], message, params: { code, remedy } })
}

/** Reports every entry of the list at `path` whose `id` an earlier entry has. */
export function reportRepeatedIds(
  context: z.RefinementCtx,
  path: readonly (string | number)[],
  entries: readonly { readonly id: string }[],
): void {
  const seen = new Set<string>()
  entries.forEach(({ id }, index) => {
    if (seen.has(id)) {
      const message = `The id "${id}" is used twice.`
      reportFault(context, {
        code: 'repeated-id',
        path: [...path, index, 'id'],
        message,
        remedy: 'Rename one of them.',
      })
    }
    seen.add(id)
  })
}
