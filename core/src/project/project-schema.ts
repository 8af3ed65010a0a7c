import { z } from 'zod'
import { DroverError, suggestName } from '../problems/index.ts'
import {
  choiceSetting,
  reportFault,
  fileHeader,
  labelled,
  quantity,
  reportRepeatedIds,
  type DocumentFormat,
} from '../settings/index.ts'
import { AXES } from '../space/index.ts'
import { agentSchema, bakeSettingsSchema, type Agent } from './bake-settings.ts'
import { markupShape } from './markup.ts'

const VERSION = 1

export const worldSchema = labelled(
  { title: 'World', help: "The game's own coordinate system, in which every position is written." },
  z.strictObject({
    worldUnitsPerYard: quantity({
      title: 'Units per yard',
      help: 'How many world units make a yard: 0.9144 for metres, 91.44 for centimetres.',
      unit: '',
      min: 0.0001,
      max: 100_000,
    }),
    axes: choiceSetting({
      title: 'Axes',
      help: 'Which way is up in the game. wow is the Z-up frame of TrinityCore and AzerothCore.',
      choices: AXES,
      default: 'y-up',
    }),
  }),
)

export const mapSchema = z.strictObject({
  file: labelled({ title: 'File', help: 'The map file, relative to the project.' }, z.string().min(1)),
  up: choiceSetting({
    title: 'Up axis',
    help: 'Which axis points up in the file.',
    choices: ['y', 'z'],
    default: 'y',
  }),
  facing: choiceSetting({
    title: 'Facing',
    help: 'Which side of each face is its front. Only a front that faces up is floor.',
    choices: ['as-saved', 'flipped', 'both'],
    default: 'as-saved',
  }),
})

const projectSchema = z.strictObject({
  ...fileHeader(VERSION),
  world: worldSchema,
  maps: labelled({ title: 'Maps', help: 'The files that make up the level.' }, z.array(mapSchema)).default(
    [],
  ),
  agents: labelled(
    {
      title: 'Agents',
      help: 'The body sizes to bake for, each with its own navmesh. The first is the default.',
    },
    z.array(agentSchema).min(1),
  ).prefault([{}]),
  bake: bakeSettingsSchema,
  ...markupShape,
})

/** The contents of `drover.json`, with every default filled in. */
export type Project = z.output<typeof projectSchema>
export type MapEntry = z.output<typeof mapSchema>
export type UpAxis = MapEntry['up']

export const projectFormat: DocumentFormat<Project> = {
  version: VERSION,
  schema: projectSchema.superRefine(checkNames),
}

/** Ids are unique, and every name refers to something. */
function checkNames(project: Project, context: z.RefinementCtx): void {
  function requireKnown(
    kind: string,
    known: readonly { id: string }[],
    name: unknown,
    path: (string | number)[],
  ): void {
    const ids = known.map(({ id }) => id)
    if (typeof name !== 'string' || ids.includes(name)) return
    reportFault(context, {
      code: 'unknown-name',
      path,
      message: `There is no ${kind} "${name}".`,
      remedy: suggestName(name, ids),
    })
  }

  reportRepeatedIds(context, ['agents'], project.agents)
  reportRepeatedIds(context, ['areas'], project.areas)
  for (const list of ['areaVolumes', 'overrides', 'links', 'spawns', 'markers', 'routes'] as const) {
    reportRepeatedIds(context, [list], project[list])
    project[list].forEach((entry, index) => {
      entry.agents?.forEach((name, slot) =>
        requireKnown('agent', project.agents, name, [list, index, 'agents', slot]),
      )
      if ('area' in entry) requireKnown('area', project.areas, entry.area, [list, index, 'area'])
    })
  }

  const places = [...project.spawns, ...project.markers]
  project.routes.forEach((route, index) => {
    for (const end of ['from', 'to'] as const)
      requireKnown('spawn or marker', places, route[end], ['routes', index, end])
  })
  project.markers.forEach(({ id }, index) => {
    if (!project.spawns.some((spawn) => spawn.id === id)) return
    const message = `"${id}" names both a spawn and a marker, so a route could mean either.`
    reportFault(context, {
      code: 'repeated-id',
      path: ['markers', index, 'id'],
      message,
      remedy: 'Rename one of them.',
    })
  })
}

/** The agent profile with this id, or the project's first. */
export function agentNamed({ agents }: Project, id: string | undefined): Agent {
  const agent = id === undefined ? agents[0] : agents.find((each) => each.id === id)
  if (agent) return agent
  const remedy = suggestName(
    id!,
    agents.map((each) => each.id),
  )
  throw new DroverError({ code: 'unknown-name', message: `There is no agent "${id!}".`, remedy })
}
