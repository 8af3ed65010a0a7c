import { z } from 'zod'
import {
  choiceSetting,
  fileHeader,
  labelled,
  quantity,
  reportRepeatedIds,
  type DocumentFormat,
} from '../settings/index.ts'
import { AXES } from '../space/index.ts'
import { agentSchema, bakeSettingsSchema } from './bake-settings.ts'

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

const mapSchema = z.strictObject({
  file: labelled({ title: 'File', help: 'The map file, relative to the project.' }, z.string().min(1)),
  up: choiceSetting({
    title: 'Up axis',
    help: 'Which axis points up in the file.',
    choices: ['y', 'z'],
    default: 'y',
  }),
})

const projectSchema = z
  .strictObject({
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
  })
  .superRefine((project, context) => reportRepeatedIds(context, ['agents'], project.agents))

/** The contents of `drover.json`, with every default filled in. */
export type Project = z.output<typeof projectSchema>
export type MapEntry = z.output<typeof mapSchema>
export type UpAxis = MapEntry['up']

export const projectFormat: DocumentFormat<Project> = { version: VERSION, schema: projectSchema }
