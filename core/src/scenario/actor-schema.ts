import { z } from 'zod'
import { choiceSetting, labelled, positionSetting, quantity } from '../settings/index.ts'
import { CLASS_NAMES, ROLES } from '../tuning/index.ts'
import { actorName } from './fields.ts'

export const actorSchema = z.strictObject({
  id: actorName('Name', 'What events and expectations call this actor.'),
  kind: labelled(
    { title: 'Kind', help: 'A bot is a party member; an npc is a monster.' },
    z.enum(['bot', 'npc']),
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
    'Other teams are enemies. By default bots are "party" and npcs "monsters".',
  ).optional(),
  leader: actorName('Leader', 'The actor that this bot follows, and joins in combat.').optional(),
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
export type ActorKind = ScenarioActor['kind']
