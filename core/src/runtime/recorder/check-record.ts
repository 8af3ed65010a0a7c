// A record is checked as it is made, so that a tester never saves a minute that cannot be opened.
import { z } from 'zod'
import { checkValue, valueOrThrow } from '../../settings/index.ts'
import { END_CAUSES, OUTCOMES } from '../arbiter/request.ts'
import { ACTOR_KINDS } from '../commands/index.ts'
import { STEP_KINDS, type GameRecord } from '../events/index.ts'
import { CONTROL_KINDS } from '../status-effects/index.ts'

const LARGEST = 1e15

const number = z.number().min(-LARGEST).max(LARGEST)
const point = z.tuple([number, number, number])
const name = z.string().min(1).max(200)
const ofActor = { atMs: number, actor: name }

const schema: z.ZodType<GameRecord> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('position'),
    ...ofActor,
    position: point,
    goal: point.nullish(),
    source: name.nullish(),
    control: z.enum(CONTROL_KINDS).nullish(),
    inHazard: z.boolean().optional(),
    by: z.enum(STEP_KINDS).optional(),
    kind: z.enum(ACTOR_KINDS).optional(),
    agent: name.optional(),
  }),
  z.strictObject({
    type: z.literal('request'),
    ...ofActor,
    source: name,
    outcome: z.enum(OUTCOMES),
    blockedBy: name.optional(),
    goal: point.optional(),
  }),
  z.strictObject({ type: z.literal('end'), ...ofActor, source: name, cause: z.enum(END_CAUSES) }),
  z.strictObject({ type: z.enum(['remove', 'death', 'revive']), ...ofActor }),
  z.strictObject({
    type: z.enum(['hazard', 'obstacle']),
    atMs: number,
    position: point,
    radiusYards: number.positive(),
    untilMs: number.or(z.literal(Infinity)),
  }),
  z.strictObject({ type: z.literal('door'), atMs: number, door: name, open: z.boolean() }),
])

/** Explaining a fault costs far more than finding none, so it is done only for a record that has one. */
export const checkedRecord = (record: unknown): GameRecord =>
  schema.safeParse(record).data ?? valueOrThrow(checkValue(record, schema, 'a record'))
