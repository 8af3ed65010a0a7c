import { z } from 'zod'
import { labelled, positionSetting, quantity, switchSetting } from '../../settings/index.ts'
import { AURA_KINDS } from '../status-effects/index.ts'
import { sourceName } from '../tuning/index.ts'
import { actorName, reach, time } from './fields.ts'

function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  help: string,
  shape: Shape,
) {
  const atMs = time('Time', 'When it happens: at the first tick from then on.')
  return labelled({ title: type, help }, z.strictObject({ atMs, type: z.literal(type), ...shape }))
}

const flag = (title: string, help: string) => switchSetting({ title, help, default: false })
const auraKind = (help: string) => labelled({ title: 'Aura', help }, z.enum(AURA_KINDS))
const source = sourceName({ title: 'Source', help: 'The source that asks.' })
const durationMs = time('Duration', 'How long it lasts.', 1)

const request = event('request', 'A source asks to move an actor: give one of point, chase and follow.', {
  actor: actorName('Actor', 'Who is to move.'),
  source,
  reason: labelled({ title: 'Reason', help: 'Why, for the trace.' }, z.string()).optional(),
  point: positionSetting({ title: 'Point', help: 'Where to go, in world coordinates.' }).optional(),
  chase: labelled(
    { title: 'Chase', help: 'Keep within range of an actor.' },
    z.strictObject({
      target: actorName('Target', 'Whom to chase.'),
      rangeYards: reach('Range', 'How near to get.').default(2),
    }),
  ).optional(),
  follow: labelled(
    { title: 'Follow', help: 'Keep a place beside or behind an actor.' },
    z.strictObject({
      target: actorName('Target', 'Whom to follow.'),
      distanceYards: reach('Distance', 'How far from the target.').default(3),
      angleDegrees: quantity({
        title: 'Angle',
        help: "From the target's facing: 180 is behind it.",
        unit: '°',
        min: -360,
        max: 360,
      }).default(180),
    }),
  ).optional(),
  hold: flag('Hold', 'Stay active after arrival, until the hold lapses.'),
  sprint: flag('Sprint', 'Go at sprint speed.'),
  force: flag('Force', 'Bypass priority and duplicates, though not controls.'),
  direct: flag('Direct', 'Command the actor without arbitration, as a system that has not adopted it does.'),
})

export const KEYS = ['forward', 'back', 'left', 'right', 'jump'] as const

export type Key = (typeof KEYS)[number]

const input = event('input', "A player's keys, held from now until its next input.", {
  actor: actorName('Actor', 'The player.'),
  keys: labelled({ title: 'Keys', help: 'All that are held.' }, z.array(z.enum(KEYS))),
  headingDegrees: quantity({
    title: 'Heading',
    help: 'Where the camera looks, which is forward: 0 along X, growing clockwise seen from above.',
    unit: '°',
    min: -360,
    max: 360,
  }).default(0),
})

const order = event(
  'order',
  'Bots are given an order, in place of their last: give one of leader and actor.',
  {
    order: labelled(
      {
        title: 'Order',
        help: 'follow lifts an order. stop ends all movement but fear. stay only asks to stand.',
      },
      z.enum(['follow', 'stop', 'stay', 'stack', 'spread', 'pull', 'line', 'wedge', 'circle']),
    ),
    leader: actorName('Leader', 'The order is for all who follow this actor.').optional(),
    actor: actorName('Actor', 'The order is for this bot.').optional(),
    position: positionSetting({ title: 'Position', help: 'For a pull: where the bots wait.' }).optional(),
  },
)

const health = (help: string) => ({
  target: actorName('Target', 'Whose health.'),
  percent: quantity({ title: 'Amount', help, unit: '%', min: 0, max: 100 }),
})

