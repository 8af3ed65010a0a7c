// What a designer marks on the map: some of it shapes the bake, and the rest says what a good bake must allow.
import { z } from 'zod'
import {
  choiceSetting,
  labelled,
  numberSetting,
  positionSetting,
  quantity,
  switchSetting,
} from '../settings/index.ts'

/** Detour has 64 area ids. Plain ground takes the first, and Recast keeps the last for itself. */
const MOST_AREAS = 62

export const VOLUME_HEIGHT_YARDS = { min: 0.1, max: 2000 }

export const id = labelled({ title: 'Name', help: 'Unique within its list.' }, z.string().min(1))
const agents = labelled(
  { title: 'Agents', help: 'The agent profiles that this applies to. Left out, it applies to all.' },
  z.array(z.string()).min(1),
).optional()
const area = labelled({ title: 'Area', help: 'The name of an entry in areas.' }, z.string())

const volume = {
  outline: labelled(
    { title: 'Outline', help: 'The corners on the ground, in order, in world coordinates.' },
    z.array(positionSetting({ title: 'Corner', help: 'In world coordinates.' })).min(3),
  ),
  heightYards: numberSetting({
    title: 'Height',
    help: 'How far the volume rises above its lowest corner.',
    unit: 'yd',
    ...VOLUME_HEIGHT_YARDS,
    default: 4,
  }),
}

const areaSchema = z.strictObject({
  id,
  cost: numberSetting({
    title: 'Cost',
    help: 'A yard here counts as this many of plain ground when a path is chosen.',
    unit: '×',
    min: 1,
    max: 1000,
    default: 1,
  }),
  walkable: switchSetting({ title: 'Walkable', help: 'Off, it is cut out of the navmesh.', default: true }),
})

const areaVolumeSchema = z.strictObject({ id, area, ...volume, agents })

const overrideSchema = z.strictObject({
  id,
  ...volume,
  slopeDegrees: quantity({
    title: 'Slope',
    help: 'The steepest walkable ground inside the volume.',
    unit: '°',
    min: 1,
    max: 89,
  }).optional(),
  climbYards: quantity({
    title: 'Climb',
    help: 'The highest step whose top is inside the volume.',
    unit: 'yd',
    min: 0,
    max: 20,
  }).optional(),
  agents,
})

const zoneSchema = z.strictObject({
  id,
  kind: choiceSetting({
    title: 'Kind',
    help: 'Whether actors are meant to stay inside it, or out of it. A no-links zone only keeps drops and jumps out.',
    choices: ['keep-in', 'keep-out', 'no-links'],
    default: 'keep-out',
  }),
  ...volume,
})

const linkSchema = z.strictObject({
  id,
  from: positionSetting({ title: 'From', help: 'Where the jump or ladder starts.' }),
  to: positionSetting({ title: 'To', help: 'Where it ends, at any distance.' }),
  radiusYards: numberSetting({
    title: 'Reach',
    help: 'How far each end may lie from the navmesh.',
    unit: 'yd',
    min: 0.1,
    max: 10,
    default: 1,
  }),
  twoWay: switchSetting({
    title: 'Two-way',
    help: 'Off, it leads only from its start to its end.',
    default: true,
  }),
  area: area.optional(),
  agents,
})

const spotSchema = z.strictObject({
  id,
  position: positionSetting({ title: 'Position', help: 'In world coordinates.' }),
  agents,
})

const routeEnd = (title: string) =>
  labelled(
    { title, help: 'The name of a spawn or marker, or a position.' },
    z.union(
      [z.string(), positionSetting({ title, help: 'In world coordinates.' })],
      'Write the name of a spawn or marker, or [x, y, z]',
    ),
  )

const routeSchema = z.strictObject({
  id,
  from: routeEnd('From'),
  to: routeEnd('To'),
  must: choiceSetting({
    title: 'Must',
    help: 'Whether a complete path has to be there, or has to be absent.',
    choices: ['exist', 'not-exist'],
    default: 'exist',
  }),
  maxYards: quantity({
    title: 'Longest',
    help: 'Only a path of at most this length counts.',
    unit: 'yd',
    min: 0,
    max: 100_000,
  }).optional(),
  agents,
})

const waiverSchema = z.strictObject({
  code: labelled({ title: 'Code', help: "The finding's code." }, z.string().min(1)),
  agent: labelled(
    { title: 'Agent', help: 'The profile that it was found for. Left out, any.' },
    z.string(),
  ).optional(),
  subject: labelled(
    { title: 'Subject', help: 'The marker, route or link that it is about.' },
    z.string(),
  ).optional(),
  position: positionSetting({
    title: 'Position',
    help: 'Where it was found. Left out, anywhere.',
  }).optional(),
  reason: labelled({ title: 'Reason', help: 'Why this is fine.' }, z.string().trim().min(1)),
})

export const list = <Entry extends z.ZodType>(title: string, help: string, entries: z.ZodArray<Entry>) =>
  labelled({ title, help }, entries).default([])

export const markupShape = {
  areas: list(
    'Areas',
    'Kinds of ground. In an exported navmesh, plain ground is area 0 and these follow in order.',
    z.array(areaSchema).max(MOST_AREAS),
  ),
  areaVolumes: list(
    'Area volumes',
    'Where each kind of ground lies. A later volume wins.',
    z.array(areaVolumeSchema),
  ),
  overrides: list(
    'Overrides',
    'Volumes with a slope or climb of their own. A later volume wins.',
    z.array(overrideSchema),
  ),
  links: list(
    'Links',
    'Ladders, teleporters and other ways across ground that cannot be walked.',
    z.array(linkSchema),
  ),
  spawns: list(
    'Spawns',
    'Where actors enter the level. Navmesh that no spawn reaches is an island.',
    z.array(spotSchema),
  ),
  markers: list('Markers', 'Named places that must be on the navmesh.', z.array(spotSchema)),
  routes: list('Routes', 'Paths that must, or must not, exist.', z.array(routeSchema)),
  zones: list(
    'Zones',
    'Volumes that actors must stay in, or out of. They change no ground, but no drop or jump is placed against them.',
    z.array(zoneSchema),
  ),
  waivers: list('Waivers', 'Findings that have been accepted, each with its reason.', z.array(waiverSchema)),
}

export type Volume = Pick<z.output<typeof overrideSchema>, 'outline' | 'heightYards'>
export type Zone = z.output<typeof zoneSchema>
export type Link = z.output<typeof linkSchema>
export type Route = z.output<typeof routeSchema>
export type Waiver = z.output<typeof waiverSchema>

/** The entries of a markup list that apply to an agent profile. */
export function forAgent<Entry extends { readonly agents?: readonly string[] }>(
  entries: readonly Entry[],
  agentId: string,
): Entry[] {
  return entries.filter((entry) => entry.agents?.includes(agentId) ?? true)
}
