import { z } from 'zod'
import { actorSchema, eventSchema, MAX_SEED, time } from '../../runtime/commands/index.ts'
import { fileHeader, labelled, numberSetting } from '../../settings/index.ts'
import { expectationSchema } from './expectation-schema.ts'

export const VERSION = 1

export const partsSchema = z.strictObject({
  ...fileHeader(VERSION),
  description: labelled({ title: 'Description', help: 'What the scenario shows.' }, z.string()).optional(),
  durationMs: time('Duration', 'How long the run lasts.', 50),
  seed: numberSetting({
    title: 'Seed',
    help: 'Decides every draw, unless the run is given another.',
    unit: '',
    min: 0,
    max: MAX_SEED,
    whole: true,
    default: 1,
  }),
  actors: labelled({ title: 'Actors', help: 'Who is there at the start.' }, z.array(actorSchema).min(1)),
  events: labelled({ title: 'Events', help: 'What happens, in any order.' }, z.array(eventSchema)).default(
    [],
  ),
  expect: labelled(
    { title: 'Expectations', help: 'What must hold for the run to pass.' },
    z.array(expectationSchema),
  ).default([]),
})

/** The contents of a file in `scenarios/`, with every default filled in. Positions are in world coordinates. */
export type Scenario = z.output<typeof partsSchema>

/** `count` seeds that count up from the scenario's own, less the first `skipped`. */
export const seedsOf = ({ seed }: Scenario, count: number, skipped = 0): number[] =>
  Array.from({ length: count }, (_, index) => (seed + skipped + index) % (MAX_SEED + 1))
