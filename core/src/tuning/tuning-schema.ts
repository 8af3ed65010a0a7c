import { z } from 'zod'
import {
  checkValue,
  fileHeader,
  parseDocument,
  valueOrThrow,
  type DocumentFormat,
} from '../settings/index.ts'
import { actorsSchema } from './actor-settings.ts'
import { arbiterSchema } from './arbiter-settings.ts'
import { behavioursSchema } from './behaviour-settings.ts'
import { classesSchema } from './class-settings.ts'
import { crossCheck } from './cross-checks.ts'
import { fearSchema } from './fear-settings.ts'
import { metricsSchema } from './metric-settings.ts'
import { ownBehavioursSchema } from './own-behaviour-settings.ts'
import { rulesSchema } from './rule-settings.ts'
import { prioritiesSchema, sourcesSchema, withoutSourcesSchema } from './sources.ts'

const VERSION = 1

const sectionsSchema = z.strictObject({
  ...fileHeader(VERSION),
  sources: sourcesSchema,
  withoutSources: withoutSourcesSchema,
  priorities: prioritiesSchema,
  rules: rulesSchema,
  arbiter: arbiterSchema,
  fear: fearSchema,
  actors: actorsSchema,
  behaviours: behavioursSchema,
  ownBehaviours: ownBehavioursSchema,
  classes: classesSchema,
  metrics: metricsSchema,
})

/** The contents of `tuning.json`, with every default filled in. `priorities` holds every source. */
export type Tuning = z.output<typeof sectionsSchema>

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

/** Reads the text of a tuning file, or the same as data. It throws a `DroverError` that lists every fault. */
export function parseTuning(input: string | object, file = 'tuning.json'): Tuning {
  if (typeof input === 'string') return valueOrThrow(parseDocument(input, file, tuningFormat))
  return valueOrThrow(checkValue({ formatVersion: VERSION, ...input }, tuningFormat.schema))
}

export const defaultTuning: Tuning = parseTuning({})
