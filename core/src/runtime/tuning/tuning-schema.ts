import { checkValue, parseDocument, valueOrThrow, type DocumentFormat } from '../../settings/index.ts'
import { crossCheck } from './cross-checks.ts'
import { sectionsSchema, VERSION, type Tuning } from './sections.ts'

function withDeclaredSources(tuning: Tuning): Tuning {
  const priorities = Object.fromEntries(
    Object.entries(tuning.priorities).filter(([name]) => !tuning.withoutSources.includes(name)),
  )
  for (const [name, { priority }] of Object.entries(tuning.sources)) priorities[name] ??= priority
  return { ...tuning, priorities }
}

export const tuningFormat: DocumentFormat<Tuning> = {
  version: VERSION,
  schema: sectionsSchema.superRefine(crossCheck).transform(withDeclaredSources),
}

/**
 * Reads the text of a tuning file, or the same as data. It throws a `DroverError` that lists every fault.
 * @example
 * const tuning = parseTuning({ priorities: { KITING: 165 } })
 */
export function parseTuning(input: string | object, file = 'tuning.json'): Tuning {
  if (typeof input === 'string') return valueOrThrow(parseDocument(input, file, tuningFormat))
  return valueOrThrow(checkValue({ formatVersion: VERSION, ...input }, tuningFormat.schema))
}

/**
 * The tuning in which every setting has its default.
 * @example
 * arbiter.setTuning(defaultTuning)
 */
export const defaultTuning: Tuning = parseTuning({})
