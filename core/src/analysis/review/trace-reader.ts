import { z } from 'zod'
import type { Problem } from '../../problems/index.ts'
import { END_CAUSES, OUTCOMES } from '../../runtime/arbiter/index.ts'
import { ACTOR_KINDS } from '../../runtime/commands/index.ts'
import { STEP_KINDS } from '../../runtime/events/index.ts'
import { AURA_KINDS, CONTROL_KINDS } from '../../runtime/status-effects/index.ts'
import { CLASS_NAMES, ROLES } from '../../runtime/tuning/index.ts'
import type { Vec3 } from '../../space/index.ts'
import {
  badRecording,
  isNumber,
  quoted,
  skippedLine,
  type Entry,
  type Reader,
  type Sample,
} from './records.ts'

const isPoint = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && value.every(isNumber)
const maybe = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined)
const flag = z.boolean().default(false)
const number = z.custom<number>(isNumber, 'expected a number')
const point = z.custom<Vec3>(isPoint, 'expected three numbers, as [x, y, z]')
const id = z.union([z.string().min(1), z.number().transform(String)], 'expected a name')
/** JSON writes Infinity as null. */
const endless = (schema: z.ZodType<number>) => schema.nullable().transform((value) => value ?? Infinity)
const outcome = z.enum(OUTCOMES)
const disc = { position: point, radiusYards: number, untilMs: endless(number) }

const record = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), atMs: number, ...shape })
const ofActor = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  record(type, { actor: id, ...shape })

const factsSchema = z.object({
  goal: point.nullish(),
  source: z.string().nullish(),
  control: z.enum(CONTROL_KINDS).nullish(),
  inHazard: z.boolean().nullish(),
  kind: z.enum(ACTOR_KINDS).nullish(),
  agent: z.string().nullish(),
})
const FACTS = Object.keys(factsSchema.shape)
const positionSchema = ofActor('position', {
  position: point,
  by: maybe(z.enum(STEP_KINDS)),
  nextWaypoint: z.int().min(0).default(0),
})

/** Most lines are such, and the schema would take a tenth of a review's time over them. */
const isPlainPosition = (
  value: Record<string, unknown>,
): value is Pick<Sample, 'atMs' | 'actor' | 'position'> & { by?: never; nextWaypoint?: never } =>
  isNumber(value.atMs) &&
  typeof value.actor === 'string' &&
  value.actor !== '' &&
  isPoint(value.position) &&
  value.by === undefined &&
  value.nextWaypoint === undefined

const SCHEMAS: Record<Exclude<Entry['type'], 'position' | 'other'>, z.ZodType<Entry>> = {
  tick: record('tick', {}),
  spawn: ofActor('spawn', {
    position: point,
    kind: z.enum(ACTOR_KINDS).default('bot'),
    team: z.string().default(''),
    class: maybe(z.enum(CLASS_NAMES)),
    role: maybe(z.enum(ROLES)),
    agent: z.string().default(''),
  }),
  remove: ofActor('remove', {}),
  death: ofActor('death', {}),
  release: ofActor('release', {}),
  revive: ofActor('revive', {}),
  input: ofActor('input', {}),
  state: ofActor('state', {
    source: maybe(z.string()),
    control: maybe(z.enum(CONTROL_KINDS)),
    caster: maybe(id),
    isFrozen: flag,
    condition: maybe(z.enum(['casting', 'dead', 'ghost'])),
    healthPercent: number,
    speedYardsPerSecond: number,
  }),
  path: ofActor('path', { waypoints: z.array(point) }),
  request: ofActor('request', {
    source: z.string(),
    outcome,
    behaviour: maybe(z.string()),
    reason: maybe(z.string()),
    goal: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('point'), point }),
        z.object({ kind: z.literal('chase'), targetId: id, rangeYards: number }),
        z.object({ kind: z.literal('follow'), targetId: id, distanceYards: number, angleDegrees: number }),
      ])
      .or(point.transform((place) => ({ kind: 'point' as const, point: place })))
      .optional(),
    hold: flag,
    sprint: flag,
    force: flag,
    direct: flag,
    blockedBy: maybe(z.string()),
    isBlockedByForce: flag,
    displaced: maybe(z.string()),
    wouldBe: maybe(outcome),
  }),
  end: ofActor('end', {
    source: z.string(),
    cause: z.enum(END_CAUSES).default('cancelled'),
  }),
  aura: ofActor('aura', {
    aura: z.enum(AURA_KINDS),
    caster: maybe(id),
    durationMs: endless(z.number().positive()),
    speedFactor: maybe(z.number().positive()),
    cower: flag,
  }),
  purge: ofActor('purge', { aura: maybe(z.enum(AURA_KINDS)) }),
  target: ofActor('target', { target: maybe(id) }),
  cast: ofActor('cast', { outcome: z.enum(['started', 'suppressed', 'interrupted', 'finished']) }),
  shout: ofActor('shout', disc),
  hazard: record('hazard', disc),
  obstacle: record('obstacle', disc),
  door: record('door', { door: z.string(), open: z.boolean() }),
}

