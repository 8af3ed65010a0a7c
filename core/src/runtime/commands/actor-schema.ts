import { z } from 'zod'
import { choiceSetting, labelled, positionSetting, quantity, switchSetting } from '../../settings/index.ts'
import { CLASS_NAMES, ROLES } from '../tuning/index.ts'
import { actorName, reach } from './fields.ts'

export const ACTOR_KINDS = ['player', 'bot', 'summon', 'totem', 'npc'] as const

const MOST_IN_GROUP = 5000

const place = (title: string, help: string) => positionSetting({ title, help })

export const actorSchema = z.strictObject({
  id: actorName('Name', 'What events and expectations call this actor.'),
  kind: labelled(
    {
      title: 'Kind',
      help: 'A player is steered by keys, a bot by behaviours. A summon is a pet, and an npc a monster.',
    },
    z.enum(ACTOR_KINDS),
  ),
  position: positionSetting({ title: 'Position', help: 'Where its feet start, in world coordinates.' }),
  class: labelled(
    { title: 'Class', help: 'Without one, the actor does only what events ask of it.' },
    z.enum(CLASS_NAMES),
  ).optional(),
  role: labelled(
    { title: 'Role', help: "One of its class's roles; the first by default." },
    z.enum(ROLES),
  ).optional(),
  team: actorName(
    'Team',
    'Other teams are enemies. By default npcs are "monsters", a summon or totem is of its owner\'s, and the rest are "party".',
  ).optional(),
  leader: actorName('Leader', 'The actor that this bot follows, and joins in combat.').optional(),
  owner: actorName('Owner', 'Whose summon or totem it is.').optional(),
  count: quantity({
    title: 'Count',
    help: 'Makes this a group round the position. Its members are called name-1, name-2 and so on.',
    unit: '',
    min: 1,
    max: MOST_IN_GROUP,
    whole: true,
  }).optional(),
  spacingYards: reach('Spacing', 'The gap between the members of a group.', 0.1).default(2),
  companions: switchSetting({
    title: 'Companions',
    help: "Whether a bot brings its class's pet and totem, if the scenario gives it none.",
    default: true,
  }),
  quest: labelled(
    { title: 'Quest', help: 'The places that a bot visits in order, out of combat.' },
    z.array(place('Objective', 'In world coordinates.')).min(1),
  ).optional(),
  objective: labelled(
    { title: 'Objective', help: 'A flag that a bot fetches.' },
    z.strictObject({ flag: place('Flag', 'Where it stands.'), base: place('Base', 'Where it is taken.') }),
  ).optional(),
  graveyard: place('Graveyard', 'Where a dead bot starts its run to its corpse.').optional(),
  wanders: labelled({ title: 'Wanders', help: 'A bot strolls about when idle.' }, z.boolean()).optional(),
  speedYardsPerSecond: quantity({
    title: 'Speed',
    help: "Its base speed, in place of the tuning's.",
    unit: 'yd/s',
    min: 0.1,
    max: 100,
  }).optional(),
  agent: actorName('Agent', "The agent whose navmesh it walks; the project's first by default.").optional(),
  fearPolicy: choiceSetting({
    title: 'Fear policy',
    help: 'For an npc. leash: straight away from its target, within its leash. planner: as a bot flees.',
    choices: ['leash', 'planner'],
    default: 'leash',
  }),
})

export type ScenarioActor = z.output<typeof actorSchema>

/**
 * What an actor is, which decides how it moves.
 * @example
 * const kind: ActorKind = 'summon'
 */
export type ActorKind = ScenarioActor['kind']

/**
 * An actor to add: an entry of a scenario's `actors`, as written there.
 * @example
 * const healer: ActorEntry = { id: 'healer', kind: 'bot', class: 'priest', leader: 'you', position: [0, 0, 0] }
 */
export type ActorEntry = z.input<typeof actorSchema>
