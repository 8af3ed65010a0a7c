import { z } from 'zod'
import { AURA_KINDS } from '../controls/index.ts'
import { labelled, positionSetting, quantity, switchSetting } from '../settings/index.ts'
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
})

export const eventSchema = z.discriminatedUnion('type', [
  request,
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
  event('remove', 'An actor leaves the world.', { actor: actorName('Actor', 'Who leaves.') }),
])

export type ScenarioEvent = z.output<typeof eventSchema>