const EXAMPLE = '{"type":"position","atMs":50,"actor":"guard","position":[1,0,2]}'

/** Reads JSON Lines. Types and keys that it does not know are another program's, or a later release's. */
export class TraceReader implements Reader {
  readonly warnings: Problem[] = []
  readonly #file: string | undefined
  readonly #take: (entry: Entry) => void
  #line: number
  /** A line that is no JSON is an error only once another follows it. */
  #broken: { readonly line: number; readonly text: string } | undefined

  constructor(file: string | undefined, linesBefore: number, take: (entry: Entry) => void) {
    this.#file = file
    this.#line = linesBefore
    this.#take = take
  }

  read(text: string): void {
    for (const line of text.split('\n').slice(0, -1)) this.#readLine(line.trim())
  }

  end(rest: string): void {
    this.#readLine(rest.trim())
    if (this.#broken) this.warnings.push(skippedLine(this.#file, this.#broken.line))
  }

  /** Throws for a line that was no JSON. */
  requireWhole(): void {
    const broken = this.#broken
    this.#broken = undefined
    if (broken)
      throw badRecording(
        this.#file,
        broken.line,
        `This line is not a JSON object: ${quoted(broken.text)}.`,
        `Write one record on each line, as ${EXAMPLE}.`,
      )
  }

  #readLine(text: string): void {
    this.#line++
    if (text === '') return
    this.requireWhole()
    const value = objectIn(text)
    if (!value) this.#broken = { line: this.#line, text }
    else if (value.type === 'position') this.#take(this.#sampleOf(value))
    else if (typeof value.type !== 'string')
      throw badRecording(this.#file, this.#line, 'This record has no "type".', `Write it as ${EXAMPLE}.`)
    else if (Object.hasOwn(SCHEMAS, value.type))
      this.#take(this.#parse(SCHEMAS[value.type as keyof typeof SCHEMAS], value))
    else if (isNumber(value.atMs)) this.#take({ type: 'other', atMs: value.atMs })
  }

  #sampleOf(value: Record<string, unknown>): Sample {
    const facts = FACTS.some((key) => key in value) ? this.#parse(factsSchema, value) : undefined
    const {
      atMs,
      actor,
      position,
      by,
      nextWaypoint = 0,
    } = isPlainPosition(value) ? value : this.#parse(positionSchema, value)
    return { type: 'position', atMs, actor, position, by, nextWaypoint, facts }
  }

  #parse<Output>(schema: z.ZodType<Output>, value: Record<string, unknown>): Output {
    const { data, error } = schema.safeParse(value)
    if (!error) return data
    const { path, message } = error.issues[0]!
    throw badRecording(
      this.#file,
      this.#line,
      `In this ${String(value.type)} record, "${path.join('.')}" is wrong: ${message}.`,
      'Mend what writes it. The manual\'s page "Recordings" lists the records.',
    )
  }
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    return text.startsWith('{') ? (JSON.parse(text) as Record<string, unknown>) : undefined
  } catch {
    return undefined
  }
}
