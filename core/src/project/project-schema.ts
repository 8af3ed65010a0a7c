import { z } from 'zod'
import { DroverError, suggestName } from '../problems/index.ts'
import {
  choiceSetting,
  reportFault,
  fileHeader,
  labelled,
  reportRepeatedIds,
  type DocumentFormat,
} from '../settings/index.ts'
import { AXES } from '../space/index.ts'
import { agentSchema, bakeSettingsSchema, type Agent } from './bake-settings.ts'
import { exportTargetSchema, openedNavMeshSchema } from './exchange.ts'
import { list, markupShape } from './markup.ts'
import { doorSchema, mapSchema, pieceSchema, unitsPerYardSetting } from './placed.ts'
import { serverSettingsSchema } from './server-settings.ts'

const VERSION = 1

export const worldSchema = labelled(
  { title: 'World', help: "The game's own coordinate system, in which every position is written." },
  z.strictObject({
    worldUnitsPerYard: unitsPerYardSetting(
      'Game units per yard',
      'How many world units make a yard: 0.9144 for metres, 91.44 for centimetres.',
    ),
    axes: choiceSetting({
      title: 'Axes',
      help: 'Which way is up in the game. wow is the Z-up frame of TrinityCore and AzerothCore.',
      choices: AXES,
      default: 'y-up',
    }),
  }),
)

const projectSchema = z.strictObject({
  ...fileHeader(VERSION),
  world: worldSchema,
  maps: list('Maps', 'The files that make up the level.', z.array(mapSchema)),
  navmesh: openedNavMeshSchema.optional(),
  server: serverSettingsSchema,
  pieces: list(
    'Pieces',
    'Simple solids that block a level out, with or without a map.',
    z.array(pieceSchema),
  ),
  doors: list(
    'Doors',
    'Boxes that a scenario opens and closes. A closed one stops paths and bodies.',
    z.array(doorSchema),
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
  exports: list(
    'Exports',
    'The files that have been exported, and are to be kept up to date.',
    z.array(exportTargetSchema),
  ),
})

/** The contents of `drover.json`, with every default filled in. */
export type Project = z.output<typeof projectSchema>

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

  for (const list of ['agents', 'areas', 'pieces', 'doors', 'zones'] as const)
    reportRepeatedIds(context, [list], project[list])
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
