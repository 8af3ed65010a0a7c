import { z } from 'zod'
import { fileHeader } from '../../settings/index.ts'
import { actorsSchema } from './actor-settings.ts'
import { arbiterSchema } from './arbiter-settings.ts'
import { behavioursSchema } from './behaviour-settings.ts'
import { classesSchema } from './class-settings.ts'
import { fearSchema } from './fear-settings.ts'
import { metricsSchema } from './metric-settings.ts'
import { ownBehavioursSchema } from './own-behaviour-settings.ts'
import { rulesSchema } from './rule-settings.ts'
import { prioritiesSchema, sourcesSchema, withoutSourcesSchema } from './sources.ts'

export const VERSION = 1

export const sectionsSchema = z.strictObject({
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

/**
 * The contents of `tuning.json`, with every default filled in. `priorities` holds every source.
 * @example
 * const ringYards = ({ fear }: Tuning) => fear.quietMaxYards - fear.quietMinYards
 */
export type Tuning = z.output<typeof sectionsSchema>