export const eventSchema = z.discriminatedUnion('type', [
  request,
  event('post', 'An errand joins the queue of a bot with a class, which asks until it is done.', {
    actor: actorName('Actor', 'Who is to go.'),
    source: source.optional(),
    point: positionSetting({ title: 'Point', help: 'Where to go, in world coordinates.' }),
  }),
  event('cancel', 'A source withdraws its requests.', {
    actor: actorName('Actor', 'Whose requests.'),
    source,
  }),
  event('aura', 'An aura lands on an actor.', {
    aura: auraKind('All but speed take the actor from its arbiter.'),
    target: actorName('Target', 'Who gets it.'),
    caster: actorName('Caster', 'Who cast it. A fear without one is sourceless.').optional(),
    durationMs,
    speedFactor: quantity({
      title: 'Speed factor',
      help: "Multiplies the target's speed while it lasts.",
      unit: '×',
      min: 0.05,
      max: 5,
    }).optional(),
    cower: flag('Cower', 'The fear only holds its target.'),
  }),
  event('purge', 'Auras are removed from an actor.', {
    target: actorName('Target', 'Who loses them.'),
    aura: auraKind('The kind to remove; every kind by default.').optional(),
  }),
  event('hazard', 'A patch of dangerous ground opens: give one of position and under.', {
    position: positionSetting({ title: 'Position', help: 'Its centre, in world coordinates.' }).optional(),
    under: actorName('Under', 'The actor at whose feet it opens.').optional(),
    radiusYards: reach('Radius', 'Its size.', 0.1).default(4),
    durationMs,
  }),
  event('shout', 'An actor fears every enemy in sight round it.', {
    caster: actorName('Caster', 'Who shouts.'),
    radiusYards: reach('Radius', 'How far it carries.', 0.1).default(8),
    durationMs,
    speedAura: flag('Speed aura', 'Its victims run faster while they are feared.'),
  }),
  event('attack', 'An actor with a class turns on another.', {
    actor: actorName('Actor', 'Who attacks.'),
    target: actorName('Target', 'Whom it attacks.'),
  }),
  event('damage', 'An actor loses health, and dies at none.', health('The share of full health lost.')),
  event('heal', 'A living actor regains health.', health('The share of full health regained.')),
  event('death', 'An actor dies. Its corpse stays until it is removed.', {
    actor: actorName('Actor', 'Who dies.'),
  }),
  event('cast', 'An actor stands still to cast, until it is done or interrupted.', {
    caster: actorName('Caster', 'Who casts.'),
    durationMs,
  }),
  event('pull', 'An actor drags another to itself, if the ground between them is open.', {
    actor: actorName('Actor', 'Who pulls.'),
    target: actorName('Target', 'Who is dragged.'),
  }),
  event('door', "One of the project's doors opens or closes.", {
    door: actorName('Door', 'Its name in drover.json.'),
    open: labelled({ title: 'Open', help: 'Whether it is open from now on.' }, z.boolean()),
  }),
  event('obstacle', 'A round obstacle appears that the navmesh does not know.', {
    position: positionSetting({ title: 'Position', help: 'Its centre, in world coordinates.' }),
    radiusYards: reach('Radius', 'How near its centre an actor can get.', 0.1).default(2),
    durationMs,
  }),
  order,
  input,
  event('remove', 'An actor leaves the world.', { actor: actorName('Actor', 'Who leaves.') }),
])

export type ScenarioEvent = z.output<typeof eventSchema>
export type EventOf<Type> = Extract<ScenarioEvent, { type: Type }>
/** A player's keys, and where its camera looks. */
export interface Input {
  readonly keys: readonly Key[]
  readonly headingDegrees: number
}

export type OrderKind = EventOf<'order'>['order']

type WithoutTime<Event> = Event extends unknown ? Omit<Event, 'atMs'> : never

/**
 * Something to make happen: an entry of a scenario's `events`, less its `atMs`.
 * @example
 * const shout: Command = { type: 'shout', caster: 'boss', radiusYards: 20, durationMs: 8000 }
 */
export type Command = WithoutTime<z.input<typeof eventSchema>>
