import { z } from 'zod'
import { actorName, reach, time } from '../../runtime/commands/index.ts'
import { CONTROL_KINDS } from '../../runtime/status-effects/index.ts'
import { sourceName } from '../../runtime/tuning/index.ts'
import { labelled, positionSetting } from '../../settings/index.ts'

/** What a run measures, for each actor and in total, in the order to show it. */
export const METRICS = {
  jitterEpisodes: {
    title: 'Jitter',
    unit: '',
    help: 'Spells of sharp turns in quick succession, outside fear.',
  },
  stuckMs: {
    title: 'Stuck',
    unit: 'ms',
    help: 'Time spent getting no nearer a goal, with nothing holding the actor.',
  },
  hazardMs: { title: 'In hazards', unit: 'ms', help: 'Time that bots spent on dangerous ground.' },
  hazardReactionMs: {
    title: 'Hazard reaction',
    unit: 'ms',
    help: "A bot's longest wait in a hazard before heading out.",
  },
  inRangeMs: { title: 'In range', unit: 'ms', help: 'Time spent within reach of the target.' },
  sourceChangesPerMinute: {
    title: 'Source changes',
    unit: '/min',
    help: 'How often another source took over.',
  },
  flips: { title: 'Flips', unit: '', help: 'Times that a source lost the actor and soon had it back.' },
  starvedSources: {
    title: 'Starved sources',
    unit: '',
    help: 'Sources that kept asking and were kept out, other than by design.',
  },
  frozenMs: { title: 'Frozen', unit: 'ms', help: 'Time under fear spent on retries.' },
  distanceYards: { title: 'Distance', unit: 'yd', help: 'The way walked.' },
} as const

export type MetricName = keyof typeof METRICS

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[]

/** The kinds of bad movement that the judge finds, in a run or in a recording. */
export const PROBLEM_CODES = [
  'jitter',
  'stuck',
  'starved',
  'in-hazard',
  'off-navmesh',
  'through-wall',
  'fell',
  'teleport',
  'moved-under-control',
  'left-zone',
  'no-way-back',
] as const

export type ProblemCode = (typeof PROBLEM_CODES)[number]

const period = {
  actor: actorName('Actor', 'Who is watched.'),
  fromMs: time('From', 'Anything earlier does not count.').default(0),
  byMs: time('By', 'The deadline; the end of the run by default.').optional(),
}

export const expectationSchema = z.discriminatedUnion('type', [
  labelled(
    { title: 'source', help: 'A source is current at some moment of a period.' },
    z.strictObject({
      type: z.literal('source'),
      source: sourceName({ title: 'Source', help: 'The source that must move the actor.' }),
      ...period,
    }),
  ),
  labelled(
    { title: 'reaches', help: 'An actor is at a place at some moment of a period.' },
    z.strictObject({
      type: z.literal('reaches'),
      position: positionSetting({ title: 'Position', help: 'The place, in world coordinates.' }),
      withinYards: reach('Within', 'How near is near enough.', 0.01).default(1),
      ...period,
    }),
  ),
  labelled(
    { title: 'zone', help: "An actor stays in, or out of, one of the project's zones for a whole period." },
    z.strictObject({
      type: z.literal('zone'),
      zone: actorName('Zone', 'Its name in drover.json.'),
      stays: labelled({ title: 'Stays', help: 'Which side of its edge.' }, z.enum(['in', 'out'])),
      ...period,
    }),
  ),
  labelled(
    { title: 'still', help: 'An actor does not move during a period, or while a control has it.' },
    z.strictObject({
      type: z.literal('still'),
      while: labelled(
        { title: 'While', help: 'Only the time under this control counts, and there must be some.' },
        z.enum(CONTROL_KINDS),
      ).optional(),
      ...period,
    }),
  ),
  labelled(
    {
      title: 'flight',
      help: 'An actor is feared during a period, and its flight never goes wrong in one way.',
    },
    z.strictObject({
      type: z.literal('flight'),
      never: labelled(
        {
          title: 'Never',
          help: 'Going down with no way back, going through the map or a closed door, running into the magma or slime of server tiles, or ignoring its caster.',
        },
        z.enum(['no-way-back', 'through-barrier', 'into-magma', 'fallback']),
      ),
      agent: actorName(
        'Agent',
        "On whose navmesh there must be a way back; the actor's own by default.",
      ).optional(),
      ...period,
    }),
  ),
  labelled(
    { title: 'problem', help: 'The judge finds no problem of one kind during a period.' },
    z.strictObject({
      type: z.literal('problem'),
      never: labelled({ title: 'Never', help: "The problem's code." }, z.enum(PROBLEM_CODES)),
      ...period,
      actor: actorName('Actor', 'Who is watched; everyone by default.').optional(),
    }),
  ),
  labelled(
    { title: 'metric', help: 'A metric keeps within limits: give atMost, atLeast or both.' },
    z.strictObject({
      type: z.literal('metric'),
      metric: labelled({ title: 'Metric', help: 'What is measured.' }, z.enum(METRIC_NAMES)),
      actor: actorName('Actor', "Whose metric; everyone's total by default.").optional(),
      atMost: labelled(
        { title: 'At most', help: "The limit, in the metric's unit." },
        z.number().min(0),
      ).optional(),
      atLeast: labelled(
        { title: 'At least', help: 'What it must reach by the end.' },
        z.number().min(0),
      ).optional(),
    }),
  ),
])

export type Expectation = z.output<typeof expectationSchema>
